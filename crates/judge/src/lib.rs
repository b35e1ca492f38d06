//! Tests someone's solution: catches it out, shrinks the counterexample, and says where the bug is.
//!
//! [`judge`] builds a [`Submission`], runs it on the [`suite`] and on random games, and returns a
//! [`Report`]. It is no sandbox: the program runs with the rights of its caller. [`judge_fn`] tests a
//! function in the same way, and a [`Session`] lets you run the games yourself. Those two also
//! compile for WebAssembly.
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

// Imports run one way: `mistakes`, `output` and `source`, then `report`, `session` and `run`.
// docs/tour.md in the repository follows one wrong program through them.
mod closure;
#[cfg(not(feature = "suite-maker"))]
#[expect(unreachable_pub, reason = "only the suite's maker reaches into it")]
mod mistakes;
#[cfg(feature = "suite-maker")]
#[doc(hidden)]
pub mod mistakes;
mod options;
mod output;
mod report;
#[cfg(not(target_family = "wasm"))]
mod run;
mod session;
#[doc(hidden)]
pub mod source;

pub use closure::judge_fn;
#[doc(hidden)]
pub use mistakes::MistakeId;
pub use mistakes::suite::{NamedGame, suite};
pub use mistakes::{Mistake, Mistakes, Situation, UnknownMistake};
pub use options::{Options, Progress, Stage};
pub use output::{Cause, Crash, End, Run, Verdict};
pub use report::{Complaint, Counterexample, Emphasis, Place, Report};
#[cfg(not(target_family = "wasm"))]
pub use run::{Error, Submission, judge};
pub use session::{Request, Session};
