//! Catching and naming mistakes, in a stand-alone program that has them.

use newgame_judge::Mistake;
use serde_json::{Value, json};

use crate::support::{Folder, Ran, program, solution};

/// With these, no game ends on turn 1001, or the limit has no say in what is printed.
const HIDE_THE_LIMIT: [&str; 6] = [
    "plays-turn-1001",
    "misses-turn-1000",
    "wrong-turn-limit",
    "ignores-input",
    "direction-not-stored",
    "moves-alone",
];

struct Flawed(Folder);

impl Flawed {
    fn build() -> Option<Self> {
        let folder = Folder::new().with("flawed.cpp", solution("flawed.cpp"));
        let built =
            Ran::of(folder.command(program(&["g++"])?).args(["-O1", "flawed.cpp", "-o", "flawed"]));
        assert_eq!(built.status, Some(0), "{built}");
        Some(Self(folder))
    }

    /// Only the suite runs, so that no luck with random games plays a part.
    fn judge(&self, options: &str, flaws: &str) -> Value {
        self.0
            .run(&format!(
                "judge --random 0 --time-limit 60 --format json {options} -- ./flawed {flaws}"
            ))
            .json()
    }
}

fn mistakes() -> impl Iterator<Item = &'static str> {
    let source = solution("flawed.cpp");
    Mistake::all()
        .iter()
        .map(Mistake::id)
        .filter(move |id| source.contains(&format!("HAS(\"{id}\")")))
}

#[track_caller]
fn assert_tiny(report: &Value) {
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input.starts_with("4 4\n") || input.starts_with("4 5\n"), "{report}");
}

#[test]
fn each_mistake_is_named_on_a_tiny_counterexample() {
    let Some(flawed) = Flawed::build() else { return };
    for id in mistakes() {
        let report = flawed.judge("", id);
        assert_eq!(report["diagnosis"], json!([[id]]));
        assert_tiny(&report);
    }
}

#[test]
fn each_mistake_is_named_together_with_turn_1001() {
    let Some(flawed) = Flawed::build() else { return };
    for id in mistakes().filter(|id| !HIDE_THE_LIMIT.contains(id)) {
        let report = flawed.judge("", &format!("{id} plays-turn-1001"));
        assert_eq!(report["diagnosis"], json!([["plays-turn-1001", id]]));
        assert_tiny(&report);
    }
}

#[test]
fn mistakes_are_named_under_the_siblings_rules() {
    let Some(flawed) = Flawed::build() else { return };
    let judge = |flaws: &str| flawed.judge("--rules new-game", flaws);
    assert_eq!(judge("")["diagnosis"], json!([["any-piece-moves"]]));
    // Where stacks never split, these change nothing.
    let harmless =
        ["bottom-only", "checks-at-turn-end", "flips-back-when-stuck", "moves-whole-stack"];
    for id in mistakes() {
        let report = judge(&format!("bottom-only {id}"));
        if harmless.contains(&id) {
            assert_eq!(report["verdict"], "accepted", "{id}");
        } else {
            assert_eq!(report["diagnosis"], json!([[id]]));
        }
    }
}

#[test]
fn bugs_in_no_catalogue_are_caught_and_not_named() {
    let Some(flawed) = Flawed::build() else { return };
    let source = solution("flawed.cpp");
    let mut bugs: Vec<_> =
        source.split("HAS(\"").filter_map(|rest| rest.split('"').next()).collect();
    bugs.retain(|name| name.starts_with("new-"));
    bugs.dedup();
    assert!(bugs.len() >= 10);
    for bug in bugs {
        let report = flawed.judge("", bug);
        assert!(
            report["verdict"] != "accepted" && report["diagnosis"] == json!([]),
            "{bug}: {report}"
        );
    }
}

#[test]
fn the_report_does_not_depend_on_the_jobs() {
    let Some(flawed) = Flawed::build() else { return };
    for flaws in ["reverses-when-stuck", "new-tenth-piece-never-turns"] {
        assert_eq!(flawed.judge("--jobs 1", flaws), flawed.judge("--jobs 5", flaws));
    }
}
