//! `per-piece`: no grid of stacks, only a cell and a level for each piece.
//!
//! The cells are sixteen bytes side by side, and so are the levels. A move compares them all at
//! once and rewrites the ones that it carries. The loops below have a fixed length and no
//! branches, so each compiles to a few 128-bit instructions.
//!
//! ```text
//! piece 1 moves from (1,1) to (1,2)
//!
//! piece      1    2    3    4
//! cell      11   12   11   11
//! level      1    0    0    2
//! carried    ✓    .    .    ✓      same cell, and at least as high
//! there      .    ✓    .    .      one piece, so the block lands on level 1
//! ```

use core::array::from_fn;

use crate::{Cell, Order, Piece, Setup, Stacks};

type Bytes = [u8; Piece::SLOTS];

/// A cell and a level per piece. Unused slots sit on cell 0, which is off every board.
#[derive(Clone, Debug)]
#[repr(align(16))]
pub struct PerPiece {
    cells: Bytes,
    levels: Bytes,
}

/// All ones where `test` holds, and zero elsewhere.
#[inline]
fn mask(test: impl Fn(usize) -> bool) -> Bytes {
    from_fn(|slot| u8::from(test(slot)).wrapping_neg())
}

#[inline]
fn count(mask: Bytes) -> u8 {
    mask.into_iter().fold(0, u8::wrapping_sub)
}

#[inline]
fn blend(bytes: &mut Bytes, mask: Bytes, update: impl Fn(u8) -> u8) {
    *bytes = from_fn(|slot| update(bytes[slot]) & mask[slot] | bytes[slot] & !mask[slot]);
}

impl Stacks for PerPiece {
    fn new(setup: &Setup) -> Self {
        let mut stacks = Self { cells: Bytes::default(), levels: Bytes::default() };
        for (piece, position) in setup.positions() {
            stacks.cells[piece.index()] = position.cell.to_byte();
            stacks.levels[piece.index()] = position.level;
        }
        stacks
    }

    #[inline]
    fn cell_of(&self, piece: Piece) -> Cell {
        Cell::from_byte(self.cells[piece.index()])
    }

    #[inline]
    fn level_of(&self, piece: Piece) -> u8 {
        self.levels[piece.index()]
    }

    #[inline]
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        let (from, level, to) = (self.cells[piece.index()], self.level_of(piece), to.to_byte());
        let carried = mask(|slot| (self.cells[slot] == from) & (self.levels[slot] >= level));
        let base = count(mask(|slot| self.cells[slot] == to));
        let height = base + count(carried);

        // Kept: old - level + base. Reversed: height - 1 - (old - level) = !old + level + height.
        let (flip, shift) = core::hint::select_unpredictable(
            order == Order::Reversed,
            (u8::MAX, level + height),
            (0, base.wrapping_sub(level)),
        );
        blend(&mut self.cells, carried, |_| to);
        blend(&mut self.levels, carried, |old| (old ^ flip).wrapping_add(shift));
        height
    }
}
