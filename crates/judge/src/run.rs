//! Builds programs and runs them as processes, under limits. It knows nothing of rules and mistakes.
//!
//! [`judge`] has `program` build the source, and `input_files` find out where it reads from.
//! `driver` then serves a session, each game being one `runner` call in a `scratch` folder, watched
//! by `process`. If the program has crashed, `crash_site` finds the line.

mod crash_site;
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

use crate::{Options, Progress, Report, Session, Stage};
use crash_site::CrashFinder;
use driver::drive;
pub use error::Error;
use input_files::InputFiles;
use program::{Program, Refusal};
use runner::Runner;

/// The program to test. It reads one game on standard input and prints the answer.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A C, C++, Java, Python, JavaScript or Rust source, to be built in a temporary folder.
    Source(PathBuf),
    /// A program and its arguments. It runs in a scratch folder, so words that name a file in
    /// the current one are made absolute.
    Command(Vec<OsString>),
}

/// Tests a program and reports on it. `progress` may be called from other threads.
///
/// On Unix it raises this process's limit on the size of a stack, which the program inherits.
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
    let runner = match Program::prepare(submission, &root.path().join("build"), options) {
        Ok(program) => &Runner::new(program, root.path(), &options.cancel),
        Err(Refusal::Complaint(complaint)) => {
            return Ok(Report::compile_error(options.rules, complaint));
        }
        Err(Refusal::Error(error)) => return Err(error),
    };

    let session = Session::new(&Options { can_hurry: true, ..options.clone() });
    progress(session.progress());
    let files = InputFiles::find(runner, &session.next_games().unwrap_or_default())?;
    let mut report = drive(session, runner, &files.supplied, options.jobs, progress)?;
    report.input_file = files.missing_at_the_contest(runner);
    report.pasted.clone_from(&runner.program.pasted_names);
    let finder = CrashFinder { submission, options, runner, files: &files.supplied };
    for failure in report.counterexample.iter_mut().chain(&mut report.also) {
        finder.locate(failure)?;
    }
    Ok(report)
}
