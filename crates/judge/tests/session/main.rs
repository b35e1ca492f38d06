//! The session, driven by functions: no compiler and no process.

mod checking;
mod driving;
mod languages;
mod mistaken;
mod naming;
mod outside_moves;
mod pages;
mod placing;
mod program;
mod settings;

use std::fmt::Display;

use newgame_core::Rules;
use newgame_judge::{Options, Report, Run, Session, judge_fn};
use newgame_mistakes::Versus;
use serde_json::Value;

/// Only the suite runs, so that no luck with random games plays a part.
fn options(rules: Rules) -> Options {
    Options { rules, random: 0, ..Options::default() }
}

fn judge<A: Display>(solution: impl FnMut(&str) -> A) -> Report {
    judge_fn(solution, &options(Rules::NewGame2))
}

fn judge_runs(run: impl FnMut(&str) -> Run) -> Report {
    judge_runs_under(Rules::NewGame2, run)
}

/// Runs one game at a time, as the playground does.
fn judge_runs_under(rules: Rules, mut run: impl FnMut(&str) -> Run) -> Report {
    let mut session = Session::new(&options(rules));
    while let Some(games) = session.next_games() {
        session.record(&games[0], run(games[0].input()));
    }
    session.report()
}

/// The counterexample, played by the rules and with the mistakes that the report names.
fn versus(report: &Report) -> Versus {
    report.counterexample.as_ref().unwrap().versus(report.rules).unwrap()
}

fn json(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap()
}

fn right(input: &str) -> i64 {
    program::solve(input, &[], 1000)
}
