//! Tests someone's solution: catches it out, shrinks the counterexample, and says where the bug is.
//!
//! [`judge`] builds a [`Submission`], runs it on the suite and on random games, and returns a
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

// Start reading at `session`. `closure` and `processes` drive one, and `report` is what it finds.
mod closure;
mod options;
pub mod pasted;
mod printed;
#[cfg(not(target_family = "wasm"))]
mod processes;
mod progress;
mod report;
mod session;
mod source;
mod verdict;

pub use closure::judge_fn;
#[cfg(not(target_family = "wasm"))]
pub use newgame_runner::Submission;
pub use newgame_runner::{Cause, Crash, End, Run};
pub use options::{Options, Stage};
#[cfg(not(target_family = "wasm"))]
pub use processes::{Error, judge};
pub use progress::Progress;
pub use report::{Counterexample, Emphasis, Place, Report, indented, run_blocks};
pub use session::{Request, Session};
pub use source::Source;
pub use verdict::Verdict;
