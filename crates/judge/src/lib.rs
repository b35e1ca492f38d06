//! Tests someone's solution: catches it out, shrinks the counterexample and names the mistake.
//!
//! [`judge`] builds a [`Submission`], runs it on the [`suite`] and on random games, and returns a
//! [`Report`]. It is no sandbox: the program runs with the rights of its caller.
//!
//! ```
//! # #[cfg(unix)] {
//! use newgame_judge::{Options, Submission, Verdict, judge};
//!
//! let always_seven = Submission::Command(vec!["echo".into(), "7".into()]);
//! let report = judge(&always_seven, &Options::default(), &|_progress| {})?;
//! assert_eq!(report.verdict, Verdict::WrongAnswer);
//! assert_eq!(report.diagnosis[0].to_string(), "ignores-input");
//! assert!(report.to_string().starts_with("Wrong answer on game"));
//! # }
//! # Ok::<(), newgame_judge::Error>(())
//! ```

mod mistakes;
mod options;
mod run;
mod session;

#[cfg(any(test, feature = "suite-maker"))]
#[doc(hidden)]
pub use mistakes::maker;
pub use mistakes::suite::{NamedGame, suite};
pub use mistakes::{Mistake, Mistakes, Situation, UnknownMistake};
pub use options::{Options, Progress, Stage, Submission};
pub use run::error::Error;
pub use session::judge;
pub use session::report::{Counterexample, Report, Verdict};
