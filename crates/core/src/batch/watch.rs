//! Loop detection in every lane: Brent's method, with a landmark for each game.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use super::lanes::{Lanes, Pieces};
use crate::MAX_PIECES;

/// An earlier state of each lane's game.
pub(super) struct Landmarks<S: Simd> {
    simd: S,
    pieces: [Pieces<S>; MAX_PIECES],
}

impl<S: Simd> Landmarks<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, lanes: &Lanes<S>) -> Self {
        Self { simd, pieces: lanes.pieces }
    }

    /// A bit for each lane whose game is back at its landmark.
    #[inline(always)]
    pub(super) fn revisited(&self, lanes: &Lanes<S>, count: usize) -> u64 {
        let mut changes = u8x32::splat(self.simd, 0);
        for (then, now) in self.pieces[..count].iter().zip(&lanes.pieces) {
            changes |=
                (then.cell ^ now.cell) | (then.depth ^ now.depth) | (then.facing ^ now.facing);
        }
        changes.simd_eq(0).to_bitmask()
    }

    /// Moves the landmarks of the lanes in `which` up to the present.
    #[inline(always)]
    pub(super) fn renew(&mut self, lanes: &Lanes<S>, which: u32) {
        if which == 0 {
            return;
        }
        let which = mask8x32::from_bitmask(self.simd, which.into());
        for (then, now) in self.pieces.iter_mut().zip(&lanes.pieces) {
            then.cell = which.select(now.cell, then.cell);
            then.depth = which.select(now.depth, then.depth);
            then.facing = which.select(now.facing, then.facing);
        }
    }
}
