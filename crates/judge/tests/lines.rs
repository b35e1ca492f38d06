//! The first wrong move and the lines behind it, from source to report.

use std::fs;

use newgame_judge::{Options, Report, Submission, judge};
use newgame_locale::Lang;
use newgame_testkit::{Folder, PYTHON, in_repository, program, right_python, solution};
use serde_json::{Value, json};

/// The report on a source with these edits. The judge must leave the file as it was.
fn report_on(file: &str, source: &str, edits: &[(&str, &str)]) -> (Report, Value) {
    let edit = |source: String, &(old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    };
    let source = edits.iter().fold(source.to_owned(), edit);
    let folder = Folder::new().with(file, &source);
    let options = Options { random: 0, ..Options::default() };
    let report = judge(&Submission::Source(folder.path(file)), &options, &|_| {}).unwrap();
    assert_eq!(folder.read(file), source);
    let json = serde_json::from_str(&report.to_json()).unwrap();
    (report, json)
}

fn lines(report: &Value) -> Vec<u64> {
    report["lines"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

fn in_both_languages(report: &Report) -> String {
    let plain = |&lang| report.render(lang, &|_, words| words.to_owned(), &|_| String::new());
    Lang::ALL.iter().map(plain).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_pasted_program_gets_its_line_an_edit_and_its_own_board() {
    let Some(_) = program(&[PYTHON]) else { return };
    let pasted = fs::read_to_string(in_repository("examples/pasted.py")).unwrap();
    let (report, json) = report_on("a.py", &pasted, &[("board[nr][nc] == 1", "board[r][c] == 1")]);
    assert_eq!(lines(&json), [33]);
    assert!(json["lines"][0]["edit"].as_str().unwrap().contains("board[nr][nc] == 1"));
    insta::assert_snapshot!(in_both_languages(&report));

    let replay: Value =
        serde_json::from_str(&report.replay(Lang::English).unwrap().to_json()).unwrap();
    let moves = (json["first_wrong"]["turn"].as_u64().unwrap() - 1) * 4
        + json["first_wrong"]["piece"].as_u64().unwrap();
    let [right, own] = [0, 1].map(|side| replay["sides"][side]["moves"].as_array().unwrap());
    assert_eq!((replay["opensAt"].as_u64(), own.len() as u64), (Some(moves), moves));
    assert_eq!(own.iter().zip(right).position(|(one, other)| one != other), Some(own.len() - 1));
}

#[test]
fn of_two_bugs_the_first_is_suspected_and_then_the_next_is_mended() {
    let Some(_) = program(&["gcc"]) else { return };
    let bugs = [("step[i] *= -1", "step[i] *= 1"), ("<= 1000", "< 1000")];
    let (_, both) = report_on("a.c", &solution("right.c"), &bugs);
    assert_eq!(
        json!([both["first_wrong"]["kind"], both["lines"][0]["edit"]]),
        json!(["move", null])
    );
    assert!(lines(&both).contains(&19) && !lines(&both).contains(&16), "{both}");

    let (_, second) = report_on("a.c", &solution("right.c"), &bugs[1..]);
    assert_eq!(
        second["first_wrong"],
        json!({"kind": "stops", "turn": 999, "piece": 4, "variables": []})
    );
    assert_eq!(second["lines"][0]["edit"], "for (int turn = 1; turn <= 1000; turn++)");
}

#[test]
fn a_statement_that_is_missing_gets_suspects() {
    let Some(_) = program(&["g++"]) else { return };
    let turn = "if (blocked(r + dr[dir[i]], c + dc[dir[i]])) dir[i] ^= 1;\n    int nr = r + dr[dir[i]], nc = c + dc[dir[i]];";
    let unstored = "int d = dir[i];\n    if (blocked(r + dr[d], c + dc[d])) d ^= 1;\n    int nr = r + dr[d], nc = c + dc[d];";
    let stored_late = ("    auto &here", "    dir[i] = d;\n    auto &here");
    let (report, json) =
        report_on("a.cpp", &solution("right.cpp"), &[(turn, unstored), stored_late]);
    assert_eq!(lines(&json)[..2], [21, 19]);
    insta::assert_snapshot!(in_both_languages(&report));
}

#[test]
fn a_program_whose_position_cannot_be_read_is_placed_by_its_answers() {
    let Some(_) = program(&[PYTHON]) else { return };
    let hidden = format!(
        "exec({:?})",
        right_python().replace("block.reverse()", "block.sort(reverse=True)")
    );
    let (_, json) = report_on("a.py", &hidden, &[]);
    assert_eq!(
        json!([json["first_wrong"], json["lines"], json["where"][0]["then"]]),
        json!([null, [], ["red"]])
    );
}
