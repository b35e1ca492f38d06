//! Python solutions that have their game pasted in.

use std::fs;

use serde_json::json;

use crate::support::{
    BINARY, Folder, PYTHON, Ran, accepted, in_repository, path_with, program, python_folder,
};

const PRINT: &str = "print(\"turns:\", count_turns(k, chess_map, horses))";
const OTHER_PIECES: &str = "[[0, 1, 0], [1, 1, 0], [0, 2, 0], [2, 2, 2]]";

/// A folder with the example, in which each first text is replaced by the second.
fn edited(edits: &[(&str, &str)]) -> Folder {
    let example = fs::read_to_string(in_repository("examples/pasted.py")).unwrap();
    let edit = |source: String, &(old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    };
    Folder::new().with("a.py", edits.iter().fold(example, edit))
}

fn judge(folder: &Folder, words: &[&str]) -> Ran {
    Ran::of(folder.judge(words).env("PATH", path_with(python_folder())))
}

#[test]
fn a_right_function_is_accepted_however_the_file_calls_it() {
    let Some(_) = program(&[PYTHON]) else { return };
    let several = format!(
        "# horses = {OTHER_PIECES}\n{PRINT}\nhorses = {OTHER_PIECES}\n\
         print(f'9 = {{count_turns(k, chess_map, horses)}}')"
    );
    let looping = format!(
        "for count, pieces in [(4, horses), (4, {OTHER_PIECES})]:\n    \
         assert count_turns(count, chess_map, pieces) in (2, 9)"
    );
    let edits: [&[_]; 6] = [
        &[(PRINT, &several[..])],
        &[(PRINT, &looping)],
        &[(
            PRINT,
            "print('start')\nresult = count_turns(4, chess_map, horses)\nprint('%d' % result)",
        )],
        &[
            ("k = 4", "import sys\ninput = sys.stdin.readline\nq, n = 4, 4"),
            ("n = len(board)", "print(n)"),
            ("(k, ", "(q, "),
        ],
        &[("k = 4", "k, FINISH = 4, 4"), (">= 4", ">= FINISH"), ("range(horse_count)", "range(k)")],
        &[
            ("return turn", "assert is_blocked(nr, nc) == False; sys.exit(print(turn))"),
            (PRINT, "import sys\ncount_turns(k, chess_map, horses)\nprint(-1)"),
        ],
    ];
    for edits in edits {
        // The random games have other sizes and counts than the first few of the suite.
        let folder = edited(edits);
        let mut command = folder.command(BINARY);
        command.args(["judge", "--random=6", "--time-limit=60", "--format=json", "a.py"]);
        command.env("NEWGAME_TEST_GAMES", "2").env("PATH", path_with(python_folder()));
        assert_eq!(accepted(&mut command)["pasted"], true);
    }
}

#[test]
fn a_bug_is_named_and_its_lists_can_be_pasted_back() {
    let Some(python) = program(&[PYTHON]) else { return };
    let folder = edited(&[("board[nr][nc] == 1", "board[r][c] == 1")]);
    let report = judge(&folder, &["a.py"]).json();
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
    let folder = edited(&[("n = len(board)", "n = board[99]")]);
    let report = Ran::of(&mut folder.judge_briefly(&["a.py"])).json();
    assert_eq!(report["counterexample"]["line"], 17, "{report}");
}

#[test]
fn an_unclear_file_is_told_what_to_change() {
    let Some(_) = program(&[PYTHON]) else { return };
    let two_functions = format!("{PRINT}\ndef other(): return 2\nprint(other())");
    let two_games = format!("count_turns(k, chess_map, horses)\nhorses = {OTHER_PIECES}");
    let edits: [(&[_], _); 5] = [
        (
            &[(
                "[[0, 0, 0], [0, 1, 0], [0, 2, 0], [2, 2, 2]]",
                "[[1, 1, 1], [1, 2, 1], [1, 3, 1], [3, 3, 3]]",
            )],
            "line 11 may count from 1",
        ),
        (&[("[0, 0, 0, 0]", "[0] * 4")], "only the list in line 11"),
        (&[(PRINT, &two_functions[..])], "line 43 shows the result of a second function"),
        (&[(PRINT, &two_games)], "line 42 starts a second one"),
        (
            &[("k = 4", "a = 4\nb = 4"), ("horse_count", "x"), ("(k, ", "(a, ")],
            "line 3 may be that of the pieces",
        ),
    ];
    for (edits, message) in edits {
        let ran = judge(&edited(edits), &["a.py"]);
        assert!(ran.status == Some(2) && ran.stderr.contains(message), "{ran}");
    }
}
