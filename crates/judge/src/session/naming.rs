//! Names a program's mistakes: finds those in the catalogue that give the same answers as it does.
//!
//! `suspects` lists the sets of mistakes that fit the `evidence` so far. `confirming` makes games
//! that would refute a wrong suspect, and the program is run on those. That repeats until no
//! suspect calls for a new game. `limit` works out the number in a wrong turn limit.

mod confirming;
mod evidence;
mod limit;
mod suspects;

use newgame_mistakes::{MistakeId, Mistakes, Situation};

use super::symptom::{OutputStyle, Symptom};
use super::tally::tally;
use super::trial::Trial;
use super::trials::Trials;
use crate::Counterexample;
use crate::report::Note;
use evidence::Evidence;

/// The most suspects that a report lists. With more, the answers point nowhere, and it names none.
const MOST_SUSPECTS: usize = 4;
/// The most suspects that games are made for in one round. Each costs a few dozen runs, and the
/// games for these refute most of the others too.
const TESTED_AT_ONCE: usize = 4;
/// Naming gives up after this many runs. It bounds the wait where each suspect gives way to another.
const MOST_GAMES: usize = 300;

/// The counterexample for a wrong answer, with the known mistakes behind it if there are any.
pub(super) async fn name(
    trials: &mut Trials,
    style: &OutputStyle,
    failure: &Trial,
) -> Counterexample {
    let suspects = confirmed(trials, style, suspects::simplest).await;
    named(trials, style, failure, suspects).unwrap_or_else(|| failure.counterexample())
}

/// The counterexample for a known mistake that is made only where a bug has been placed.
///
/// Wider situations are tried first. `ignores-red` can show only when the piece has riders, so the
/// bug is placed there, but "with riders" says nothing of where to look in the code.
pub(super) async fn name_in(
    situation: Situation,
    trials: &mut Trials,
    style: &OutputStyle,
    failure: &Trial,
) -> Option<Counterexample> {
    let situations = situation.widenings();
    let find = |evidence: &Evidence<'_>| Vec::from_iter(suspects::confined(&situations, evidence));
    let suspects = confirmed(trials, style, find).await;
    named(trials, style, failure, suspects)
}

/// The suspects that `find` gives once the games made to refute them have been run, the likeliest
/// first. If the search must stop before that, only `plays-turn-1001` is still named, since a wrong
/// name is worse than no name.
async fn confirmed(
    trials: &mut Trials,
    style: &OutputStyle,
    find: impl Fn(&Evidence<'_>) -> Vec<Mistakes>,
) -> Vec<Mistakes> {
    let most = trials.all().len() + MOST_GAMES;
    loop {
        let evidence = &Evidence::of(trials, style);
        let mut suspects = find(evidence);
        if trials.must_stop() || trials.all().len() > most {
            // An answer of 1001 to a game that ends on turn 1001 needs no confirming.
            suspects.retain(|suspect| suspect.ids() == [MistakeId::PlaysTurn1001]);
            return suspects;
        }
        let tested = &suspects[..suspects.len().min(TESTED_AT_ONCE)];
        let games_for = |suspect| confirming::games(suspect, tested, trials.rules);
        let games: Vec<_> = tested.iter().flat_map(games_for).collect();
        if !games.iter().any(|game| trials.is_new(game)) {
            suspects.retain(|suspect| evidence.bears_out(suspect));
            return suspects;
        }
        trials.ask(games).await;
    }
}

/// The counterexample for wrong answers that these suspects explain.
fn named(
    trials: &Trials,
    style: &OutputStyle,
    failure: &Trial,
    suspects: Vec<Mistakes>,
) -> Option<Counterexample> {
    let likeliest = suspects.first().filter(|_| suspects.len() <= MOST_SUSPECTS)?;
    let note = last_turn(likeliest, trials, style);
    let Some(confined) = likeliest.confined() else {
        return Some(Counterexample { suspects, note, ..failure.counterexample() });
    };
    // A game that the suspect's other mistake spoils says nothing of the confined one. It is not
    // counted, and another is shown in its place.
    let others = likeliest.unconfined();
    let is_unspoilt = |trial: &&Trial| others.answer(&trial.setup, trial.rules) == trial.expected;
    let results =
        style.test_for(&[Symptom::WrongAnswer]).results(trials.all().iter().filter(is_unspoilt));
    let failing = results.iter().filter(|(it, fails)| *fails && it.verdict == failure.verdict);
    let shown = failing.map(|(it, _)| *it).min_by_key(|it| (it.setup != failure.setup, it.size()));
    let place = Some(tally(confined.situation, Some(confined.mistake), &results));
    Some(Counterexample { suspects, note, place, ..shown.unwrap_or(failure).counterexample() })
}

/// What the answers show of the program's turn limit, if this suspect has a wrong one.
fn last_turn(suspect: &Mistakes, trials: &Trials, style: &OutputStyle) -> Option<Note> {
    suspect.0.iter().find(|form| form.turns.is_some())?;
    let other = suspect.0.iter().copied().find(|form| form.turns.is_none());
    let (lowest, highest) = limit::fitting(other, &Evidence::of(trials, style))?.into_inner();
    Some(Note::LastTurn { lowest, highest })
}
