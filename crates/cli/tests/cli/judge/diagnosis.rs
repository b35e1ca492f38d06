//! A diagnosis through real processes. The judge's own tests have every mistake, as a function.

use newgame_testkit::{Folder, Ran, program, solution};
use serde_json::{Value, json};

use super::support::judge;
use crate::support::BINARY;

/// The report on the C solution with one edit, which must not depend on the number of jobs.
fn report_with(old: &str, new: &str) -> Value {
    let folder = Folder::new().with("a.c", solution("right.c").replace(old, new));
    let [alone, together] =
        ["--jobs=1", "--jobs=5"].map(|jobs| Ran::of(&mut judge(&folder, &[jobs, "a.c"])).json());
    assert_eq!(alone, together);
    alone
}

#[test]
fn a_known_mistake_is_named_on_a_tiny_counterexample() {
    let Some(_) = program(&["gcc"]) else { return };
    let report = report_with("colour[to] == 1", "colour[from] == 1");
    assert_eq!(report["diagnosis"], json!([["reverses-on-leaving-red"]]));
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("4 4\n"), "{report}");
}

#[test]
fn a_commands_hang_is_placed() {
    let Some(gcc) = program(&["gcc"]) else { return };
    let hang = "while (colour[to] == 1) fflush(stdout); if (colour[to] == 2) continue;";
    let folder = Folder::new()
        .with("a.c", solution("right.c").replace("if (colour[to] == 2) continue;", hang));
    assert!(folder.command(gcc).args(["a.c", "-o", "a.exe"]).status().unwrap().success());
    let words = ["judge", "--time-limit=0.5", "--format=json", "--", "./a.exe"];
    let report = Ran::of(folder.command(BINARY).args(words)).json();
    assert_eq!(
        json!([report["verdict"], report["where"][0]["then"]]),
        json!(["time-limit", ["red"]]),
        "{report}"
    );
}
