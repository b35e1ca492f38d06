//! The session, driven by functions: no compiler and no process.

mod driving;
mod languages;
mod placing;
mod program;
mod slips;

use std::fmt::Display;

use newgame_judge::{Options, Report, judge_fn};
use serde_json::Value;

/// Only the suite runs, so that no luck with random games plays a part.
fn options() -> Options {
    let mut options = Options::default();
    options.random = 0;
    options
}

fn judge<A: Display>(solution: impl FnMut(&str) -> A) -> Report {
    judge_fn(solution, &options())
}

fn json(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap()
}

fn right(input: &str) -> i64 {
    program::solve(input, &[], 1000)
}
