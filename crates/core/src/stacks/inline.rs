//! `inline`: a fixed array and a length per cell.
//!
//! ```text
//!          pieces         height
//! (1,1)  [ 3 1 4 . . . ]  3
//! (1,2)  [ 2 . . . . . ]  1
//! ```
//!
//! No stack gets higher than six, so the vector's pointer and capacity can go. Each piece also
//! remembers its level, which saves the search.

use super::TALLEST;
use crate::{Cell, Order, Piece, Setup, Stacks};

/// Aligned to eight bytes, so that finding a cell's stack is a shift.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
struct Stack {
    pieces: [Piece; TALLEST],
    height: u8,
}

/// A fixed array and a length per cell.
#[derive(Clone, Debug)]
pub struct Inline {
    stacks: [Stack; Cell::COUNT],
    cells: [Cell; Piece::SLOTS],
    levels: [u8; Piece::SLOTS],
}

impl Inline {
    #[inline]
    fn push(&mut self, piece: Piece, cell: Cell) -> u8 {
        let stack = &mut self.stacks[cell.index()];
        let level = stack.height;
        stack.pieces[usize::from(level)] = piece;
        stack.height = level + 1;
        self.cells[piece.index()] = cell;
        self.levels[piece.index()] = level;
        level + 1
    }
}

impl Stacks for Inline {
    fn new(setup: &Setup) -> Self {
        let mut stacks = Self {
            stacks: [Stack::default(); Cell::COUNT],
            cells: [Cell::default(); Piece::SLOTS],
            levels: [0; Piece::SLOTS],
        };
        for (piece, position) in setup.positions() {
            stacks.push(piece, position.cell);
        }
        stacks
    }

    #[inline]
    fn cell_of(&self, piece: Piece) -> Cell {
        self.cells[piece.index()]
    }

    #[inline]
    fn level_of(&self, piece: Piece) -> u8 {
        self.levels[piece.index()]
    }

    #[inline(always)]
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        let (from, level) = (self.cell_of(piece), self.level_of(piece));
        let top = core::mem::replace(&mut self.stacks[from.index()].height, level) - 1;
        if level == top {
            return self.push(piece, to);
        }
        let mut height = 0;
        for upwards in level..top + 1 {
            let next = if order == Order::Reversed { level + top - upwards } else { upwards };
            height = self.push(self.stacks[from.index()].pieces[usize::from(next)], to);
        }
        height
    }
}
