//! The gauge: a fixed loop of a few microseconds, whose time tells how busy the core is.
//!
//! It is so short that, even on a busy machine, some reading in a race meets a free core. A reading
//! just before or after a lot is compared with that best one, to see whether the lot was disturbed.

use std::hint::black_box;
use std::time::Duration;

use super::time;

/// With fewer rounds the clock's own cost would show, and with more no reading might meet a free
/// core.
const ROUNDS: u64 = 2000;

/// Times the loop once. Its eight independent sums use all of a core's units, so that any other
/// thread on the same core slows them.
pub(super) fn read() -> Duration {
    time(|| {
        let mut sums = [0_u64; 8];
        for round in 0..ROUNDS {
            sums.iter_mut().for_each(|sum| *sum = black_box(round) ^ (*sum >> 1));
        }
        black_box(sums);
    })
}
