//! A fixed loop of a few microseconds, which tells how busy the core is.
//!
//! It is so short that it finds the core free even in a run whose lots never do. So its best time
//! in a run is what the times around each lot are held against.

use std::hint::black_box;
use std::time::Duration;

use super::time;

/// Enough independent sums to fill a core, so that any neighbour on it slows them.
pub(super) fn read() -> Duration {
    time(|| {
        let mut sums = [0_u64; 8];
        for round in 0..2000 {
            sums.iter_mut().for_each(|sum| *sum = black_box(round) ^ (*sum >> 1));
        }
        black_box(sums);
    })
}
