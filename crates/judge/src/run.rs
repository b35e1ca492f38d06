//! Builds programs and runs them as processes, under limits. It knows nothing of rules and mistakes.

mod error;
mod process;
mod program;
mod runner;
mod scratch;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::thread;

use newgame_core::parallel;

use crate::{End, Options, Progress, Report, Request, Run, Session, Stage, Verdict};
pub use error::Error;
use program::Program;
use runner::Runner;

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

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

fn drive(
    runner: &Runner<'_>,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let (mut session, mut first) = (Session::new(options), None);
    // More jobs than cores would only make each run slower, and the session counts their times.
    let mut jobs = thread::available_parallelism().map_or(options.jobs, |it| it.min(options.jobs));
    while let Some(games) = session.next_games() {
        let mut record = |game: &Request, run: Run| {
            first.get_or_insert_with(|| (game.clone(), run.clone()));
            session.record(game, run);
            progress(session.progress());
            games.iter().any(|game| session.awaits(game))
        };
        if let Some(game) = run_together(runner, &games, jobs, &mut record)? {
            let run = runner.run(game.input())?;
            if !has_timed_out(&run) {
                jobs = jobs.div_ceil(TWO);
            }
            record(game, run);
        }
    }
    let mut report = session.report();
    if let Some((game, run)) = first.filter(|(_, run)| run.end == End::Normal) {
        report.needs_input_file = runner.needs_input_file(game.input(), &run)?;
    }
    Ok(report)
}

/// Runs the games and gives them to `record`, which says whether to go on. Stops at a time-out, and
/// returns its game: a busy machine can cause one, so it counts only after a second run, alone.
fn run_together<'a>(
    runner: &Runner<'_>,
    games: &'a [Request],
    jobs: NonZeroUsize,
    record: &mut (impl FnMut(&Request, Run) -> bool + Send),
) -> Result<Option<&'a Request>, Error> {
    let jobs = NonZeroUsize::new(games.len()).map_or(jobs, |count| count.min(jobs));
    let run = |game: &'a Request| (game, runner.run(game.input()));
    let deliver = |(game, run)| match run {
        Err(error) => ControlFlow::Break(Err(error)),
        Ok(run) if has_timed_out(&run) => ControlFlow::Break(Ok(Some(game))),
        Ok(run) => {
            if record(game, run) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(Ok(None))
            }
        }
    };
    parallel::in_order(jobs, games.iter(), run, deliver).break_value().unwrap_or(Ok(None))
}

fn has_timed_out(run: &Run) -> bool {
    matches!(run.end, End::TimeLimit(_))
}
