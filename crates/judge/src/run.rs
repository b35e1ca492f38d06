//! Builds programs and runs them as processes, under limits. It knows nothing of rules and mistakes.

mod error;
mod process;
mod program;
mod runner;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use newgame_core::parallel;

use crate::{End, Options, Progress, Report, Request, Run, Session, Stage, Verdict};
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
    let folder = tempfile::Builder::new().prefix("newgame-").tempdir().map_err(Error::Scratch)?;
    let root = std::path::absolute(folder.path()).map_err(Error::Scratch)?;
    match Program::prepare(submission, &root, options)? {
        Ok(program) => drive(&Runner::new(program, &root, &options.cancel), options, progress),
        Err(complaints) => {
            let mut report = Report::new(options.rules);
            (report.verdict, report.compiler_output) = (Verdict::CompileError, Some(complaints));
            Ok(report)
        }
    }
}

fn drive(
    runner: &Runner<'_>,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let (mut session, mut first) = (Session::new(options), None);
    while let Some(games) = session.next_games() {
        let jobs =
            NonZeroUsize::new(games.len()).map_or(options.jobs, |count| count.min(options.jobs));
        let mut later = games.iter().skip(1);
        let record = |(game, run): (&Request, Result<Run, Error>)| {
            let run =
                run.map_or_else(|error| ControlFlow::Break(Err(error)), ControlFlow::Continue)?;
            first.get_or_insert_with(|| (game.clone(), run.clone()));
            session.record(game, run);
            progress(session.progress());
            let goes_on = later.next().is_some_and(|next| session.awaits(next));
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(Ok(())) }
        };
        let run = |game| (game, runner.run(Request::input(game)));
        parallel::in_order(jobs, games.iter(), run, record).break_value().transpose()?;
    }
    let mut report = session.report();
    if let Some((game, run)) = first.filter(|(_, run)| run.end == End::Normal) {
        report.needs_input_file = runner.needs_input_file(game.input(), &run)?;
    }
    Ok(report)
}
