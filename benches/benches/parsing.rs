//! The reader, under criterion.

mod support;

fn main() {
    let mut criterion = support::criterion();
    for benchmark in newgame_benches::parsing::benchmarks() {
        benchmark.criterion(&mut criterion);
    }
}
