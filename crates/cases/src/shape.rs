//! Random games by size, pieces and colour mix.

use std::ops::RangeInclusive;

use newgame_core::{Board, Cell, Colour, Direction, Setup, Start};
use newgame_core::{MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE};

use crate::Dice;

const _: () =
    assert!(MAX_PIECES <= (MIN_SIZE as usize).pow(2), "each piece needs a cell of its own");

/// A family of random games, all legal in the contest.
///
/// ```
/// use newgame_cases::Shape;
///
/// let shape = Shape::ANY.with_sizes(5..=5)?.with_colours(50, 0)?;
/// assert!(shape.games(1).take(10).all(|game| game.board().size() == 5 && game.is_legal()));
/// # Ok::<(), newgame_cases::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(crate) sizes: RangeInclusive<u8>,
    pub(crate) pieces: RangeInclusive<u8>,
    pub(crate) red: u8,
    pub(crate) blue: u8,
}

/// Why no legal game has this shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// The sizes are none, or outside the contest's.
    #[error("the contest's boards have {MIN_SIZE} to {MAX_SIZE} rows")]
    Sizes,
    /// The piece counts are none, or outside the contest's.
    #[error("the contest's games have {MIN_PIECES} to {MAX_PIECES} pieces")]
    Pieces,
    /// The colours are more than the whole board.
    #[error("{0}% red and {1}% blue are more than the whole board")]
    Colours(u8, u8),
}

fn is_part_of(part: &RangeInclusive<u8>, whole: &RangeInclusive<u8>) -> bool {
    !part.is_empty() && whole.contains(part.start()) && whole.contains(part.end())
}

impl Shape {
    /// Every legal size and piece count, 30% red and 10% blue: games in which much happens.
    pub const ANY: Self = Self {
        sizes: MIN_SIZE..=MAX_SIZE,
        pieces: MIN_PIECES as u8..=MAX_PIECES as u8,
        red: 30,
        blue: 10,
    };

    /// The same shape with these board sizes.
    ///
    /// # Errors
    ///
    /// If the contest does not allow them all.
    pub fn with_sizes(self, sizes: RangeInclusive<u8>) -> Result<Self, ShapeError> {
        is_part_of(&sizes, &Self::ANY.sizes)
            .then_some(Self { sizes, ..self })
            .ok_or(ShapeError::Sizes)
    }

    /// The same shape with these piece counts.
    ///
    /// # Errors
    ///
    /// If the contest does not allow them all.
    pub fn with_pieces(self, pieces: RangeInclusive<u8>) -> Result<Self, ShapeError> {
        let allowed = is_part_of(&pieces, &Self::ANY.pieces);
        allowed.then_some(Self { pieces, ..self }).ok_or(ShapeError::Pieces)
    }

    /// The same shape with each cell red, or blue, by these chances in a hundred.
    ///
    /// # Errors
    ///
    /// If they add up to more than 100.
    pub fn with_colours(self, red: u8, blue: u8) -> Result<Self, ShapeError> {
        let fits = red.saturating_add(blue) <= 100;
        fits.then_some(Self { red, blue, ..self }).ok_or(ShapeError::Colours(red, blue))
    }

    /// The chance in a hundred that a cell has this colour.
    pub const fn share(&self, colour: Colour) -> u8 {
        match colour {
            Colour::White => 100 - self.red - self.blue,
            Colour::Red => self.red,
            Colour::Blue => self.blue,
        }
    }

    /// An endless series of games that depends on `seed` alone.
    pub fn games(&self, seed: u64) -> impl Iterator<Item = Setup> + use<> {
        let (shape, mut dice) = (self.clone(), Dice::new(seed));
        std::iter::repeat_with(move || shape.game(&mut dice))
    }

    /// One game.
    pub fn game(&self, dice: &mut Dice) -> Setup {
        let (size, count) = (dice.within(&self.sizes), dice.within(&self.pieces));
        let board = Board::from_fn(size, |_| self.colour(dice)).expect("a shape's sizes are legal");
        let mut starts = Vec::new();
        for _ in 0..count {
            starts.push(free_start(size, &starts, dice));
        }
        Setup::new(board, &starts).expect("each piece has a cell of its own")
    }

    pub(crate) fn colour(&self, dice: &mut Dice) -> Colour {
        match dice.below(100) as u8 {
            throw if throw < self.red => Colour::Red,
            throw if throw < self.red + self.blue => Colour::Blue,
            _ => Colour::White,
        }
    }
}

pub(crate) fn any_cell(size: u8, dice: &mut Dice) -> Cell {
    let (row, column) = (dice.within(&(1..=size)), dice.within(&(1..=size)));
    Cell::new(row, column).expect("a board's size is legal")
}

/// A start on a cell that none of `taken` is on.
pub(crate) fn free_start(size: u8, taken: &[Start], dice: &mut Dice) -> Start {
    loop {
        let cell = any_cell(size, dice);
        if taken.iter().all(|start| start.cell != cell) {
            return Start { cell, direction: dice.pick(&Direction::ALL) };
        }
    }
}
