//! The races that the tests run.

use std::hint::black_box;

use newgame_cases::Oracle;
use newgame_core::stacks::Packed;
use newgame_core::{Cell, Colour, Order, Piece, Rules, Setup, Stacks, solve};
use newgame_lab::Race;

const SOUND: u8 = 0;
const IGNORES_ORDER: u8 = 1;
/// No game of the conformance check has an all-red 5×5 board.
const PANICS_ON_ONE_BOARD: u8 = 2;
const ALLOCATES: u8 = 3;

struct Mine<const HABIT: u8>(Packed);

impl<const HABIT: u8> Stacks for Mine<HABIT> {
    fn new(setup: &Setup) -> Self {
        let board = setup.board();
        if HABIT == PANICS_ON_ONE_BOARD && board.size() == 5 {
            assert!(board.cells().any(|cell| board.colour(cell) != Colour::Red), "too red");
        }
        if HABIT == ALLOCATES {
            black_box([Box::new(1), Box::new(2), Box::new(3)]);
        }
        Self(Packed::new(setup))
    }

    fn cell_of(&self, piece: Piece) -> Cell {
        self.0.cell_of(piece)
    }

    fn level_of(&self, piece: Piece) -> u8 {
        self.0.level_of(piece)
    }

    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        self.0.carry(piece, to, if HABIT == IGNORES_ORDER { Order::Kept } else { order })
    }
}

struct Called(Packed);

impl Stacks for Called {
    fn new(setup: &Setup) -> Self {
        Self(Packed::new(setup))
    }

    fn cell_of(&self, piece: Piece) -> Cell {
        self.0.cell_of(piece)
    }

    fn level_of(&self, piece: Piece) -> u8 {
        self.0.level_of(piece)
    }

    #[inline(never)]
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        self.0.carry(piece, to, order)
    }
}

pub(crate) fn named(name: &str) -> Race {
    let race = Race::new().with::<Mine<SOUND>>("mine");
    match name {
        "sound" => race.with::<Mine<ALLOCATES>>("hungry"),
        "buggy" => {
            race.with::<Mine<IGNORES_ORDER>>("careless").with::<Mine<PANICS_ON_ONE_BOARD>>("picky")
        }
        "called" => race.with::<Called>("called"),
        "engines" => race
            .with_engine("quick", |setup| solve(setup, Rules::NewGame2, 1000))
            .with_engine("plain", |setup| Oracle::new(setup, Rules::NewGame2).answer(1000))
            .with_engine("hasty", |setup| solve(setup, Rules::NewGame2, 999))
            .with_engine("late", |setup| solve(setup, Rules::NewGame2, 1001)),
        contender => race.with::<Mine<SOUND>>(contender),
    }
}
