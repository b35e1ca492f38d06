//! Python solutions that have their game pasted in, end to end. The judge's tests have more.

use std::fs;

use newgame_testkit::{Folder, PYTHON, Ran, in_repository, path_with, program, python_folder};
use serde_json::json;

use super::support::judge;

const PRINT: &str = "print(\"turns:\", count_turns(k, chess_map, horses))";

/// A folder with the example, after one edit.
fn edited(old: &str, new: &str) -> Folder {
    let example = fs::read_to_string(in_repository("examples/pasted.py")).unwrap();
    assert!(example.contains(old), "{old}");
    Folder::new().with("a.py", example.replace(old, new))
}

fn judge_python(folder: &Folder, words: &[&str]) -> Ran {
    Ran::of(judge(folder, words).env("PATH", path_with(python_folder())))
}

#[test]
fn a_bug_is_named_and_its_lists_can_be_pasted_back() {
    let Some(python) = program(&[PYTHON]) else { return };
    let folder = edited("board[nr][nc] == 1", "board[r][c] == 1");
    let report = judge_python(&folder, &["a.py"]).json();
    assert_eq!(report["diagnosis"], json!([["reverses-on-leaving-red"]]), "{report}");

    let failure = &report["counterexample"];
    let source = folder
        .read("a.py")
        .replace(PRINT, &format!("{}{PRINT}", failure["lists"].as_str().unwrap()));
    let folder = folder.with("b.py", source);
    let printed = Ran::of(folder.command(python).arg("b.py")).stdout;
    assert_eq!(printed, format!("turns: {}", failure["output"].as_str().unwrap()));
}

#[test]
fn a_crash_names_the_users_own_line() {
    let Some(_) = program(&[PYTHON]) else { return };
    let folder = edited("n = len(board)", "n = board[99]");
    let report = Ran::of(&mut judge(&folder, &["a.py"])).json();
    assert_eq!(report["counterexample"]["line"], 17, "{report}");
}

#[test]
fn an_unclear_file_gets_no_verdict() {
    let Some(_) = program(&[PYTHON]) else { return };
    let ran = judge_python(&edited("[0, 0, 0, 0]", "[0] * 4"), &["a.py"]);
    assert!(ran.status == Some(2) && ran.stderr.contains("only the list in line 11"), "{ran}");
}
