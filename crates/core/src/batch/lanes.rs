//! The rules once more, for a vector of games at a time and with no branches.
//!
//! Each piece has a vector of cells, one of depths (the pieces above it) and one of directions.
//! Byte `n` of every vector belongs to the game in lane `n`:
//!
//! ```text
//!                  lane 0  lane 1  lane 2  …
//! piece 1  cell      0x11    0x3C    0x42
//!          depth        0       1       0
//!          facing    0001    0100    0010      one bit for each direction
//! piece 2  cell      0x12    0x3C    0x77
//! ```
//!
//! Only the board differs in shape from lane to lane, and has to be read a byte at a time. So
//! that one read is enough, each cell's byte describes its four neighbours:
//!
//! ```text
//! 0100 0001      the cell above is red; the one to the right is blue or off the board
//!  red blue      in each nibble, from the high bit: down, up, left, right
//! ```

use core::array;
use core::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x16, u8x32};

use crate::cell::STRIDE;
use crate::{Board, Cell, Colour, Direction, ENDING_HEIGHT, MAX_PIECES, MAX_SIZE, Rules, Setup};

/// The lanes of a vector.
pub(super) const WIDTH: usize = 32;

const _: () =
    assert!(ENDING_HEIGHT <= 4, "`Lanes::carry` restores the depths of at most three pieces");

/// One piece in every lane.
#[derive(Clone, Copy)]
pub(super) struct Pieces<S: Simd> {
    pub(super) cell: u8x32<S>,
    /// How many pieces are above it.
    pub(super) depth: u8x32<S>,
    pub(super) facing: u8x32<S>,
}

/// A vector of games.
pub(super) struct Lanes<S: Simd> {
    pub(super) simd: S,
    pub(super) pieces: [Pieces<S>; MAX_PIECES],
    neighbours: [[u8; Cell::COUNT]; WIDTH],
}

const fn facing(direction: Direction) -> u8 {
    1 << direction.index()
}

/// A table with an entry for each direction's bit. A piece that faces nowhere finds zero.
macro_rules! by_facing {
    (|$direction:ident| $entry:expr) => {
        const {
            let mut table = [0; 16];
            let mut index = 0;
            while index < Direction::ALL.len() {
                let $direction = Direction::ALL[index];
                table[facing($direction) as usize] = $entry;
                index += 1;
            }
            table
        }
    };
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = u8x32::splat(simd, 0);
        let pieces = [Pieces { cell: zero, depth: zero, facing: zero }; MAX_PIECES];
        Self { simd, pieces, neighbours: [[0; Cell::COUNT]; WIDTH] }
    }

    /// Starts a game in a lane.
    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, setup: &Setup) {
        self.load_pieces(lane, setup);
        self.load_board(lane, setup.board());
    }

    /// The pieces that the game lacks face nowhere, off the board.
    #[inline(always)]
    fn load_pieces(&mut self, lane: usize, setup: &Setup) {
        for piece in &mut self.pieces[setup.starts().len()..] {
            (piece.cell[lane], piece.depth[lane], piece.facing[lane]) = (0, 0, 0);
        }
        for (piece, start) in self.pieces.iter_mut().zip(setup.starts()) {
            piece.cell[lane] = start.cell.to_byte();
            piece.depth[lane] = 0;
            piece.facing[lane] = facing(start.direction);
        }
        // Only games that the contest forbids start with stacks.
        if !setup.is_legal() {
            for (piece, position) in setup.positions() {
                let height =
                    setup.starts().iter().filter(|start| start.cell == position.cell).count();
                self.pieces[piece.index()].depth[lane] = height as u8 - 1 - position.level;
            }
        }
    }

    /// Works out each cell's neighbours, two rows at a time.
    #[inline(always)]
    fn load_board(&mut self, lane: usize, board: &Board) {
        let simd = self.simd;
        let colours = board.unpacked().map(|colour| colour as u8);
        let stride = usize::from(STRIDE);
        for pair in 0..usize::from(board.size().min(MAX_SIZE)).div_ceil(2) {
            let two_rows = stride + pair * WIDTH;
            let mut neighbours = u8x32::splat(simd, 0);
            for way in Direction::ALL {
                let next = two_rows.wrapping_add_signed(way.offset().into());
                let mut bits = [0; 16];
                bits[Colour::Red.index()] = facing(way) << 4;
                bits[Colour::Blue.index()] = facing(way);
                neighbours |=
                    look_up(simd, bits, u8x32::from_slice(simd, &colours[next..][..WIDTH]));
            }
            neighbours.store_slice(&mut self.neighbours[lane][two_rows..][..WIDTH]);
        }
    }

    /// Reads the board around the piece that moves next.
    #[inline(always)]
    pub(super) fn look_around(&self, mover: usize) -> u8x32<S> {
        // Left to itself the compiler picks these bytes out of a register, which is slower.
        let cells: &[u8; WIDTH] = black_box(&self.pieces[mover].cell);
        let bytes: [u8; WIDTH] =
            array::from_fn(|lane| self.neighbours[lane][usize::from(cells[lane])]);
        u8x32::from_slice(self.simd, &bytes)
    }

    /// Moves one of the first `count` pieces in every lane, given what is `around` it.
    /// Returns the greatest depth that it leaves.
    #[inline(always)]
    pub(super) fn make_move(
        &mut self,
        mover: usize,
        around: u8x32<S>,
        count: usize,
        rules: Rules,
    ) -> u8x32<S> {
        let simd = self.simd;
        let Pieces { cell: from, depth, facing: before } = self.pieces[mover];

        // A piece that waits faces nowhere for this move.
        let mut active = before;
        match rules {
            Rules::NewGame2 => {}
            Rules::NewGame => {
                for other in &self.pieces[..count] {
                    let is_below = other.cell.simd_eq(from) & other.depth.simd_gt(depth);
                    active = only_where(!is_below, active);
                }
            }
        }
        let axis = look_up(simd, by_facing!(|way| facing(way) | facing(way.reversed())), active);
        let turn = only_where((around & active).simd_ne(0), axis);
        self.pieces[mover].facing = before ^ turn;
        let step = (active ^ turn) & !around;
        let onto_white =
            (around & look_up(simd, by_facing!(|way| facing(way) << 4), step)).simd_eq(0);
        let to = from + look_up(simd, by_facing!(|way| way.offset() as u8), step);
        let block = only_where(step.simd_ne(0), depth + 1);
        self.carry(count, from, to, block, onto_white)
    }

    /// Moves the top `block` pieces of `from` onto `to`, in one pass over the pieces.
    ///
    /// Everything on `to` gets deeper by the block's height, and everything on `from` shallower.
    /// That takes just the carried pieces below zero, and an exclusive or brings them back:
    ///
    /// ```text
    /// depth on `from`     0   1   2      a block of two leaves
    /// less 2             -2  -1   0
    /// on white, xor -2    0   1          as they were
    /// on red, xor -1      1   0          upside down
    /// ```
    ///
    /// No exclusive or undoes the subtraction of 3. But a block of three leaves nothing behind,
    /// so on white it can subtract 4.
    #[inline(always)]
    fn carry(
        &mut self,
        count: usize,
        from: u8x32<S>,
        to: u8x32<S>,
        block: u8x32<S>,
        onto_white: mask8x32<S>,
    ) -> u8x32<S> {
        let zero = u8x32::splat(self.simd, 0);
        let rise = zero - (block + only_where(onto_white & block.simd_eq(3), zero + 1));
        let restore = onto_white.select(rise, !zero);
        let mut deepest = zero;
        for piece in &mut self.pieces[..count] {
            let depth = piece.depth
                + only_where(piece.cell.simd_eq(to), block)
                + only_where(piece.cell.simd_eq(from), rise);
            piece.cell = depth.cast_signed().simd_lt(0).select(to, piece.cell);
            // As unsigned bytes, whichever of the two is negative is the larger.
            piece.depth = depth.min(depth ^ restore);
            deepest = deepest.max(piece.depth);
        }
        deepest
    }
}

#[inline(always)]
fn only_where<S: Simd>(mask: mask8x32<S>, values: u8x32<S>) -> u8x32<S> {
    ones_where(mask) & values
}

#[inline(always)]
pub(super) fn ones_where<S: Simd>(mask: mask8x32<S>) -> u8x32<S> {
    mask.to_vector().cast_unsigned()
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: u8x32<S>) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

#[cfg(test)]
mod tests;
