//! The clock, and the one function inside which anything is timed or counted.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Matches the symbol of [`measured_work`], for valgrind.
pub(crate) const MEASURED_SYMBOL: &str = "*measured_work*";

/// How long `work` takes. Prepare and check outside it.
pub(crate) fn time(work: impl FnMut()) -> Duration {
    let work = black_box(Box::new(Timed(work)) as Box<dyn RunsWhenDropped>);
    let started = Instant::now();
    measured_work(work);
    started.elapsed()
}

#[inline(never)]
fn measured_work(work: Box<dyn RunsWhenDropped + '_>) {
    drop(work);
    // Keeps the call from becoming a jump, and the function from being merged with another.
    black_box(MEASURED_SYMBOL);
}

/// Work that is done when it is dropped, so that a profiler can tell one contender's from another's.
///
/// A symbol leaves out its type arguments, so every contender's loop would be `step::{{closure}}`.
/// Drop glue is the one exception. This gives `drop_in_place<Timed<step<Mine>::{{closure}}>>`.
struct Timed<F: FnMut()>(F);

trait RunsWhenDropped {}

impl<F: FnMut()> RunsWhenDropped for Timed<F> {}

impl<F: FnMut()> Drop for Timed<F> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0();
    }
}
