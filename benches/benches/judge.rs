//! What judging costs, under criterion.

mod support;

fn main() {
    let mut criterion = support::criterion();
    for benchmark in newgame_benches::judging::benchmarks() {
        benchmark.criterion(&mut criterion);
    }
}
