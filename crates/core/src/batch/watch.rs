//! Loop detection in every lane: Brent's method, with a landmark for each game.

use fearless_simd::prelude::*;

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
    pub(super) fn revisited<const K: usize>(&self, lanes: &Lanes<S>) -> u64 {
        let mut changes = S::u8s::splat(self.simd, 0);
        for (then, now) in self.pieces[..K].iter().zip(&lanes.pieces) {
            changes |=
                (then.cell ^ now.cell) | (then.level ^ now.level) | (then.facing ^ now.facing);
        }
        changes.simd_eq(0).to_bitmask()
    }

    /// Moves the landmarks of the lanes in `which` up to the present.
    #[inline(always)]
    pub(super) fn renew(&mut self, lanes: &Lanes<S>, which: u64) {
        let which = S::mask8s::from_bitmask(self.simd, which);
        for (then, now) in self.pieces.iter_mut().zip(&lanes.pieces) {
            then.cell = which.select(now.cell, then.cell);
            then.level = which.select(now.level, then.level);
            then.facing = which.select(now.facing, then.facing);
        }
    }
}
