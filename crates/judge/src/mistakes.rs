//! Ways to get the game wrong, and the games that show them. It knows nothing of runs and reports.

mod catalogue;
#[cfg(any(test, feature = "suite-maker"))]
pub mod maker;
mod mistake;
pub(crate) mod play;
pub(crate) mod rulebook;
mod set;
pub(crate) mod suite;

pub use mistake::Mistake;
pub(crate) use set::Form;
pub use set::{Mistakes, UnknownMistake};
