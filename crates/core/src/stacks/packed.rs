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
//! The word has 32 bits because the last move can leave six pieces in it. Most moves are made by
//! the top piece of a stack, so that case comes first.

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

        let top = source & TOP;
        if top == mover {
            let landed = topped(target, mover);
            self.stacks[from.index()] = source >> NIBBLE;
            self.stacks[to.index()] = landed;
            return height(landed);
        }

        // One rider or two: the second nibble is the mover, or the rider in between.
        let second = source >> NIBBLE & TOP;
        self.cells[top as usize] = to;
        self.cells[second as usize] = to;
        let (bits, upside_down) = if second == mover {
            (2 * NIBBLE, topped(top, mover))
        } else {
            (3 * NIBBLE, topped(topped(top, second), mover))
        };
        let block = if order == Order::Reversed { upside_down } else { source & ((1 << bits) - 1) };
        let landed = target << bits | block;
        self.stacks[from.index()] = source >> bits;
        self.stacks[to.index()] = landed;
        height(landed)
    }
}
