//! Chooses the games that could prove a guessed situation wrong.
//!
//! Say that the guess is "red is ahead and the piece faces up". The bug may hold facing down as
//! well, and no game so far has tried that. Or it may lie in another branch, a rival, that the
//! failing games all happen to have too.

use newgame_core::Setup;

use super::placement::Placement;
use super::score::Observation;
use crate::mistakes::Situation;
use crate::mistakes::examples::Example;
use crate::mistakes::situation::{BLUE, Field};

/// How many games try one neighbour of the guess. A bug changes the answer of only some games with
/// its move, so with fewer they could all pass by luck. A guess has nine neighbours or more.
const GAMES_FOR_A_NEIGHBOUR: usize = 7;
/// How many games try the guess without one rival. A guess that still has a rival is never
/// confirmed, so this is worth more runs.
const GAMES_FOR_A_RIVAL: usize = 14;

/// The other branches that the bug could as well lie in.
///
/// A branch is a rival if every failing game has it, and most games that have it have the guessed
/// move too. A blocked branch needs only the first, as a piece between blue and the edge goes
/// through two of them in turn.
pub(super) fn rivals(guess: &Placement, games: &[Observation<'_>]) -> Vec<Situation> {
    let games = || games.iter().filter(|game| guess.is_clear_of_others(game.moves));
    let is_rival = |branch: &Situation| {
        let with_it = || games().filter(|game| branch.is_among(game.moves));
        let with_both = with_it().filter(|game| guess.situation.is_among(game.moves));
        let is_blocked = branch.get(Field::Then) >= BLUE;
        !guess.situation.branch().contains(*branch)
            && games().all(|game| !game.fails || branch.is_among(game.moves))
            && (is_blocked || 2 * with_both.count() > with_it().count())
    };
    Situation::branches().into_iter().filter(is_rival).collect()
}

/// Games for each neighbour of the guess, and games for the guess that lack each rival.
pub(super) fn games(guess: &Placement, rivals: &[Situation], examples: &[Example]) -> Vec<Setup> {
    let for_a_neighbour = |neighbour: Situation| {
        // Any other move in the guessed situation could fail the game, whatever this one does.
        let is_harmless =
            move |&made: &Situation| neighbour.contains(made) || !guess.situation.contains(made);
        let fitting = examples.iter().filter(move |example| {
            neighbour.contains(example.target)
                && example.moves.iter().all(is_harmless)
                && guess.is_clear_of_others(&example.moves)
        });
        fitting.take(GAMES_FOR_A_NEIGHBOUR)
    };
    let for_a_rival = |&rival: &Situation| {
        let lacks_it = move |it: &&Example| guess.is_shown_by(it) && !rival.is_among(&it.moves);
        examples.iter().filter(lacks_it).take(GAMES_FOR_A_RIVAL)
    };
    let chosen = neighbours(guess.situation).flat_map(for_a_neighbour);
    chosen.chain(rivals.iter().flat_map(for_a_rival)).map(|it| it.setup.clone()).collect()
}

/// The situation in each of the nine branches, and then with each value that another of its
/// conditions rules out. The situation's own branches are among them, as each of those needs
/// testing too.
fn neighbours(situation: Situation) -> impl Iterator<Item = Situation> {
    let in_branch = |branch: Situation| {
        let (ahead, then) = (branch.get(Field::Ahead), branch.get(Field::Then));
        situation.with(Field::Ahead, ahead).with(Field::Then, then)
    };
    let with_other_values = move |field: Field| {
        let ruled_out = field.any() & !situation.get(field);
        let values = (0..4).map(|bit| 1 << bit).filter(move |value| ruled_out & value != 0);
        values.map(move |value| situation.with(field, value))
    };
    let other_fields = [Field::Facing].into_iter().chain(Field::FLAGS);
    Situation::branches().map(in_branch).into_iter().chain(other_fields.flat_map(with_other_values))
}
