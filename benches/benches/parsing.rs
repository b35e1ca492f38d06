//! The reader, under criterion.

mod support;

use newgame_benches::{filler, parsing};

fn main() {
    let mut criterion = support::criterion();
    for benchmark in parsing::benchmarks().into_iter().chain(filler::benchmarks()) {
        benchmark.criterion(&mut criterion);
    }
}
