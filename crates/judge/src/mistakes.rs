//! Ways to get the game wrong, and the games that show them. It knows nothing of runs and reports.

mod catalogue;
pub(crate) mod examples;
mod form;
#[cfg(any(test, feature = "suite-maker"))]
pub mod maker;
pub(crate) mod play;
pub(crate) mod rulebook;
mod set;
pub(crate) mod shifting;
pub(crate) mod situation;
pub(crate) mod suite;
mod words;

pub(crate) use catalogue::Scope;
pub use catalogue::{Mistake, MistakeId};
pub(crate) use form::Form;
pub use form::UnknownMistake;
pub use set::Mistakes;
pub use situation::Situation;
