//! Builds a program, and runs it on an input under limits. It knows nothing of the puzzle.
//!
//! It is no sandbox: the program runs with the rights of its caller.
//!
//! ```
//! # #[cfg(unix)] {
//! use newgame_runner::{End, Runner, Settings, Submission};
//!
//! let cat = Submission::Command(vec!["cat".into()]);
//! let run = Runner::build(&cat, &Settings::default()).unwrap().run("7\n")?;
//! assert_eq!((run.output.as_str(), run.end), ("7\n", End::Normal));
//! # }
//! # Ok::<(), newgame_runner::Error>(())
//! ```
//!
//! All but the [`Runner`] also compiles for WebAssembly, so that the playground builds a [`source`]
//! and reads a [`traceback`] as the command line does.

mod complaint;
mod fault;
#[cfg(not(target_family = "wasm"))]
mod host;
pub mod quoting;
mod run;
pub mod source;
pub mod traceback;
pub mod watch;

pub use complaint::Complaint;
pub use fault::Fault;
#[cfg(not(target_family = "wasm"))]
pub use host::{Error, Refusal, Runner, Settings, Submission};
pub use run::{Cause, Code, Crash, End, Run};
