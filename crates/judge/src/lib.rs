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
mod options;
mod output;
mod report;
#[cfg(not(target_family = "wasm"))]
mod run;
mod session;
#[doc(hidden)]
pub mod source;

pub use closure::judge_fn;
pub use options::{Options, Progress, Stage};
pub use output::{Cause, Crash, End, Run, Verdict};
pub use report::{Complaint, Counterexample, Emphasis, Place, Report, indented};
#[cfg(not(target_family = "wasm"))]
pub use run::{Error, Submission, judge};
pub use session::{Request, Session};
