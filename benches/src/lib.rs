//! The benchmarks besides the lab's own race, on the lab's harness.
//!
//! `main.rs` ranks them all for `cargo xtask bench`, and `cargo bench` hands them to criterion.

pub mod filler;
#[cfg(feature = "judge")]
pub mod judging;
pub mod parsing;
#[cfg(feature = "judge")]
pub mod reporting;
pub mod tricks;

use newgame_cases::Workload;
use newgame_core::{Rules, Setup};

const RULES: Rules = Rules::NewGame2;

/// The first `count` games of a workload: the same in every run.
fn games(workload: &Workload, count: usize) -> Vec<Setup> {
    workload.shape.games(1).take(count).collect()
}

/// The manual's Rust code is compiled and run as doctests. They live here because a published
/// crate cannot include files from outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/representations.md")]
#[cfg_attr(feature = "judge", doc = include_str!("../../docs/judge.md"))]
struct Manual;
