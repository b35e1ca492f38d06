//! Counts the evidence for a place.

use newgame_mistakes::{Mistake, Situation};

use super::trial::Trial;
use crate::Place;

/// Counts the games with a move in this situation and those with none, and the failures among each.
pub(super) fn tally(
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
