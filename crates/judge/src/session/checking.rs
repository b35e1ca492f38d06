//! Looks for undefined behaviour, by running the checked build on games that the plain one has had.
//!
//! That comes before any diagnosis. A program that writes past an array may give any answers at all,
//! and those can happen to fit a mistake that it does not make.

use std::mem::discriminant;

use newgame_core::Setup;
use newgame_mistakes::examples::is_short;
use newgame_runner::traceback::Traceback;
use newgame_runner::{End, Fault};

use super::shrink::shrink;
use super::trial::Trial;
use super::trials::Trials;
use crate::printed::Spelling;
use crate::report::Check;
use crate::{Counterexample, Stage, Verdict};

/// Checks the first failure, if any, and the games of the suite that the plain build has finished.
/// Returns the number of the first game that shows undefined behaviour, and a counterexample.
pub(super) async fn check(
    plain: &mut Trials,
    suite: &[Setup],
    failure: Option<&Trial>,
) -> Option<(usize, Counterexample)> {
    let finished = suite.iter().filter(|game| plain.get(game).is_some_and(|it| !it.has_stalled()));
    let games: Vec<_> = failure.map(|it| &it.setup).into_iter().chain(finished).cloned().collect();
    let mut checked = plain.of_the_checked_build();
    checked.begin(Stage::Checking, games.len());
    let shows_it = |trial: &Trial| {
        fault(trial).is_some() || plain.get(&trial.setup).is_some_and(|other| differ(trial, other))
    };
    let mut found = checked.run(games, "", shows_it).await.pop().filter(shows_it)?;

    if failure.is_some() && fault(&found).is_none() && !differ_again(plain, &checked, &found).await
    {
        return None;
    }

    // A crash is a verdict of its own, so it is shown on a game that the plain build crashes on.
    let crashes = |it: &Trial| matches!(it.run.end, End::Crash(crash) if !crash.is_a_trap());
    let crash = failure.filter(|it| crashes(it) && it.setup == found.setup);
    let in_the_suite = suite.iter().position(|game| *game == found.setup);
    let run_as = plain.all().iter().position(|it| it.setup == found.setup);
    let number = in_the_suite.or(run_as)? + 1;
    if let Some(crash) = crash {
        let smallest = shrink(plain, crash.clone(), crashes).await;
        let again = checked.run_unhurried(&smallest.setup).await;
        found = if fault(&again).is_some() { again } else { found };
    } else if let Some(kind) = fault(&found).as_ref().map(discriminant) {
        let is_alike = |it: &Trial| fault(it).is_some_and(|it| discriminant(&it) == kind);
        found = shrink(&mut checked, found, is_alike).await;
    }

    let shown = match plain.get(&found.setup) {
        Some(known) if !known.was_hurried => known.clone(),
        _ => plain.run_unhurried(&found.setup).await,
    };
    let verdict = if crash.is_some() { Verdict::RuntimeError } else { Verdict::UndefinedBehaviour };
    let has_stopped = fault(&found).is_some();
    Some((
        number,
        Counterexample {
            verdict,
            traceback: has_stopped.then(|| Traceback::read(&found.run.errors)),
            check: Some(Check {
                run: found.run,
                is_right_here: shown.verdict == Verdict::Accepted,
                fails_a_game: failure.is_some(),
            }),
            ..shown.counterexample()
        },
    ))
}

fn fault(checked: &Trial) -> Option<Fault> {
    Fault::of(&checked.run, None)
}

/// Two builds of a program that plays by chance or by the clock differ too, but not steadily.
async fn differ_again(plain: &Trials, checked: &Trials, first: &Trial) -> bool {
    let again = checked.run_unhurried(&first.setup).await;
    answer(&again) == answer(first) && differ(&again, &plain.run_unhurried(&first.setup).await)
}

/// Only a bare number counts, as other output may hold a time or an address.
fn answer(trial: &Trial) -> Option<i64> {
    trial.printed.last.filter(|_| trial.has_answered() && trial.printed.spelling == Spelling::Exact)
}

/// Whether the two builds answer otherwise, for no reason that lies in the checks themselves.
fn differ(checked: &Trial, plain: &Trial) -> bool {
    let is_the_checks_doing = match checked.run.end {
        // They make a program up to a hundred times slower, which only a long game can show.
        End::TimeLimit(_) => !is_short(&checked.setup, checked.rules),
        End::MemoryLimit => true,
        _ => checked.run.errors.contains("Sanitizer") && checked.run.has_read_input == Some(false),
    };
    answer(checked) != answer(plain) && !is_the_checks_doing
}
