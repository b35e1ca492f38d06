//! Fresh games, which the judge has never seen. Mutants are found wrong on them, and claims false.

use std::iter;
use std::ops::ControlFlow;

use newgame_cases::{Dice, Shape, Workload, search};
use newgame_core::{Board, Cell, Colour, Direction, Rules, Setup, Start};

use crate::referee::{self, Move};

const SEED: u64 = 0xF4E5;
/// A game is short if it ends by this turn. A long one holds nearly every kind of move, so it would
/// bear out any place.
const SHORT: u64 = 6;
/// More games would find rarer bugs, and each mutant that is still right is run on them all.
const SHORT_GAMES: usize = 3000;
const LONG_GAMES: usize = 150;
/// Random games seldom end on these turns, at which a wrong limit shows.
const ENDINGS: [u64; 6] = [998, 999, 1000, 1000, 1001, 1001];

pub(crate) struct Game {
    pub(crate) setup: Setup,
    pub(crate) input: String,
    pub(crate) answer: i64,
    pub(crate) moves: Vec<Move>,
}

impl Game {
    pub(crate) fn new(setup: Setup) -> Self {
        let (answer, moves) = referee::play(&setup);
        Self { input: newgame_io::text::game(&setup), setup, answer, moves }
    }
}

pub(crate) struct FreshGames {
    pub(crate) short: Vec<Game>,
    /// Games of any length, endless ones too.
    pub(crate) long: Vec<Game>,
}

impl FreshGames {
    pub(crate) fn new() -> Self {
        let dice = &mut Dice::new(SEED);
        let short = (0..SHORT_GAMES).map(|_| Game::new(short_game(dice))).collect();
        let go_on = |_| ControlFlow::Continue(());
        let late =
            ENDINGS.map(|turn| search::ends_on(turn, &Shape::ANY, &Rules::NewGame2, dice, go_on));
        let shapes = [Shape::ANY, Workload::OPEN.shape].into_iter().cycle().take(LONG_GAMES);
        let long = late.into_iter().flatten().chain(shapes.map(|shape| shape.game(dice)));
        Self { short, long: long.map(Game::new).collect() }
    }
}

/// A short game on a board of any size. Its pieces start within four rows and columns, as they must
/// to meet so soon. Some games keep to one row or column, so that a place such as "it faces up or
/// down" can be tested too.
fn short_game(dice: &mut Dice) -> Setup {
    let size = dice.pick(&[4, 4, 4, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12, 12]);
    let [across, down] = [&Direction::ALL[..2], &Direction::ALL[2..]];
    let (rows, columns, directions) = match dice.below(20) {
        0 => (1, 4, across),
        1 => (4, 1, down),
        _ => (4, 4, &Direction::ALL[..]),
    };
    let count = dice.pick(&[4, 4, 5, 5, 6, 7, 8, 9, 10]).min(rows * columns);
    let (red, blue) = (dice.pick(&[0, 30, 50, 100]), dice.pick(&[0, 10, 20, 35]));
    let mut attempt = || {
        let colour = |_| match (dice.below(100) < blue, dice.below(100) < red) {
            (true, _) => Colour::Blue,
            (false, true) => Colour::Red,
            (false, false) => Colour::White,
        };
        let board = Board::from_fn(size, colour).ok()?;
        let [top, left] = [(); 2].map(|()| dice.pick(&[1, size / 2 - 1, size - 3]));
        let mut cells: Vec<_> = (0..rows * columns)
            .flat_map(|it| Cell::new(top + it / columns, left + it % columns))
            .collect();
        let start = |_| Start {
            cell: cells.swap_remove(dice.below(cells.len())),
            direction: dice.pick(directions),
        };
        let game = Setup::new(board, &(0..count).map(start).collect::<Vec<_>>()).ok()?;
        newgame_core::solve(&game, Rules::NewGame2, SHORT).turn().map(|_| game)
    };
    iter::repeat_with(&mut attempt).flatten().next().expect("the attempts never run out")
}
