//! Finds the cause of one symptom. It tries to name a known mistake, and failing that to place the
//! bug.
//!
//! Both can give the report a place. Naming does if its suspect is a known mistake in one branch.
//! Placing needs no known mistake, and takes many more runs.

use super::naming::{self, MOST_SUSPECTS};
use super::placing::{self, Placement};
use super::shrink::Shrinker;
use super::symptom::{Symptom, SymptomTest};
use super::trials::{Trial, Trials};
use crate::mistakes::{Mistake, Mistakes, Situation};
use crate::report::Note;
use crate::{Counterexample, Place, Verdict};

/// The counterexample for a symptom, with all that can be found of its cause. `failure` is the
/// smallest game with that symptom.
///
/// Placing takes hundreds of runs, so a report gets one try at it. That try clears `may_place`.
pub(super) async fn find(
    trials: &mut Trials,
    test: SymptomTest<'_>,
    failure: &Trial,
    may_place: &mut bool,
) -> Counterexample {
    let bare = failure.counterexample();
    match test.symptom {
        Symptom::Misprint(id) => {
            return Counterexample { suspects: vec![Mistakes::only(id)], ..bare };
        }
        Symptom::WrongAnswer => {
            let suspects = naming::confirmed_suspects(trials, test.style).await;
            match suspects.len() {
                0 => {}
                1..=MOST_SUSPECTS => return named(trials, test, failure, suspects),
                count => {
                    return Counterexample { note: Some(Note::TooManySuspects(count)), ..bare };
                }
            }
        }
        // A crash may hang on a kind of move, unless the program crashes on every game.
        Symptom::NoAnswer(Verdict::RuntimeError)
            if trials.all().iter().any(Trial::has_answered) => {}
        Symptom::NoAnswer(_) => return bare,
    }
    if std::mem::take(may_place)
        && let Some(placement) = placing::place(trials, test).await
        && let Some(clearest) = clearest_game(trials, test, &placement, failure.verdict).await
    {
        return placed(trials, test, &clearest, placement.situation);
    }
    let why = if trials.is_out_of_time() { Note::OutOfTime } else { Note::NothingFits };
    Counterexample { note: (test.symptom == Symptom::WrongAnswer).then_some(why), ..bare }
}

/// The counterexample for wrong answers that these suspects explain, the likeliest first.
fn named(
    trials: &Trials,
    test: SymptomTest<'_>,
    failure: &Trial,
    suspects: Vec<Mistakes>,
) -> Counterexample {
    let likeliest = &suspects[0];
    let note = naming::last_turn(likeliest, trials, test.style);
    let Some(confined) = likeliest.confined() else {
        return Counterexample { suspects, note, ..failure.counterexample() };
    };
    // A game that the suspect's other mistake spoils says nothing of the confined one. It is not
    // counted, and another is shown in its place.
    let others = likeliest.unconfined();
    let is_unspoilt = |trial: &&Trial| others.answer(&trial.setup, trial.rules) == trial.expected;
    let results = test.results(trials.all().iter().filter(is_unspoilt));
    let failing = results.iter().filter(|(it, fails)| *fails && it.verdict == failure.verdict);
    let shown = failing.map(|(it, _)| *it).min_by_key(|it| (it.setup != failure.setup, it.size()));
    let place = Some(tally(confined.situation, Some(confined.mistake), &results));
    Counterexample { suspects, note, place, ..shown.unwrap_or(failure).counterexample() }
}

/// The failing game with the fewest moves in the placed situation, shrunk. With just one such move,
/// the game points at the very spot.
async fn clearest_game(
    trials: &mut Trials,
    test: SymptomTest<'_>,
    placement: &Placement,
    verdict: Verdict,
) -> Option<Trial> {
    let such_moves = |trial: &Trial| trial.count_of(placement.situation);
    let shows_the_bug = |trial: &Trial| {
        test.fails(trial) == Some(true)
            && trial.verdict == verdict
            && placement.situation.is_among(trial.moves())
            && placement.is_clear_of_others(trial.moves())
    };
    let showing = trials.all().iter().filter(|it| shows_the_bug(it));
    let clearest = showing.min_by_key(|it| (such_moves(it), it.size()))?.clone();
    let most = such_moves(&clearest);
    let is_as_clear = |trial: &Trial| shows_the_bug(trial) && such_moves(trial) <= most;
    Some(Shrinker::default().shrink(trials, clearest, is_as_clear).await)
}

/// The counterexample for a placed bug. It is named as well, if a known mistake made just there gives
/// every answer.
fn placed(
    trials: &Trials,
    test: SymptomTest<'_>,
    failure: &Trial,
    situation: Situation,
) -> Counterexample {
    if test.symptom == Symptom::WrongAnswer
        && let Some(suspect) = naming::mistake_in(situation, trials, test.style)
    {
        return named(trials, test, failure, vec![suspect]);
    }
    let place = Some(tally(situation, None, &test.results(trials.all())));
    Counterexample { place, ..failure.counterexample() }
}

/// Counts the games with a move in this situation and those with none, and the failures among each.
fn tally(
    situation: Situation,
    mistake: Option<&'static Mistake>,
    results: &[(&Trial, bool)],
) -> Place {
    let count = |has_it: bool| {
        let games = results.iter().filter(|(trial, _)| situation.is_among(trial.moves()) == has_it);
        (games.clone().count(), games.filter(|(_, fails)| *fails).count())
    };
    let ((games, wrong), (other_games, others_wrong)) = (count(true), count(false));
    Place { situation, games, wrong, other_games, others_wrong, mistake }
}
