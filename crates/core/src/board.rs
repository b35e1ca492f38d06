//! The coloured board.

use core::fmt;

use crate::cell::STRIDE;
use crate::{Cell, MAX_SIZE, SetupError};

/// What a cell does to the pieces that step towards it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Lets them land as they are.
    #[default]
    White,
    /// Turns the moving block upside down.
    Red,
    /// Turns the moving piece round.
    Blue,
}

impl Colour {
    /// Every colour, in the puzzle's order.
    pub const ALL: [Self; 3] = [Self::White, Self::Red, Self::Blue];

    /// The colour's place in [`Colour::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["white", "red", "blue"][self.index()])
    }
}

/// A square of colours, from 1×1 to 12×12.
///
/// Everything around it is blue, which makes the edge no special case.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    frame: [Colour; Cell::COUNT],
    size: u8,
}

impl Board {
    /// A board whose cells are coloured by `colour`, which is asked row by row.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`MAX_SIZE`].
    #[inline]
    pub fn from_fn(size: u8, mut colour: impl FnMut(Cell) -> Colour) -> Result<Self, SetupError> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(SetupError::BoardSize);
        }
        let mut frame = [Colour::Blue; Cell::COUNT];
        for row in 1..size + 1 {
            for column in 1..size + 1 {
                let cell = Cell::from_byte(row * STRIDE + column);
                frame[cell.index()] = colour(cell);
            }
        }
        Ok(Self { frame, size })
    }

    /// The number of rows, and of columns.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Whether the cell is on the board.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.row().wrapping_sub(1) < self.size && cell.column().wrapping_sub(1) < self.size
    }

    /// The cell's colour; blue if it is off the board.
    #[inline]
    pub const fn colour(&self, cell: Cell) -> Colour {
        self.frame[cell.index()]
    }

    /// The cells of each row, from the top left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<>> + use<> {
        let size = self.size;
        (1..=size).map(move |row| (1..=size).filter_map(move |column| Cell::new(row, column)))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.rows().flatten()
    }

    /// A copy in which `cell`, if it is on the board, has another colour.
    #[must_use]
    pub fn with_colour(&self, cell: Cell, colour: Colour) -> Self {
        let mut board = self.clone();
        if self.contains(cell) {
            board.frame[cell.index()] = colour;
        }
        board
    }

    #[inline]
    pub(crate) const fn frame(&self) -> &[Colour; Cell::COUNT] {
        &self.frame
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Board(")?;
        for cell in self.cells() {
            let gap = if cell.column() == 1 && cell.row() > 1 { " " } else { "" };
            write!(f, "{gap}{}", self.colour(cell).index())?;
        }
        f.write_str(")")
    }
}
