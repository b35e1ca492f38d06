//! Drives a session with a function, for a solution that is in the same program.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use newgame_runner::{Cause, End, Run};

use crate::{Options, Report, Session};

/// Tests a function from a game's input to its answer, and reports as [`Session`] does.
///
/// A panic counts as a crash. Nothing limits time or memory, so the function must return.
///
/// ```
/// use newgame_core::{Rules, solve};
/// use newgame_judge::{Options, judge_fn};
///
/// let one_turn_too_many = |input: &str| solve(&newgame_io::parse(input).unwrap(), Rules::NewGame2, 1001);
/// let report = judge_fn(one_turn_too_many, &Options::default());
/// assert_eq!(report.diagnosis[0].to_string(), "plays-turn-1001", "{report}");
/// ```
pub fn judge_fn<A: Display>(mut solution: impl FnMut(&str) -> A, options: &Options) -> Report {
    let mut session = Session::new(options);
    while let Some(games) = session.next_games() {
        for game in games {
            if session.awaits(&game) {
                let output = catch_unwind(AssertUnwindSafe(|| solution(game.input()).to_string()));
                session.record(&game, output.map_or_else(|payload| crash(&*payload), Run::new));
            }
        }
    }
    session.report()
}

fn crash(payload: &dyn std::any::Any) -> Run {
    let message = payload
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(payload.downcast_ref::<&str>().copied());
    let errors = message.unwrap_or_default().to_owned();
    Run { errors, end: End::Crash(Cause::Panic.into()), ..Run::default() }
}
