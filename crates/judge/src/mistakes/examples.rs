//! Loads the examples: short games of our own, each made so that its answer hangs on one kind of
//! move.
//!
//! A kind of move, such as "blue is ahead and red behind", is a [`Situation`]. To find where a bug
//! lies, `session/placing.rs` runs the program on examples, and sees which situations the failing
//! ones share.

use std::sync::OnceLock;

use newgame_cases::Dice;
use newgame_core::{Board, Cell, Direction, Rules, Setup, Start};

use super::play::different_moves;
use super::{Situation, suite};

/// A square board can be turned and mirrored in this many ways, and each gives another example.
const SYMMETRIES: usize = 8;

#[derive(Debug)]
pub struct Example {
    pub setup: Setup,
    /// The situation of the move that it was made for.
    pub target: Situation,
    /// The situations of all its moves, each once.
    pub(crate) moves: Vec<Situation>,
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

/// The game turned or mirrored. The three bits of `symmetry` flip the rows, flip the columns, and
/// then swap the two.
fn image(setup: &Setup, symmetry: usize) -> Setup {
    let board = setup.board();
    let map = |cell: Cell| {
        let flip =
            |line: u8, bit: usize| if symmetry & bit == 0 { line } else { board.size() + 1 - line };
        let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
        let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
        // Not `Cell::new`, as the cell ahead of a piece may be off the board.
        Cell::from_byte(row << 4 | column)
    };
    let start = |&Start { cell, direction }: &Start| {
        let leads_ahead =
            |&mapped: &Direction| map(cell).neighbour(mapped) == map(cell.neighbour(direction));
        Start {
            cell: map(cell),
            direction: Direction::ALL.into_iter().find(leads_ahead).unwrap_or(direction),
        }
    };
    let paint = |image: Board, cell| image.with_colour(map(cell), board.colour(cell));
    let starts: Vec<_> = setup.starts().iter().map(start).collect();
    Setup::new(board.cells().fold(board.clone(), paint), &starts)
        .expect("an image is as legal as its game")
}

#[cfg(test)]
mod tests {
    use newgame_core::TURN_LIMIT;

    use super::*;
    use crate::mistakes::situation::Field;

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
                    && example.moves.contains(&made)
            };
            assert!(examples.iter().filter(is_for_it).count() >= 24, "{made}");
        }
    }
}
