//! `packed`: a cell's whole stack in one word, four bits a piece.
//!
//! The top piece is the lowest nibble, and holds its number, so an empty nibble is zero. Lifting
//! a block is a mask and a shift; landing it is a shift and an or:
//!
//! ```text
//! piece 1 carries 4 from the stack 3 1 4 onto piece 2
//!
//! source  0x314  ──▶  0x003        block  0x14
//! target  0x002  ──▶  0x214        on red 0x241
//! ```
//!
//! The word has 32 bits because the last move can leave six pieces in it. `carry` has a case for each
//! number of riders, the commonest first, so that every shift is by a constant.

use core::hint::select_unpredictable;

use crate::{Cell, ENDING_HEIGHT, MAX_PIECES, Order, Piece, Setup, Stacks};

const NIBBLE: u32 = 4;
const TOP: u32 = 0xF;

const _: () = {
    assert!(ENDING_HEIGHT <= 4, "`Packed::carry` has cases for at most two riders");
    assert!(MAX_PIECES <= TOP as usize, "a piece's number must fit a nibble");
};

/// A word of nibbles per cell.
#[derive(Clone, Debug)]
pub struct Packed {
    stacks: [u32; Cell::COUNT],
    /// Indexed by piece number, as the nibbles are.
    cells: [Cell; Piece::SLOTS + 1],
}

/// Up to three pieces are counted by comparisons. A caller that only tests for four high is then left
/// with one compare, where counting bits would be on the path of every move.
#[inline]
fn height(stack: u32) -> u8 {
    let has = |pieces: u32| u8::from(stack >> ((pieces - 1) * NIBBLE) != 0);
    if has(4) == 0 {
        has(1) + has(2) + has(3)
    } else {
        (u32::BITS - stack.leading_zeros()).div_ceil(NIBBLE) as u8
    }
}

#[inline]
fn number(piece: Piece) -> u32 {
    piece.index() as u32 + 1
}

/// The stack with the piece of this number on top of it.
#[inline]
fn topped(stack: u32, number: u32) -> u32 {
    stack << NIBBLE | number
}

impl Stacks for Packed {
    fn new(setup: &Setup) -> Self {
        let mut stacks = [0; Cell::COUNT];
        let mut cells = [Cell::default(); Piece::SLOTS + 1];
        for (piece, position) in setup.positions() {
            let stack = &mut stacks[position.cell.index()];
            *stack = topped(*stack, number(piece));
            cells[number(piece) as usize] = position.cell;
        }
        Self { stacks, cells }
    }

    #[inline]
    fn cell_of(&self, piece: Piece) -> Cell {
        self.cells[number(piece) as usize]
    }

    #[inline]
    fn level_of(&self, piece: Piece) -> u8 {
        let mut stack = self.stacks[self.cell_of(piece).index()];
        while stack & TOP != number(piece) && stack != 0 {
            stack >>= NIBBLE;
        }
        height(stack >> NIBBLE)
    }

    #[inline(always)]
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        let from = self.cell_of(piece);
        let (source, target) = (self.stacks[from.index()], self.stacks[to.index()]);
        let mover = number(piece);
        self.cells[mover as usize] = to;

        let (top, second) = (source & TOP, source >> NIBBLE & TOP);
        let is_reversed = order == Order::Reversed;
        let (left, landed) = if top == mover {
            (source >> NIBBLE, topped(target, mover))
        } else if second == mover {
            self.cells[top as usize] = to;
            let block = select_unpredictable(is_reversed, topped(top, mover), topped(mover, top));
            (source >> (2 * NIBBLE), target << (2 * NIBBLE) | block)
        } else {
            // With two riders the block is the whole stack.
            self.cells[top as usize] = to;
            self.cells[second as usize] = to;
            let block = if is_reversed { topped(topped(top, second), mover) } else { source };
            (0, target << (3 * NIBBLE) | block)
        };
        self.stacks[from.index()] = left;
        self.stacks[to.index()] = landed;
        height(landed)
    }
}
