//! `linked`: each piece points to its neighbours in the stack.
//!
//! ```text
//! top of (1,1) ──▶ 4 ──▶ 1 ──▶ 3 ──▶ none      each arrow leads to the piece below
//! top of (1,2) ──▶ 2 ──▶ none
//! ```
//!
//! A block is cut out and spliced in by changing two links, whatever its height. Its pieces must
//! still learn their new cell, and the same walk turns the links round on red. A link upwards
//! would never be followed: the cell knows its top, and the walk goes down from there.

use crate::{Cell, MAX_PIECES, Order, Piece, Setup, Stacks};

/// A piece's index, or [`NONE`].
type Link = u8;

/// The floor under every stack. It has a slot of its own, so links need no `Option`.
const NONE: Link = Piece::SLOTS as Link - 1;

const _: () = assert!(MAX_PIECES <= NONE as usize, "the last slot is the floor's, not a piece's");

/// A linked list per cell, threaded through the pieces.
#[derive(Clone, Debug)]
pub struct Linked {
    tops: [Link; Cell::COUNT],
    below: [Link; Piece::SLOTS],
    cells: [Cell; Piece::SLOTS],
}

#[inline]
fn slot(link: Link) -> usize {
    usize::from(link) % Piece::SLOTS
}

impl Linked {
    /// How many pieces there are from `link` down to the floor.
    #[inline]
    fn count_from(&self, mut link: Link) -> u8 {
        let mut count = 0;
        while link != NONE {
            link = self.below[slot(link)];
            count += 1;
        }
        count
    }
}

impl Stacks for Linked {
    fn new(setup: &Setup) -> Self {
        let mut tops = [NONE; Cell::COUNT];
        let mut below = [NONE; Piece::SLOTS];
        let mut cells = [Cell::default(); Piece::SLOTS];
        for (piece, position) in setup.positions() {
            below[piece.index()] = tops[position.cell.index()];
            tops[position.cell.index()] = piece.index() as Link;
            cells[piece.index()] = position.cell;
        }
        Self { tops, below, cells }
    }

    #[inline]
    fn cell_of(&self, piece: Piece) -> Cell {
        self.cells[piece.index()]
    }

    #[inline]
    fn level_of(&self, piece: Piece) -> u8 {
        self.count_from(self.below[piece.index()])
    }

    #[inline(always)]
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        let (from, mover) = (self.cell_of(piece), piece.index() as Link);
        let (top, mut base) = (self.tops[from.index()], self.tops[to.index()]);
        self.tops[from.index()] = self.below[piece.index()];
        let mut height = self.count_from(base) + 1;
        let mut new_top = mover;

        let mut rider = top;
        while rider != mover {
            let next = self.below[slot(rider)];
            self.cells[slot(rider)] = to;
            if order == Order::Reversed {
                self.below[slot(rider)] = base;
                base = rider;
            } else {
                new_top = top;
            }
            height += 1;
            rider = next;
        }
        self.cells[piece.index()] = to;
        self.below[piece.index()] = base;
        self.tops[to.index()] = new_top;
        height
    }
}
