//! Looks for a pattern in the wrong answers themselves, for a bug that has neither a name nor a
//! place.

use newgame_mistakes::examples::is_short;
use newgame_mistakes::play::longest_quiet;

use super::symptom::OutputStyle;
use super::trial::Trial;
use crate::Verdict;
use crate::report::Note;

/// An answer is a program's usual one if it gives that to all but one in this many games. A lower
/// number would say so of programs whose bug merely spoils many games.
const USUAL_BUT_ONE_IN: usize = 8;

pub(super) fn note(trials: &[Trial], style: &OutputStyle, failure: &Trial) -> Option<Note> {
    let answer = style.answer(failure);
    answer
        .and_then(|answer| usual_answer(trials, style, answer))
        .or_else(|| gives_up(trials, failure).filter(|_| answer == Some(-1)))
        .or_else(|| fails_most(trials, style))
}

fn fails_most(trials: &[Trial], style: &OutputStyle) -> Option<Note> {
    let fails = |trial: &&Trial| style.answer(trial) != Some(trial.expected.number());
    let (wrong, games) = (trials.iter().filter(fails).count(), trials.len());
    (wrong < games && 2 * wrong > games).then_some(Note::FailsMost { wrong, games })
}

/// Games that end in turn 1 are left out, as many broken programs still get those right.
fn usual_answer(trials: &[Trial], style: &OutputStyle, answer: i64) -> Option<Note> {
    let others = trials
        .iter()
        .filter(|it| it.has_answered() && ![1, answer].contains(&it.expected.number()));
    let (games, times) =
        (others.clone().count(), others.filter(|it| style.answer(it) == Some(answer)).count());
    let is_usual = games >= USUAL_BUT_ONE_IN && (games - times) * USUAL_BUT_ONE_IN <= games;
    is_usual.then_some(Note::UsualAnswer { answer, times, games })
}

/// A program that passes every short game, and longer ones than it fails, may have a test for
/// giving up.
fn gives_up(trials: &[Trial], failure: &Trial) -> Option<Note> {
    let passes = |trial: &&Trial| trial.verdict == Verdict::Accepted;
    let latest = trials.iter().filter(passes).filter_map(|trial| trial.expected.turn()).max()?;
    let passes_short_games = trials.iter().all(|it| passes(&it) || !is_short(&it.setup, it.rules));
    (passes_short_games && latest > failure.expected.turn()?)
        .then(|| Note::GivesUp { latest, quiet: longest_quiet(&failure.setup, failure.rules) })
}
