//! Drives a session with processes, several at a time.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use newgame_core::parallel;
use newgame_runner::source::ProgrammingLanguage;
use newgame_runner::{End, Error, Run, Runner};

use crate::report::CONTEST_CPU_TIME;
use crate::{Progress, Report, Request, Session, pasted};

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();
/// A time-out counts once the program has had this share of its limit as CPU time. With a lower
/// share a busy machine could fail a right program, and with a higher one a true hang would be
/// waited for twice.
const FAIR_SHARE: f64 = 0.75;
/// How many times longer a short limit becomes, each time that the program is crowded out.
const STRETCH: u32 = 3;

pub(super) fn drive(
    mut session: Session,
    runner: &Runner,
    jobs: NonZeroUsize,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let attempt = |game: &Request| attempt(runner, game);
    // More jobs than cores would only make each run slower, and the session counts their times.
    let mut jobs = thread::available_parallelism().map_or(jobs, |cores| cores.min(jobs));
    let is_native = runner.language().is_some_and(ProgrammingLanguage::is_native);
    let mut most_cpu_time = Duration::ZERO;
    while let Some(games) = session.next_games() {
        let mut record = |game: &Request, run: Run| {
            let is_plain = !game.is_for_the_checked_build() && game.watch().is_none();
            if is_native && is_plain && run.end == End::Normal {
                most_cpu_time = most_cpu_time.max(run.cpu_time.unwrap_or_default());
            }
            session.record(game, run);
            progress(session.progress());
            games.iter().any(|game| session.awaits(game))
        };
        if let Some(game) = run_together(&games, jobs, attempt, &mut record)? {
            let alone = attempt(game)?;
            // If the game is in time when it runs alone, the jobs were crowding each other out.
            if !matches!(alone.end, End::TimeLimit(_)) {
                jobs = jobs.div_ceil(TWO);
            }
            record(game, alone);
        }
    }
    let mut report = session.report();
    report.slow_cpu_time = Some(most_cpu_time).filter(|&time| time > CONTEST_CPU_TIME);
    Ok(report)
}

/// Runs one game. A short limit of the session's is on CPU time, so it is stretched for as long as
/// the program is crowded out.
fn attempt(runner: &Runner, game: &Request) -> Result<Run, Error> {
    if game.is_for_the_checked_build() {
        return runner.run_checked(game.input());
    }
    let full = runner.time_limit();
    let wanted = game.time_limit().map_or(full, |time| time.min(full));
    let mut time = wanted;
    loop {
        let mut run = match game.watch() {
            Some(watch) => runner.run_watched(game.input(), watch)?,
            None => runner.run_within(time, game.input())?,
        };
        if runner.adapters_note().is_some() {
            pasted::drop_labels(&mut run);
        }
        if time == full || !was_crowded_out(&run, Some(wanted)) {
            return Ok(run);
        }
        time = full.min(time * STRETCH);
    }
}

/// Whether the run timed out before it had had most of its limit, or of the `wanted` time, on a
/// core.
fn was_crowded_out(run: &Run, wanted: Option<Duration>) -> bool {
    let End::TimeLimit(limit) = run.end else { return false };
    run.cpu_time < Some(wanted.unwrap_or(limit).mul_f64(FAIR_SHARE))
}

/// Runs the games and gives them to `record`, which says whether to go on. Stops at a run that was
/// crowded out, and returns its game, which counts only after a second run, alone.
fn run_together<'a>(
    games: &'a [Request],
    jobs: NonZeroUsize,
    attempt: impl Fn(&Request) -> Result<Run, Error> + Sync,
    mut record: impl FnMut(&Request, Run) -> bool + Send,
) -> Result<Option<&'a Request>, Error> {
    let jobs = NonZeroUsize::new(games.len()).map_or(jobs, |count| count.min(jobs));
    let deliver = |(game, run): (&'a Request, Result<Run, Error>)| match run {
        Err(error) => ControlFlow::Break(Err(error)),
        Ok(run) if game.time_limit().is_none() && was_crowded_out(&run, None) => {
            ControlFlow::Break(Ok(Some(game)))
        }
        Ok(run) => {
            if record(game, run) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(Ok(None))
            }
        }
    };
    let stop = parallel::in_order(jobs, games.iter(), |game| (game, attempt(game)), deliver);
    stop.break_value().unwrap_or(Ok(None))
}
