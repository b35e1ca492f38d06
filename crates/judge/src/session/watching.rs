//! Finds the first wrong move in a program's own variables, and the lines behind it.
//!
//! 1. The program plays a few `games`, watched at every statement. From each such `play`, the `reader`
//!    learns where a move starts, and each `view` of the position that a variable gives.
//! 2. It plays the counterexample and some samples. In each, the first move after which a view is not
//!    what the rules make it is the first wrong move, however many bugs follow.
//! 3. `suspects` compares the lines of the wrong moves with those of the right ones.
//! 4. `mending` tries small edits, those of the suspects first.

mod games;
mod guessing;
mod mending;
mod play;
mod position;
mod reader;
mod suspects;
#[cfg(test)]
mod tests;
mod view;

use std::collections::HashSet;

use newgame_core::Setup;
use newgame_runner::traceback::Site;
use newgame_runner::watch::Watch;

use super::trials::Trials;
use crate::report::{Departure, Evidence, Line, Slip};
use crate::{Counterexample, Source, Stage, Verdict};
use play::Play;
use reader::Reader;

/// How many lines a report shows, and how many wrong parts of variables.
const MOST_LINES: usize = 3;
const MOST_DIFFERENCES: usize = 3;

/// Adds to the counterexample what watching shows.
pub(super) async fn add(trials: &mut Trials, source: &Source, failure: &mut Counterexample) {
    trials.begin(Stage::Watching, 0);
    let (rules, size) = (trials.rules, failure.setup.board().size());
    let lessons = plays(trials, games::lessons(size, rules)).await;
    // The program hangs where the watch does not see it, or cannot be watched at all.
    if lessons.iter().any(|it| it.trial.has_stalled() || it.log.steps.is_empty()) {
        return;
    }
    let guess = Reader::guess(source, &lessons);
    let checkpoint = guess.as_ref().map(|it| it.checkpoint);
    let games = [failure.setup.clone()].into_iter().chain(games::samples(size, rules));
    let samples =
        plays(trials, games.map(|game| games::with_a_watch(game, rules, checkpoint))).await;
    if !samples.first().is_some_and(|play| is_like_the_unwatched(play, failure)) {
        return;
    }
    let reader = guess.and_then(|it| it.proven(source, &samples));

    let mut lines = Vec::new();
    if let Some(reader) = &reader
        && let Some((departure, detailed)) = departure(trials, reader, &samples[0], failure).await
    {
        let case = suspects::Case { source, reader, departure: &departure, detailed: &detailed };
        lines = case.suspects(&lessons, &samples);
        failure.departure = Some(departure);
    }
    let suspected: Vec<_> = lines.iter().map(|(line, _)| *line).collect();
    match mending::best_edit(trials, source, reader.as_ref(), &samples, &suspected).await {
        Some(mend @ (_, Evidence::Mends { .. })) => lines = vec![mend],
        Some(help) => lines.insert(0, help),
        None => {}
    }
    let mut shown = HashSet::new();
    lines.retain(|(line, _)| shown.insert(*line));
    let located = |(line, evidence)| {
        Some(Line { site: Site::new(&source.file, line, &source.code)?, evidence })
    };
    failure.lines = lines.into_iter().filter_map(located).take(MOST_LINES).collect();
}

async fn plays(trials: &mut Trials, games: impl IntoIterator<Item = (Setup, Watch)>) -> Vec<Play> {
    trials.watch(games, |it| it.has_stalled()).await.into_iter().map(Play::new).collect()
}

/// Whether the watch has left the program as it was. Otherwise its log is of some other program. With
/// undefined behaviour that is so of any build, and the watched one may stop at a check.
fn is_like_the_unwatched(play: &Play, failure: &Counterexample) -> bool {
    let has_answered = failure.traceback.is_none() && !failure.verdict.is_a_stall();
    match play.trial.has_answered() {
        _ if play.trial.has_stalled() => false,
        _ if play.log.was_stopped => true,
        true => play.trial.run.output == failure.output,
        false => !has_answered || failure.verdict == Verdict::UndefinedBehaviour,
    }
}

/// Where the program departs from the rules in the counterexample, and a play of that which is watched
/// closely there.
async fn departure(
    trials: &mut Trials,
    reader: &Reader,
    play: &Play,
    failure: &Counterexample,
) -> Option<(Departure, Play)> {
    let (right_moves, slip) = reader.follow(play);
    let last_start = *play.log.visits(reader.checkpoint).last()?;
    // A hang spends most of the log in its last move. A program that is merely slow does not.
    let has_halted = match failure.verdict {
        Verdict::RuntimeError => !play.log.was_stopped,
        Verdict::TimeLimit => play.log.was_stopped && last_start < play.log.steps.len() / 2,
        _ => false,
    };
    let mut slip = slip.filter(|&slip| slip != Slip::Halts || has_halted)?;
    let (game, watch) =
        games::with_a_watch(failure.setup.clone(), trials.rules, Some(reader.checkpoint));
    let visits = right_moves as u32;
    let watch = Watch { closely_after: Some(visits), last_visit: Some(visits + 2), ..watch };
    let detailed = plays(trials, [(game, watch)]).await.pop()?;

    let times = detailed.log.visits(reader.checkpoint);
    let moves = right_moves + usize::from(slip != Slip::Start);
    let time = times.get(moves).copied().unwrap_or(detailed.log.steps.len());
    let holds = |moves| reader.views.iter().all(|view| detailed.holds(view, time, moves));
    // A move that puts a piece down twice can make a stack of four, which ends the program.
    if slip == Slip::Stops && !holds(moves) && !holds(right_moves) {
        slip = Slip::Move;
    }
    let mut departure = Departure { slip, right_moves, differences: Vec::new(), position: None };
    if matches!(slip, Slip::Start | Slip::Move) {
        let wrong = reader.views.iter().flat_map(|view| {
            detailed.wrong_readings(view, time, moves).map(|reading| view.difference(&reading))
        });
        departure.differences = wrong.take(MOST_DIFFERENCES).collect();
        departure.position = position::held(&reader.views, &detailed, time, moves);
        // A program that plays by chance may not do it again.
        departure.differences.first()?;
    }
    Some((departure, detailed))
}
