//! `vec`: a growable vector per cell, as most solutions have it.
//!
//! ```text
//! (1,1) ──▶ [3, 1, 4]      piece 1 is on (1,1): search there, and move the tail
//! (1,2) ──▶ [2]
//! (1,3) ──▶ []
//! ```
//!
//! This is the baseline. Every cell's vector is allocated up front, so no move allocates, and a
//! block goes straight from one vector to the other.

use alloc::vec::Vec;

use crate::{Cell, Order, Piece, Setup, Stacks};

/// A growable vector per cell.
#[derive(Clone, Debug)]
pub struct Vectors {
    stacks: [Vec<Piece>; Cell::COUNT],
    cells: [Cell; Piece::SLOTS],
}

impl Stacks for Vectors {
    fn new(setup: &Setup) -> Self {
        let mut stacks = [const { Vec::new() }; Cell::COUNT];
        let mut cells = [Cell::default(); Piece::SLOTS];
        for cell in setup.board().cells() {
            stacks[cell.index()].reserve_exact(super::TALLEST);
        }
        for (piece, position) in setup.positions() {
            stacks[position.cell.index()].push(piece);
            cells[piece.index()] = position.cell;
        }
        Self { stacks, cells }
    }

    #[inline]
    fn cell_of(&self, piece: Piece) -> Cell {
        self.cells[piece.index()]
    }

    #[inline]
    fn level_of(&self, piece: Piece) -> u8 {
        let stack = &self.stacks[self.cell_of(piece).index()];
        stack.iter().take_while(|&&below| below != piece).count() as u8
    }

    #[inline(always)]
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        let level = usize::from(self.level_of(piece));
        let ends = [self.cell_of(piece).index(), to.index()];
        let [source, target] = self.stacks.get_disjoint_mut(ends).expect("a block changes cell");
        let block = &mut source[level..];
        if block.len() > 1 && order == Order::Reversed {
            block.reverse();
        }
        for &carried in &*block {
            self.cells[carried.index()] = to;
            target.push(carried);
        }
        source.truncate(level);
        target.len() as u8
    }

    fn heap_bytes(&self) -> usize {
        self.stacks.iter().map(|stack| stack.capacity() * size_of::<Piece>()).sum()
    }
}
