//! From a source to its report. The runner's own tests have each language and each habit.

use newgame_testkit::{
    Folder, PYTHON, Ran, path_with, program, python_folder, right_python, solution,
};
use serde_json::json;

use super::support::{accepted, judge};
use crate::support::{BINARY, Newgame};

#[test]
fn python_as_a_command_and_in_words() {
    let Some(_) = program(&[PYTHON]) else { return };
    let folder = Folder::new().with("src/a.py", "input()\n[][0]  # MemoryError\n");
    let mut judge = folder.command(BINARY);
    judge.args(["judge", "--", PYTHON, "src/a.py"]);
    let ran = Ran::of(judge.env("PATH", path_with(python_folder())));
    let shown = "\nThe error\n  | IndexError: list index out of range\n\n\
        It crashes at src/a.py:2\n  | [][0]  # MemoryError\n";
    assert!(
        ran.stdout.starts_with("Runtime error") && ran.stdout.replace('\\', "/").contains(shown),
        "{ran}"
    );
}

#[test]
fn an_exit_status_after_the_answer_is_no_crash_and_gets_no_line() {
    let Some(_) = program(&["gcc"]) else { return };
    // The checks stop at the second line, which is another fault.
    let source = "#include <stdio.h>\nint two[2], at = 2; int main() { volatile int past = two[at];\nputs(\"1\"); return 1; }";
    let report = Ran::of(&mut judge(&Folder::new().with("a.c", source), &["a.c"])).json();
    assert!(
        report["verdict"] == "runtime-error" && report["counterexample"]["line"].is_null(),
        "{report}"
    );
}

#[test]
fn a_right_answer_by_luck_is_undefined_behaviour() {
    let Some(_) = program(&["gcc"]) else { return };
    let right = solution("right.c").replace("main", "solve");
    let source = format!(
        "int two[2], at = 2;\n{right}int main() {{ volatile int past = two[at]; return solve(); }}"
    );
    let ran = Ran::of(&mut judge(&Folder::new().with("a.c", &source), &["a.c"]));
    assert_eq!((ran.status, &ran.json()["verdict"]), (Some(1), &json!("undefined-behaviour")));
    // MinGW's checks only trap, so there the line takes gdb.
    assert!(
        cfg!(windows) || ran.json()["counterexample"]["line"] == source.lines().count(),
        "{ran}"
    );
}

#[test]
fn a_compiled_program_that_is_too_slow_for_the_contest_passes_with_a_note() {
    let Some(_) = program(&["gcc"]) else { return };
    let runs = tempfile::tempdir().unwrap();
    let slow_on_the_third_run = r#"FILE *runs = fopen(getenv("RUNS"), "a"); fputc('x', runs);
        if (ftell(runs) == 3) while (clock() < CLOCKS_PER_SEC * 0.7) for (volatile int i = 0; i < 999999; i++);"#;
    let right = solution("right.c").replace("main", "solve");
    let source = format!(
        "#include <stdlib.h>\n#include <time.h>\n{right}int main() {{ {slow_on_the_third_run} return solve(); }}"
    );
    let folder = Folder::new().with("a.c", source);
    let report =
        accepted(judge(&folder, &["--jobs=1", "a.c"]).env("RUNS", runs.path().join("runs")));
    assert!(report["slow_cpu_seconds"].as_f64().unwrap() > 0.5);
}

#[test]
fn a_wrong_program_that_reads_a_file_is_judged_on_its_logic() {
    let Some(_) = program(&[PYTHON]) else { return };
    let source = right_python().replace("range(1, 1001)", "range(1, 1002)");
    let folder =
        Folder::new().with("a.py", format!("import sys\nsys.stdin = open('a.in')\n{source}"));
    let report = Ran::of(&mut judge(&folder, &["a.py"])).json();
    assert_eq!(
        (&report["diagnosis"], &report["input_file"]),
        (&json!([["plays-turn-1001"]]), &json!("a.in"))
    );
}

#[test]
fn a_compile_error_shows_the_complaint() {
    let Some(_) = program(&["rustc"]) else { return };
    let folder = Folder::new().with("main.rs", "fn main() { missing() }");
    let report = Ran::of(&mut judge(&folder, &["main.rs"])).json();
    assert_eq!((&report["verdict"], report.get("counterexample")), (&"compile-error".into(), None));
    assert!(report["compiler_output"].as_str().unwrap().contains("missing"));
}

#[test]
fn what_keeps_the_judge_from_starting_is_named() {
    let sources = ["a.cpp", "my a.kt", "a.swift", "a.rb", "a.xyz", "a.exe"];
    let folder = sources.iter().fold(Folder::new(), |folder, name| folder.with(name, ""));
    let without_tools = |name: &&str| {
        Ran::of(folder.command(BINARY).args(["judge", name]).env("PATH", folder.path("")))
            .to_string()
    };
    insta::assert_snapshot!(sources.iter().chain(&["b.py"]).map(without_tools).collect::<String>());
    let ran = folder.run("judge -- absent");
    assert!(ran.status == Some(2) && ran.stderr.starts_with("error: cannot run `absent`"), "{ran}");
    for words in ["judge --lang ko -- absent", "judge --lang ko b.py"] {
        assert!(folder.run(words).stderr.ends_with(": 그런 파일이 없습니다\n"), "{words}");
    }
}

#[test]
#[cfg(unix)]
fn no_escape_code_in_a_files_name_reaches_the_terminal() {
    let [text, kotlin, rust] = ["txt", "kt", "rs"].map(|end| format!("a\u{1B}]0;title\u{7}.{end}"));
    let folder =
        Folder::new().with(&text, "4 4\n").with(&kotlin, "").with(&rust, "fn main() { panic!() }");
    for words in [
        &["solve", &text][..],
        &["check", &text],
        &["trace", &text, &text],
        &["trace", "--out", &text],
        &["judge", &kotlin],
        &["judge", &rust],
        &["judge", "--", &format!("./{text}")],
        &["judge", "--save", &format!("{text}-saved"), "--", "echo", "7"],
    ] {
        let shown =
            Ran::of(folder.command(BINARY).args(words).env("CLICOLOR_FORCE", "1")).to_string();
        assert!(
            shown.contains("title") && !shown.contains("\u{1B}]") && !shown.contains('\u{7}'),
            "{shown:?}"
        );
    }
}
