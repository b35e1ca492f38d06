//! The games that a program is watched on, and how far.
//!
//! They are all on the counterexample's size of board, since a program's numbers for its cells and
//! directions may depend on that.

use std::ops::{Range, RangeInclusive};

use newgame_cases::{Dice, Shape};
use newgame_core::{Cell, Direction, MAX_PIECES, MIN_PIECES, MIN_SIZE, Rules, Setup, Start};
use newgame_runner::watch::{Statement, Watch};

use super::play::states;

const LESSONS: usize = 4;
/// With this many, most kinds of move come up several times.
const SAMPLES: usize = 24;
/// The lessons and the samples end after this many moves.
const MOVES: Range<usize> = 12..40;

/// Far more statements than a program takes to set up, and to make a move.
const STATEMENTS_TO_START: u32 = 2000;
const STATEMENTS_FOR_A_MOVE: u32 = 100;
/// It is added to each of those, for a program that searches the board.
const STATEMENTS_FOR_A_CELL: u32 = 10;

/// Games of ten pieces, at least two facing each way, whose first moves are watched at every statement.
pub(super) fn lessons(size: u8, rules: Rules) -> impl Iterator<Item = (Setup, Watch)> {
    let faces_all_ways = |game: &Setup| {
        let facing = |way| game.starts().iter().filter(|it| it.direction == way).count();
        Direction::ALL.into_iter().all(|way| facing(way) > 1)
    };
    let most_statements =
        Some(STATEMENTS_TO_START + 2 * STATEMENTS_FOR_A_CELL * u32::from(size).pow(2));
    let watch = Watch { closely_after: Some(0), most_statements, ..Watch::default() };
    let games = crowded(size, rules, MAX_PIECES..=MAX_PIECES).filter(faces_all_ways);
    games.take(LESSONS).map(move |game| (game, watch))
}

pub(super) fn samples(size: u8, rules: Rules) -> impl Iterator<Item = Setup> {
    crowded(size, rules, MIN_PIECES..=MAX_PIECES).take(SAMPLES)
}

/// The game is watched for a turn past its end, since some right programs finish the turn.
pub(super) fn with_a_watch(
    game: Setup,
    rules: Rules,
    checkpoint: Option<Statement>,
) -> (Setup, Watch) {
    let visits = (states(&game, rules).len() + game.starts().len()) as u32;
    let for_the_cells = STATEMENTS_FOR_A_CELL * u32::from(game.board().size()).pow(2);
    let most =
        STATEMENTS_TO_START + for_the_cells + visits * (STATEMENTS_FOR_A_MOVE + for_the_cells);
    (
        game,
        Watch {
            checkpoint,
            last_visit: Some(visits),
            most_statements: Some(most),
            ..Watch::default()
        },
    )
}

/// Short games, whose pieces all start within four rows and columns of a corner.
fn crowded(size: u8, rules: Rules, pieces: RangeInclusive<usize>) -> impl Iterator<Item = Setup> {
    let shape = |size| {
        let pieces = *pieces.start() as u8..=*pieces.end() as u8;
        let shape = Shape::ANY.with_sizes(size..=size).and_then(|it| it.with_pieces(pieces));
        shape.and_then(|it| it.with_colours(35, 20)).expect("a counterexample is legal")
    };
    let (corner, whole, mut dice) = (shape(MIN_SIZE), shape(size), Dice::new(1));
    let game = move || {
        let [down, across] = [(); 2].map(|()| dice.pick(&[0, size - MIN_SIZE]));
        let moved = |it: &Start| {
            Some(Start { cell: Cell::new(it.cell.row() + down, it.cell.column() + across)?, ..*it })
        };
        let starts: Option<Vec<_>> = corner.game(&mut dice).starts().iter().map(moved).collect();
        Setup::new(whole.game(&mut dice).board().clone(), &starts?).ok()
    };
    let is_short = move |game: &Setup| {
        let ends =
            newgame_core::solve(game, rules, (MOVES.end / MIN_PIECES) as u64).turn().is_some();
        ends && MOVES.contains(&(states(game, rules).len() - 1))
    };
    std::iter::repeat_with(game).flatten().filter(is_short)
}
