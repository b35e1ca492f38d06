//! Times any work that several contenders can do, and ranks them. The workspace's other
//! benchmarks use it too; it is not part of the stable interface.

mod benchmark;
pub(crate) mod chart;
#[cfg(feature = "criterion")]
mod criterion;
mod gauge;
mod ranking;
pub(crate) mod stopwatch;
pub(crate) mod table;
mod timing;

pub(crate) use benchmark::LAYOUT_ERROR;
pub use benchmark::{Benchmark, Measure, Work, WrongAnswer};
pub use chart::chart;
pub use ranking::{Ranking, Row};
pub use stopwatch::time;
pub use timing::{Speed, Timing, race, usual_duration};
