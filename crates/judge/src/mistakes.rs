//! Ways to get the game wrong, and the games that show them. It knows nothing of runs and reports.

mod catalogue;
pub mod examples;
mod form;
pub mod play;
pub mod rulebook;
mod set;
pub mod shifting;
pub mod situation;
pub mod suite;
mod words;

pub(crate) use catalogue::Scope;
pub use catalogue::{Mistake, MistakeId};
pub use form::{Form, UnknownMistake};
pub use set::Mistakes;
pub use situation::Situation;
