//! The known mistakes, and the games that show them. It knows nothing of runs and reports.
//!
//! A `rulebook` holds every decision that a program makes about the game, and `play` plays a game
//! by any rulebook. Each mistake in the `catalogue` is a small edit to the right rulebook. A `form`
//! is one mistake as a program has it, perhaps in one `situation` only, and a `set` is several made
//! together. `versus` plays a game with a set beside the right game, and `suite` has the stored games.

mod catalogue;
pub mod examples;
mod form;
pub mod play;
pub mod rulebook;
mod set;
pub mod shifting;
pub mod situation;
pub mod suite;
pub mod variants;
mod versus;
mod words;

pub use catalogue::{Mistake, MistakeId};
pub use form::{Form, UnknownMistake};
pub use set::Mistakes;
pub use situation::Situation;
pub use versus::{Contrast, Difference, Parting, Versus};
