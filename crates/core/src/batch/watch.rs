//! Proves in every lane that a game never ends, without waiting for its whole state to repeat.
//!
//! Pieces that keep apart go round laps of their own. With laps of 6, 8 and 10 turns the whole state
//! repeats only after 120, but after 10 there is nothing new to see.
//!
//! So from an earlier state, the landmark, each piece has a footprint: a box round the cells that its
//! own moves have led to. A piece that is carried stays in its carrier's, and so pieces whose
//! footprints are not linked by overlaps have not met. A linked group that is back at the landmark,
//! all at once, will repeat that lap inside the same boxes. When every group has been back, each in
//! a turn of its own, no two will ever meet.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use super::lanes::{Pieces, ones_where};
use crate::MAX_PIECES;
use crate::cell::STRIDE;

/// The rounds whose returns fit in a byte.
pub(super) const ROUNDS_KEPT: u64 = 8;
/// How often returns are passed along overlaps. One that still changes in the last pass is not used.
const PASSES: usize = 3;
const COLUMN_BITS: u8 = STRIDE - 1;

/// The least and the greatest cell, for the rows, and the least and the greatest column.
#[derive(Clone, Copy)]
struct Footprint<S: Simd> {
    top: u8x32<S>,
    bottom: u8x32<S>,
    left: u8x32<S>,
    right: u8x32<S>,
}

impl<S: Simd> Footprint<S> {
    #[inline(always)]
    fn is_apart_from(&self, other: &Self) -> mask8x32<S> {
        let top_row = self.top.max(other.top) & !COLUMN_BITS;
        top_row.simd_gt(self.bottom.min(other.bottom))
            | self.left.max(other.left).simd_gt(self.right.min(other.right))
    }
}

/// What one piece has done since the landmark, in every lane.
#[derive(Clone, Copy)]
struct History<S: Simd> {
    landmark: Pieces<S>,
    footprint: Footprint<S>,
    /// A bit for each of the last rounds, set if it then stood as at the landmark.
    returns: u8x32<S>,
    /// Not zero once its whole group has been back.
    has_lapped: u8x32<S>,
}

/// The histories of a vector of games.
pub(super) struct Watch<S: Simd> {
    simd: S,
    pieces: [History<S>; MAX_PIECES],
}

impl<S: Simd> Watch<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = u8x32::splat(simd, 0);
        let history = History {
            landmark: Pieces { cell: zero, depth: zero, facing: zero },
            footprint: Footprint { top: zero, bottom: zero, left: zero, right: zero },
            returns: zero,
            has_lapped: zero,
        };
        Self { simd, pieces: [history; MAX_PIECES] }
    }

    /// Makes the present the landmark, in the lanes of these bits.
    #[inline(always)]
    pub(super) fn restart(&mut self, pieces: &[Pieces<S>], lanes: u32) {
        if lanes == 0 {
            return;
        }
        let mask = mask8x32::from_bitmask(self.simd, lanes.into());
        let kept = ones_where(!mask);
        for (history, now) in self.pieces.iter_mut().zip(pieces) {
            let History { landmark, footprint, returns, has_lapped } = history;
            landmark.cell = mask.select(now.cell, landmark.cell);
            landmark.depth = mask.select(now.depth, landmark.depth);
            landmark.facing = mask.select(now.facing, landmark.facing);
            footprint.top = mask.select(now.cell, footprint.top);
            footprint.bottom = mask.select(now.cell, footprint.bottom);
            footprint.left = mask.select(now.cell & COLUMN_BITS, footprint.left);
            footprint.right = mask.select(now.cell & COLUMN_BITS, footprint.right);
            (*returns, *has_lapped) = (*returns & kept, *has_lapped & kept);
        }
    }

    /// Takes note of where a piece's own move has left it.
    #[inline(always)]
    pub(super) fn visit(&mut self, piece: usize, cell: u8x32<S>) {
        let (it, column) = (&mut self.pieces[piece].footprint, cell & COLUMN_BITS);
        (it.top, it.bottom) = (it.top.min(cell), it.bottom.max(cell));
        (it.left, it.right) = (it.left.min(column), it.right.max(column));
    }

    /// Takes note of the pieces that are back after a round. Returns the lanes in which all are.
    #[inline(always)]
    pub(super) fn end_round(&mut self, pieces: &[Pieces<S>]) -> u64 {
        let mut all_back = mask8x32::splat(self.simd, true);
        for (History { landmark: then, returns, .. }, now) in self.pieces.iter_mut().zip(pieces) {
            let changes =
                (then.cell ^ now.cell) | (then.depth ^ now.depth) | (then.facing ^ now.facing);
            let is_back = changes.simd_eq(0);
            *returns = *returns + *returns - ones_where(is_back);
            all_back &= is_back;
        }
        all_back.to_bitmask()
    }

    /// Returns the lanes in which every group of the first `count` pieces has been back.
    ///
    /// Each piece keeps only the returns that it shares with those it overlaps, so that in the end it
    /// has those of its whole group. A group that has lapped and is then reached by another must lap
    /// again with it, since the newcomer can get no return without.
    #[inline(always)]
    pub(super) fn prove(&mut self, count: usize) -> u64 {
        let (zero, pieces) = (u8x32::splat(self.simd, 0), &mut self.pieces[..count]);
        let mut apart = [[zero; MAX_PIECES]; MAX_PIECES];
        for (one, piece) in pieces.iter().enumerate() {
            for (apart, other) in apart[one].iter_mut().zip(&pieces[..one]) {
                *apart = ones_where(piece.footprint.is_apart_from(&other.footprint));
            }
        }
        let mut unsettled = zero;
        for _ in 0..PASSES {
            unsettled = zero;
            for one in 1..count {
                let mut own = pieces[one].returns;
                for (other, &apart) in pieces[..one].iter_mut().zip(&apart[one]) {
                    let unshared = (own ^ other.returns) & !apart;
                    (own, other.returns) = (own & !unshared, other.returns & !unshared);
                    unsettled |= unshared;
                }
                pieces[one].returns = own;
            }
        }
        let mut all_lapped = mask8x32::splat(self.simd, true);
        for piece in pieces {
            piece.has_lapped |= piece.returns & !unsettled;
            all_lapped &= piece.has_lapped.simd_ne(0);
        }
        all_lapped.to_bitmask()
    }
}
