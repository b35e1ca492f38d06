//! What judging costs, under criterion.

mod support;

use newgame_benches::{judging, reporting};

fn main() {
    let mut criterion = support::criterion();
    for benchmark in judging::benchmarks().into_iter().chain(reporting::benchmarks()) {
        benchmark.criterion(&mut criterion);
    }
}
