//! Drives a session with processes, several at a time.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use newgame_core::parallel;

use super::Error;
use super::runner::{Attempt, Runner};
use super::scratch::InputFile;
use crate::report::CONTEST_CPU_TIME;
use crate::{End, Progress, Report, Request, Session};

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

pub(super) fn drive(
    mut session: Session,
    runner: &Runner<'_>,
    files: &[InputFile],
    jobs: NonZeroUsize,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let attempt = |game: &Request| runner.attempt(game.input(), files);
    // More jobs than cores would only make each run slower, and the session counts their times.
    let mut jobs = thread::available_parallelism().map_or(jobs, |cores| cores.min(jobs));
    let mut most_cpu_time = Duration::ZERO;
    while let Some(games) = session.next_games() {
        let mut record = |game: &Request, attempt: Attempt| {
            if runner.program.is_native() && attempt.run.end == End::Normal {
                most_cpu_time = most_cpu_time.max(attempt.cpu_time);
            }
            session.record(game, attempt.run);
            progress(session.progress());
            games.iter().any(|game| session.awaits(game))
        };
        if let Some(game) = run_together(&games, jobs, attempt, &mut record)? {
            let alone = attempt(game)?;
            // If the game is in time when it runs alone, the jobs were crowding each other out.
            if !alone.has_timed_out() {
                jobs = jobs.div_ceil(TWO);
            }
            record(game, alone);
        }
    }
    let mut report = session.report();
    report.slow_cpu_time = Some(most_cpu_time).filter(|&time| time > CONTEST_CPU_TIME);
    Ok(report)
}

/// Runs the games and gives them to `record`, which says whether to go on. Stops at a time-out, and
/// returns its game: a busy machine can cause one, so it counts only after a second run, alone.
fn run_together(
    games: &[Request],
    jobs: NonZeroUsize,
    attempt: impl Fn(&Request) -> Result<Attempt, Error> + Sync,
    mut record: impl FnMut(&Request, Attempt) -> bool + Send,
) -> Result<Option<&Request>, Error> {
    let jobs = NonZeroUsize::new(games.len()).map_or(jobs, |count| count.min(jobs));
    let deliver = |(game, attempt): (_, Result<Attempt, Error>)| match attempt {
        Err(error) => ControlFlow::Break(Err(error)),
        Ok(attempt) if attempt.has_timed_out() => ControlFlow::Break(Ok(Some(game))),
        Ok(attempt) => {
            if record(game, attempt) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(Ok(None))
            }
        }
    };
    let stop = parallel::in_order(jobs, games.iter(), |game| (game, attempt(game)), deliver);
    stop.break_value().unwrap_or(Ok(None))
}
