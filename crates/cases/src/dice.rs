//! Seeded chance that gives the same throws on every platform and in every release.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded source of small random numbers.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// Dice whose throws depend on `seed` alone.
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 17837;
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number below `bound`, or 0 if there is none. For small bounds the bias is negligible.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u32()) * bound as u128) >> u32::BITS) as usize
    }

    /// One of the choices.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<u8>) -> u8 {
        range.start() + self.below(range.len()) as u8
    }
}
