//! The ordered pipeline.

#![cfg(feature = "std")]

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use newgame_core::parallel::in_order;

const JOBS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[test]
fn results_come_in_order_however_long_each_takes() {
    let mut results = Vec::new();
    let work = |n: u64| {
        std::thread::sleep(Duration::from_micros(n * 7919 % 500));
        n
    };
    let flow = in_order(JOBS, 0..200, work, |n| {
        results.push(n);
        ControlFlow::<()>::Continue(())
    });
    assert!(flow.is_continue() && results.into_iter().eq(0..200));
}

#[test]
#[should_panic]
fn a_panic_is_passed_on_instead_of_stalling_the_rest() {
    let _ = in_order(JOBS, 0_u64.., |n| assert!(n != 3, "item 3"), ControlFlow::<()>::Continue);
}
