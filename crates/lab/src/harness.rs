//! Times work that several contenders can do, and ranks them.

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
pub(crate) use benchmark::{Benchmark, Measure, Work, WrongAnswer};
pub(crate) use chart::chart;
pub(crate) use ranking::{Ranking, Row};
pub(crate) use stopwatch::time;
pub(crate) use timing::{Speed, Timing, race, usual_duration};
