//! The clock, and the one function inside which anything is timed or counted.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Matches the symbol of [`measured_work`], for valgrind.
pub(crate) const MEASURED_SYMBOL: &str = "*measured_work*";

/// How long `work` takes. Prepare and check outside it.
pub fn time(mut work: impl FnMut()) -> Duration {
    let started = Instant::now();
    measured_work(black_box(&mut work));
    started.elapsed()
}

#[inline(never)]
fn measured_work(work: &mut dyn FnMut()) {
    work();
    // Keeps the call from becoming a jump, and the function from being merged with another.
    black_box(MEASURED_SYMBOL);
}
