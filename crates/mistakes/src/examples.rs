//! Loads the examples: short games of our own, each made so that its answer hangs on one kind of
//! move.
//!
//! A kind of move, such as "blue is ahead and red behind", is a [`Situation`]. To find where a bug
//! lies, the judge runs the program on examples, and sees which situations the failing
//! ones share.

use std::sync::OnceLock;

use newgame_cases::Dice;
use newgame_core::{Rules, Setup};

use super::play::different_moves;
use super::variants::{SYMMETRIES, image, variant};
use super::{Situation, suite};

/// A game is short if it ends by this turn. A longer one holds nearly every kind of move, so its
/// result says little about any.
const SHORT: u64 = 8;
/// How many variants of the examples are tried for [`assorted`]. More would hold rarer settings, and
/// delay every diagnosis.
const VARIANTS: usize = 4000;

/// A short game, and the kinds of move that it has.
#[derive(Clone, Debug)]
pub struct Example {
    /// The game.
    pub setup: Setup,
    /// The situation of the move that it was made for. A variant has no such move, and no condition
    /// here.
    pub target: Situation,
    /// The situations of all its moves, each once.
    pub moves: Vec<Situation>,
}

impl Example {
    /// A variant of this game, if it turns out short.
    pub fn near(game: &Setup, rules: Rules, dice: &mut Dice) -> Option<Self> {
        let setup = Some(variant(game, dice)).filter(|setup| is_short(setup, rules))?;
        Some(Self { moves: different_moves(&setup, rules), setup, target: Situation::ANY })
    }
}

/// Whether the game ends so soon that it holds only a few kinds of move.
pub fn is_short(game: &Setup, rules: Rules) -> bool {
    newgame_core::solve(game, rules, SHORT).turn().is_some()
}

/// The examples that were made for a move in this situation.
pub fn made_for(situation: Situation, rules: Rules) -> impl Iterator<Item = &'static Example> {
    examples(rules).iter().filter(move |example| situation.contains(example.target))
}

/// Variants of the examples. The examples are all on the smallest board and never start on blue, but
/// these have every setting.
pub fn assorted(rules: Rules) -> &'static [Example] {
    static MADE: [OnceLock<Vec<Example>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    MADE[rules as usize].get_or_init(|| {
        let (parents, dice) = (examples(rules).iter().take(VARIANTS), &mut Dice::new(2));
        parents.filter_map(|parent| Example::near(&parent.setup, rules, dice)).collect()
    })
}

/// All the examples, in an order in which any first part covers the situations evenly: one game for
/// each situation, then a second for each, and so on. Their turned and mirrored images come last,
/// since those tell something new only about a bug that depends on the direction.
pub fn examples(rules: Rules) -> &'static [Example] {
    static LOADED: [OnceLock<Vec<Example>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    LOADED[rules as usize].get_or_init(|| load(rules))
}

fn load(rules: Rules) -> Vec<Example> {
    let (mut stored, mut dice) = (Vec::new(), Dice::new(1));
    for (name, games) in suite::entries(suite::files(rules).examples) {
        let situation = name.split(':').try_fold(Situation::ANY, Situation::with_condition);
        let situation = situation.expect("the built-in situations are well formed");
        for (rank, game) in games.split("; ").enumerate() {
            stored.push(((rank, dice.below(1 << 16)), situation, suite::parse(game)));
        }
    }
    stored.sort_by_key(|&(order, ..)| order);
    let example = |situation: Situation, setup: Setup| {
        let moves = different_moves(&setup, rules);
        let target = moves.iter().copied().find(|&made| situation.contains(made));
        Example { target: target.expect("an example holds its situation"), setup, moves }
    };
    let images = |symmetry| {
        stored.iter().map(move |(_, situation, setup)| example(*situation, image(setup, symmetry)))
    };
    (0..SYMMETRIES).flat_map(images).collect()
}

#[cfg(test)]
mod tests {
    use newgame_core::TURN_LIMIT;

    use super::*;
    use crate::situation::Field;

    #[test]
    fn an_image_plays_as_its_original_does() {
        for &rules in Rules::ALL {
            let examples = examples(rules);
            let answer =
                |example: &Example| newgame_core::solve(&example.setup, rules, TURN_LIMIT).turn();
            let originals = examples[..examples.len() / SYMMETRIES].iter().cycle();
            for (example, original) in examples.iter().zip(originals) {
                assert!(example.setup.is_legal() && answer(example).is_some());
                assert_eq!(answer(example), answer(original));
            }
        }
    }

    #[test]
    fn every_move_of_new_game_2_has_examples() {
        let examples = examples(Rules::NewGame2);
        for made in Situation::ANY.moves() {
            let is_for_it = |example: &&Example| {
                made.without(Field::Facing).contains(example.target)
                    && made.is_among(&example.moves)
            };
            assert!(examples.iter().filter(is_for_it).count() >= 24, "{made}");
        }
    }
}
