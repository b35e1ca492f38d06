//! Each mistake of the catalogue is caught and named, and no other bug is given a name.

use newgame_core::Rules;
use newgame_judge::{Mistake, Report, Verdict};
use serde_json::json;

use crate::json;
use crate::mistaken::{REPORTS, Solution, UNKNOWN};

/// These are known only as mistakes of one branch, so a report names them with their place.
const IN_ONE_BRANCH: [&str; 4] =
    ["no-height-test", "does-not-turn-round", "turns-round-after-step", "skips-move"];

/// With these, no game ends on turn 1001, or the limit has no say in what is printed.
const HIDE_THE_LIMIT: [&str; 11] = [
    "plays-turn-1001",
    "misses-turn-1000",
    "wrong-turn-limit",
    "no-turn-limit",
    "direction-not-stored",
    "moves-alone",
    "ignores-input",
    "reads-test-count",
    "prints-nothing",
    "writes-to-file",
    "varies-between-runs",
];

/// Under the sibling's rules stacks never split, so these change nothing.
const HARMLESS_IN_THE_SIBLING: [&str; 4] =
    ["bottom-only", "checks-at-turn-end", "flips-back-when-stuck", "moves-whole-stack"];

fn ids() -> impl Iterator<Item = &'static str> {
    Mistake::all().iter().map(Mistake::id)
}

#[track_caller]
fn assert_tiny(report: &Report) {
    let setup = &report.counterexample.as_ref().unwrap().setup;
    assert!(setup.board().size() == 4 && setup.starts().len() <= 5, "{report}");
}

#[track_caller]
fn assert_named(report: &Report, id: &str) {
    assert_ne!(report.verdict, Verdict::Accepted, "does mistaken.rs have the mistake `{id}`?");
    if IN_ONE_BRANCH.contains(&id) {
        assert_eq!(json(report)["where"][0]["mistake"], id, "{report}");
    } else {
        assert_eq!(json(report)["diagnosis"], json!([[id]]), "{report}");
    }
}

#[test]
fn each_mistake_is_named_on_a_tiny_counterexample() {
    for (id, report) in &*REPORTS {
        assert_named(report, id);
        assert_tiny(report);
    }
}

#[test]
fn each_mistake_is_named_together_with_turn_1001() {
    for id in ids().filter(|id| !HIDE_THE_LIMIT.contains(id) && !IN_ONE_BRANCH.contains(id)) {
        let report = Solution::with_only(id).and("plays-turn-1001").report();
        assert_eq!(json(&report)["diagnosis"], json!([["plays-turn-1001", id]]), "{report}");
        assert_tiny(&report);
    }
}

#[test]
fn mistakes_are_named_under_the_siblings_rules() {
    for id in ids() {
        let report = Solution::new(Rules::NewGame).and(id).report();
        if HARMLESS_IN_THE_SIBLING.contains(&id) {
            assert_eq!(report.verdict, Verdict::Accepted, "{id}");
        } else {
            assert_named(&report, id);
        }
    }
}

#[test]
fn bugs_in_no_catalogue_are_caught_and_not_named() {
    for (id, _) in UNKNOWN {
        let report = Solution::with_only(id).report();
        assert!(
            report.verdict != Verdict::Accepted && report.diagnosis.is_empty(),
            "{id}: {report}"
        );
    }
}
