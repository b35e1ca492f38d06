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

    pub(crate) const fn name(self) -> &'static str {
        ["white", "red", "blue"][self.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A square of colours, from 1×1 to 12×12.
///
/// Everything around it is blue, which makes the edge no special case. A row and its frame are
/// one word of two bits a cell, so that a game is cheap to pass around.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: [u32; STRIDE as usize],
    size: u8,
}

const CELL_BITS: u8 = 2;
const CELL_MASK: u32 = 0b11;
const BLUE_ROW: u32 = 0xAAAA_AAAA;

#[inline]
const fn decode(bits: u32) -> Colour {
    match bits & CELL_MASK {
        0 => Colour::White,
        1 => Colour::Red,
        _ => Colour::Blue,
    }
}

/// The four cells that each byte of a row stands for.
const UNPACKED: [[Colour; 4]; 256] = {
    let mut table = [[Colour::White; 4]; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte as usize] =
            [decode(byte), decode(byte >> 2), decode(byte >> 4), decode(byte >> 6)];
        byte += 1;
    }
    table
};

impl Board {
    /// A board whose cells are coloured by `colour`, which is asked row by row.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`MAX_SIZE`].
    pub fn from_fn(size: u8, mut colour: impl FnMut(Cell) -> Colour) -> Result<Self, SetupError> {
        let mut board = Self::blue(size.into()).ok_or(SetupError::BoardSize)?;
        for cell in board.cells() {
            board.paint(cell, colour(cell));
        }
        Ok(board)
    }

    /// A board from one word a row, for parsers in a hurry. Each cell's [`Colour::index`] takes
    /// two bits, column 1 the lowest. Returns `None` if the words are not such a board.
    #[inline]
    pub fn from_packed_rows(rows: &[u32]) -> Option<Self> {
        let mut board = Self::blue(rows.len())?;
        let inside = (1 << (board.size * CELL_BITS)) - 1;
        let mut strays = 0;
        for (framed, &row) in board.rows[1..].iter_mut().zip(rows) {
            strays |= (row & !inside) | (row & row << 1 & BLUE_ROW);
            *framed = (BLUE_ROW & !(inside << CELL_BITS)) | row << CELL_BITS;
        }
        (strays == 0).then_some(board)
    }

    #[inline]
    fn blue(size: usize) -> Option<Self> {
        let size = u8::try_from(size).ok().filter(|size| (1..=MAX_SIZE).contains(size))?;
        Some(Self { rows: [BLUE_ROW; STRIDE as usize], size })
    }

    fn paint(&mut self, cell: Cell, colour: Colour) {
        let (row, shift) = (&mut self.rows[usize::from(cell.row())], cell.column() * CELL_BITS);
        *row = *row & !(CELL_MASK << shift) | (colour.index() as u32) << shift;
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
        decode(self.rows[cell.row() as usize] >> (cell.column() * CELL_BITS))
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
            board.paint(cell, colour);
        }
        board
    }

    /// The colour of every [`Cell::index`], for play, where a look-up must be one load.
    #[inline(always)]
    pub(crate) fn unpacked(&self) -> [Colour; Cell::COUNT] {
        let mut colours = [Colour::Blue; Cell::COUNT];
        let rows = colours.as_chunks_mut::<{ STRIDE as usize }>().0.iter_mut().zip(&self.rows);
        for (cells, row) in rows.skip(1).take(self.size.into()) {
            cells.copy_from_slice(
                row.to_le_bytes().map(|byte| UNPACKED[usize::from(byte)]).as_flattened(),
            );
        }
        colours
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
