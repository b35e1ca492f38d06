//! Games at the edges of the rules, which plain random games almost never reach.

use std::ops::ControlFlow;

use newgame_core::{
    Board, Colour, Direction, MAX_PIECES, MAX_SIZE, Rules, Setup, Start, TURN_LIMIT,
};

use crate::shape::any_cell;
use crate::{Dice, Shape, search};

/// The same few hundred games on every call, small ones first:
///
/// - boards from 1×1, with as few as one piece, and pieces that start stacked;
/// - boards of one colour;
/// - games that end on turns 999, 1000 and 1001 under these rules.
pub fn edge_games(rules: Rules) -> Vec<Setup> {
    let dice = &mut Dice::new(1);
    let mut games = Vec::new();
    for size in 1..=4 {
        for count in 1..=MAX_PIECES {
            games.extend((0..10).filter_map(|_| stacked_start(size, count, dice)));
        }
    }
    for colour in Colour::ALL {
        let board = Board::from_fn(MAX_SIZE, |_| colour).expect("the largest size is legal");
        let starts = crate::Workload::OPEN.shape.game(dice);
        games.extend(Setup::new(board, starts.starts()));
    }
    for turn in TURN_LIMIT - 1..=TURN_LIMIT + 1 {
        games.extend(search::ends_on(turn, &Shape::ANY, &rules, dice, |_| {
            ControlFlow::Continue(())
        }));
    }
    games
}

/// Pieces thrown anywhere; nothing if four fall on one cell.
fn stacked_start(size: u8, count: usize, dice: &mut Dice) -> Option<Setup> {
    let board = Board::from_fn(size, |_| Shape::ANY.colour(dice)).ok()?;
    let start = |_| Start { cell: any_cell(size, dice), direction: dice.pick(&Direction::ALL) };
    Setup::new(board, &(0..count).map(start).collect::<Vec<_>>()).ok()
}
