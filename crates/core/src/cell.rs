//! Cells, and the directions that lead from one to the next.

use core::fmt;

use crate::MAX_SIZE;

/// The distance between the indices of a cell and of the one below it.
pub(crate) const STRIDE: u8 = 16;

const _: () = {
    assert!(MAX_SIZE + 2 <= STRIDE, "a row and the frame on both sides must fit the stride");
    assert!(STRIDE == 16, "a cell is two nibbles, and a board's row is a `u32` of two-bit cells");
};

/// A place on the board or on the frame around it. Rows and columns count from 1.
///
/// The board lies in a 16×16 frame, so a cell is one byte, a step is one addition, and an array
/// of [`Cell::COUNT`] entries needs no bounds check:
///
/// ```text
/// row 3, column 12  =  0011 1100
///                      row  column
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of an array that any [`Cell::index`] fits.
    pub const COUNT: usize = 256;

    /// The cell at this row and column, if the largest board has one.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=MAX_SIZE, 1..=MAX_SIZE) => Some(Self(row * STRIDE + column)),
            _ => None,
        }
    }

    /// The inverse of [`Cell::to_byte`].
    #[inline]
    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    /// The cell as one byte, for packing into words.
    #[inline]
    pub const fn to_byte(self) -> u8 {
        self.0
    }

    /// The cell's place in an array of [`Cell::COUNT`] entries.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from 1 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    /// The column, counted from 1 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// The next cell in this direction. It may be off the board: see [`crate::Board::contains`].
    #[inline]
    pub const fn neighbour(self, direction: Direction) -> Self {
        self.offset(direction.offset())
    }

    #[inline]
    pub(crate) const fn offset(self, offset: i8) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The way a piece faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards higher columns.
    #[default]
    Right,
    /// Towards column 1.
    Left,
    /// Towards row 1.
    Up,
    /// Towards higher rows.
    Down,
}

impl Direction {
    /// Every direction, in the puzzle's order.
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Up, Self::Down];

    /// The direction's place in [`Direction::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opposite direction.
    #[inline]
    pub const fn reversed(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["right", "left", "up", "down"][self.index()]
    }

    /// What a step this way adds to a cell's byte. Turning round negates it.
    #[inline]
    pub(crate) const fn offset(self) -> i8 {
        [1, -1, -(STRIDE as i8), STRIDE as i8][self.index()]
    }

    #[inline]
    pub(crate) const fn from_offset(offset: i8) -> Self {
        match offset {
            1 => Self::Right,
            -1 => Self::Left,
            ..=0 => Self::Up,
            _ => Self::Down,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
