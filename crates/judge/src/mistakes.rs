//! Ways to get the game wrong, and the games that show them. It knows nothing of runs and reports.

pub(crate) mod catalogue;
#[cfg(any(test, feature = "suite-maker"))]
pub mod maker;
pub(crate) mod play;
pub(crate) mod rulebook;
mod set;
pub(crate) mod suite;

pub(crate) use set::Form;
pub use set::{Mistakes, UnknownMistake};
