//! The rules once more, for a vector of games at a time and with no branches.
//!
//! Each piece has a vector of cells, one of levels and one of directions. Byte `n` of every
//! vector belongs to the game in lane `n`:
//!
//! ```text
//!                  lane 0  lane 1  lane 2  …
//! piece 1  cell      0x11    0x3C    0x42
//!          level        0       1       0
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

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::cell::STRIDE;
use crate::{Cell, Colour, Direction, ENDING_HEIGHT, MAX_PIECES, MAX_SIZE};
use crate::{Position, Rules, Setup, State};

/// The lanes of the widest vector.
pub(super) const MAX_LANES: usize = 64;

/// One piece in every lane.
#[derive(Clone, Copy)]
pub(super) struct Pieces<S: Simd> {
    pub(super) cell: S::u8s,
    pub(super) level: S::u8s,
    pub(super) facing: S::u8s,
}

/// A vector of games.
pub(super) struct Lanes<S: Simd> {
    simd: S,
    pub(super) pieces: [Pieces<S>; MAX_PIECES],
    neighbours: [[u8; Cell::COUNT]; MAX_LANES],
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
    pub(super) const COUNT: usize = S::u8s::LEN;

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = S::u8s::splat(simd, 0);
        let pieces = [Pieces { cell: zero, level: zero, facing: zero }; MAX_PIECES];
        Self { simd, pieces, neighbours: [[0; Cell::COUNT]; MAX_LANES] }
    }

    /// Starts a game in a lane. The pieces that it lacks face nowhere, off the board.
    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, setup: &Setup) {
        for piece in &mut self.pieces[setup.starts().len()..] {
            (piece.cell[lane], piece.level[lane], piece.facing[lane]) = (0, 0, 0);
        }
        for (piece, (_, position)) in self.pieces.iter_mut().zip(setup.positions()) {
            piece.cell[lane] = position.cell.to_byte();
            piece.level[lane] = position.level;
            piece.facing[lane] = facing(position.direction);
        }

        let frame = setup.board().frame();
        let first_row = usize::from(STRIDE);
        for cell in first_row..first_row * usize::from(MAX_SIZE + 1) {
            let mut neighbours = 0;
            for direction in Direction::ALL {
                let colour = frame[cell.wrapping_add_signed(direction.offset().into())];
                let blue = if colour == Colour::Blue { facing(direction) } else { 0 };
                let red = if colour == Colour::Red { facing(direction) << 4 } else { 0 };
                neighbours |= blue | red;
            }
            self.neighbours[lane][cell] = neighbours;
        }
    }

    /// Plays a turn of the first `K` pieces, and returns a bit for each lane whose game ended.
    /// Such a lane plays on to the end of the turn, to no effect on the others.
    #[inline(always)]
    pub(super) fn play_turn<const K: usize>(&mut self, rules: Rules) -> u64 {
        let mut tallest = S::u8s::splat(self.simd, 0);
        for mover in 0..K {
            tallest = tallest.max(self.make_move::<K>(mover, rules));
        }
        tallest.simd_ge(ENDING_HEIGHT).to_bitmask()
    }

    /// Moves one piece in every lane, and returns the heights that it lands in, or zero.
    #[inline(always)]
    fn make_move<const K: usize>(&mut self, mover: usize, rules: Rules) -> S::u8s {
        let simd = self.simd;
        let zero = S::u8s::splat(simd, 0);
        let Pieces { cell: from, level, facing: before } = self.pieces[mover];
        let mut around = zero;
        for lane in 0..Self::COUNT {
            around[lane] = self.neighbours[lane][usize::from(self.pieces[mover].cell[lane])];
        }

        let waits = S::mask8s::splat(simd, rules.riders_wait()) & level.simd_ne(0);
        let keeps_on = (around & before).simd_eq(0) | waits;
        let opposite = look_up(simd, by_facing!(|way| facing(way.reversed())), before);
        let now = keeps_on.select(before, opposite);
        self.pieces[mover].facing = now;
        let steps = (!around & now).simd_ne(0) & !waits;
        let to = from + look_up(simd, by_facing!(|way| way.offset() as u8), now);
        let onto_red = (around & look_up(simd, by_facing!(|way| facing(way) << 4), now)).simd_ne(0);

        // Where the piece stays, lift from a cell that nothing is on.
        let source = steps.select(from, S::u8s::splat(simd, u8::MAX));
        let (mut base, mut top) = (zero, zero);
        for other in &self.pieces[..K] {
            base = other.cell.simd_eq(to).select(base + 1, base);
            top = other.cell.simd_eq(source).select(top + 1, top);
        }
        let height = base + top - level;

        // Kept: old - level + base. Reversed: height - 1 - (old - level) = !old + level + height.
        let flip = onto_red.select(!zero, zero);
        let shift = onto_red.select(level + height, base - level);
        for other in &mut self.pieces[..K] {
            let carried = other.cell.simd_eq(source) & other.level.simd_ge(level);
            other.cell = carried.select(to, other.cell);
            other.level = carried.select((other.level ^ flip) + shift, other.level);
        }
        steps.select(height, zero)
    }
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

/// See [`crate::Batch::inspect`].
#[inline(always)]
pub(super) fn inspect<S: Simd>(
    simd: S,
    rules: Rules,
    setup: &Setup,
    turns: u64,
    observe: &mut dyn FnMut(State),
) {
    let (mut lanes, lane, count) = (Lanes::new(simd), Lanes::<S>::COUNT - 1, setup.starts().len());
    lanes.load(lane, setup);
    for mover in (0..turns).flat_map(|_| 0..count) {
        let height = lanes.make_move::<MAX_PIECES>(mover, rules)[lane];
        let positions = lanes.pieces[..count].iter().map(|piece| Position {
            cell: Cell::from_byte(piece.cell[lane]),
            level: piece.level[lane],
            direction: Direction::ALL[piece.facing[lane].trailing_zeros() as usize],
        });
        observe(positions.collect());
        if height >= ENDING_HEIGHT {
            return;
        }
    }
}
