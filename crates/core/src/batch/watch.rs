//! Loop detection in every lane: Brent's method, with earlier states of each game as landmarks.
//!
//! The schedule keeps two sets and moves the older one up. The landmark that stays behind sees a
//! long lap through, where a single one would move just before the lap closed.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use super::lanes::{Lanes, Pieces, WIDTH};
use crate::MAX_PIECES;

/// An earlier state of each game in two vectors.
pub(super) struct Landmarks<S: Simd> {
    simd: S,
    pieces: [[Pieces<S>; MAX_PIECES]; 2],
    /// The lanes whose landmarks must move before the next turn.
    expired: u64,
}

impl<S: Simd> Landmarks<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, [low, high]: &[Lanes<S>; 2]) -> Self {
        Self { simd, pieces: [low.pieces, high.pieces], expired: 0 }
    }

    #[inline(always)]
    pub(super) fn expire(&mut self, lane: usize) {
        self.expired |= 1 << lane;
    }

    /// A bit for each lane whose first `count` pieces are back at its landmark.
    #[inline(always)]
    pub(super) fn revisited(&self, lanes: &[Lanes<S>; 2], count: usize) -> u64 {
        let mut revisited = 0;
        for (half, (landmarks, lanes)) in self.pieces.iter().zip(lanes).enumerate() {
            let mut changes = u8x32::splat(self.simd, 0);
            for (then, now) in landmarks.iter().zip(&lanes.pieces).take(count) {
                changes |=
                    (then.cell ^ now.cell) | (then.depth ^ now.depth) | (then.facing ^ now.facing);
            }
            revisited |= changes.simd_eq(0).to_bitmask() << (half * WIDTH);
        }
        revisited
    }

    /// Moves the expired landmarks up to the present. No game so far has more than `count`
    /// pieces, so the rest are still zero on both sides.
    #[inline(always)]
    pub(super) fn renew(&mut self, lanes: &[Lanes<S>; 2], count: usize) {
        for (landmarks, lanes) in self.pieces.iter_mut().zip(lanes) {
            let expired = mask8x32::from_bitmask(self.simd, self.expired);
            self.expired >>= WIDTH;
            if expired.any_true() {
                for (then, now) in landmarks.iter_mut().zip(&lanes.pieces).take(count) {
                    then.cell = expired.select(now.cell, then.cell);
                    then.depth = expired.select(now.depth, then.depth);
                    then.facing = expired.select(now.facing, then.facing);
                }
            }
        }
    }
}
