//! What each trick adds, under criterion.

mod support;

fn main() {
    let mut criterion = support::criterion();
    for benchmark in newgame_benches::tricks::benchmarks() {
        benchmark.criterion(&mut criterion);
    }
}
