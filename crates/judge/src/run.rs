//! Builds programs and runs them as processes, under limits. It knows nothing of rules and mistakes.

mod driver;
mod error;
mod input_files;
mod own_files;
mod process;
mod program;
mod runner;
mod scratch;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::{Options, Progress, Report, Stage, Verdict};
use driver::drive;
pub use error::Error;
use program::Program;
use runner::Runner;

/// The program to test. It reads one game on standard input and prints the answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A C, C++, Java, Python, JavaScript or Rust source, to be built in a temporary folder.
    Source(PathBuf),
    /// A program and its arguments. It runs in a scratch folder, so words that name a file in
    /// the current one are made absolute.
    Command(Vec<OsString>),
}

/// Tests a program and reports on it. `progress` may be called from other threads.
///
/// # Errors
///
/// If the program cannot be read, built for want of a tool, or started; or on cancellation.
pub fn judge(
    submission: &Submission,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    progress(Progress { stage: Stage::Building, done: 0, total: 1 });
    let root = scratch::root().map_err(Error::Scratch)?;
    match Program::prepare(submission, &root.path().join("build"), options)? {
        Ok(program) => {
            drive(&Runner::new(program, root.path(), &options.cancel), options, progress)
        }
        Err(complaints) => {
            let mut report = Report::new(options.rules);
            (report.verdict, report.compiler_output) = (Verdict::CompileError, Some(complaints));
            Ok(report)
        }
    }
}
