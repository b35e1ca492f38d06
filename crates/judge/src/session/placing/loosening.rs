//! Drops from a confirmed situation the conditions that would mislead a reader. It still holds every
//! failure afterwards.

use newgame_mistakes::Situation;
use newgame_mistakes::examples::is_short;
use newgame_mistakes::situation::{Field, NO};

use crate::session::trial::Trial;

/// How many passing games must show that a condition on the setting matters. One could be chance.
const WITNESSES: usize = 2;

/// Adds each situation to the `places`, loosened, unless one of those then holds it already.
/// `results` has each trial with whether it fails.
pub(super) fn add(
    situations: &[Situation],
    results: &[(&Trial, bool)],
    places: &mut Vec<Situation>,
) {
    for loose in situations.iter().map(|&it| loosened(it, results)) {
        if !places.iter().any(|place| place.contains(loose)) {
            places.push(loose);
        }
    }
}

/// A situation that would be left with no condition at all stays as it is.
fn loosened(situation: Situation, results: &[(&Trial, bool)]) -> Situation {
    let misleads = |&field: &Field| match field {
        // A wrong order in a stack cannot show on a game's last move, so such a bug seems to need
        // "the move does not end the game", or "no stack gets over 4 high".
        Field::Ends | Field::OverFour => situation.get(field) == NO,
        _ => Field::OF_THE_SETTING.contains(&field) && !matters(field, situation, results),
    };
    let loose = situation.conditions().filter(misleads).fold(situation, Situation::without);
    if loose == Situation::ANY { situation } else { loose }
}

/// A rare bug's failures may all descend from one game, and share its board's size by accident. So a
/// condition matters only if games pass that lack just it, and have all the kinds of move of a
/// failing one.
fn matters(field: Field, situation: Situation, results: &[(&Trial, bool)]) -> bool {
    let has_the_moves_of = |trial: &Trial, failure: &Trial| {
        failure
            .moves()
            .iter()
            .all(|made| made.kind().without(Field::Facing).is_among(trial.moves()))
    };
    let failures: Vec<_> =
        results.iter().filter(|(it, fails)| *fails && situation.is_among(it.moves())).collect();
    let is_a_witness = |(trial, fails): &&(&Trial, bool)| {
        !fails
            && situation.without(field).is_among(trial.moves())
            && !situation.is_among(trial.moves())
            && failures.iter().any(|(failure, _)| has_the_moves_of(trial, failure))
    };
    let short = results.iter().filter(|(it, _)| is_short(&it.setup, it.rules));
    short.filter(is_a_witness).nth(WITNESSES - 1).is_some()
}
