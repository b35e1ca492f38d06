//! A stack representation to start from. Change it, then:
//!
//! ```text
//! cargo test                             does it conform?
//! cargo run --release                    how does it rank?
//! cargo run --release -- --lines mine    what does each line cost?
//! cargo run --release -- --help          compare with a saved race, draw it, see machine code
//! ```

use newgame_core::{Cell, Order, Piece, Setup, Stacks};

/// A cell and a level for each piece, and a height for each cell.
pub struct Mine {
    cells: [Cell; Piece::SLOTS],
    levels: [u8; Piece::SLOTS],
    heights: [u8; Cell::COUNT],
}

// The race is another crate, so small methods need `#[inline]`. A turn calls `carry` in ten places,
// where the compiler inlines it only if it must.
impl Stacks for Mine {
    #[inline]
    fn new(setup: &Setup) -> Self {
        // Pieces that the game lacks stay on the default cell, which is off the board.
        let mut stacks = Self {
            cells: [Cell::default(); Piece::SLOTS],
            levels: [0; Piece::SLOTS],
            heights: [0; Cell::COUNT],
        };
        for (piece, position) in setup.positions() {
            stacks.cells[piece.index()] = position.cell;
            stacks.levels[piece.index()] = position.level;
            stacks.heights[position.cell.index()] += 1;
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
        let (from, bottom) = (self.cell_of(piece), self.level_of(piece));
        let (block, base) = (self.heights[from.index()] - bottom, self.heights[to.index()]);
        if block == 1 {
            // Most pieces move alone, and need no search for riders.
            (self.cells[piece.index()], self.levels[piece.index()]) = (to, base);
        } else {
            for (cell, level) in self.cells.iter_mut().zip(&mut self.levels) {
                if *cell == from && *level >= bottom {
                    let place_in_block = match order {
                        Order::Kept => *level - bottom,
                        Order::Reversed => block - 1 - (*level - bottom),
                    };
                    (*cell, *level) = (to, base + place_in_block);
                }
            }
        }
        self.heights[from.index()] = bottom;
        self.heights[to.index()] = base + block;
        base + block
    }
}
