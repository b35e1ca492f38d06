//! A crash shows its error and the user's own line, under their file's name, in each language.

use serde_json::json;

use crate::support::{BINARY, FEW_GAMES, Folder, PYTHON, Ran, path_with, program, python_folder};

/// The line that must be found is the one that says `here`.
#[track_caller]
fn assert_found(ran: &Ran, name: &str, source: &str, error: &str) {
    let report = ran.json();
    let (index, code) = source.lines().enumerate().find(|(_, it)| it.contains("here")).unwrap();
    let failure = &report["counterexample"];
    let found = json!([report["verdict"], failure["file"], failure["line"], failure["code"]]);
    assert_eq!(found, json!(["runtime-error", name, index + 1, code.trim()]), "{ran}");
    assert!(failure["error"].as_str().unwrap_or_default().starts_with(error), "{ran}");
    assert!(!ran.stdout.contains("newgame-"), "a temporary path shows: {ran}");
}

#[track_caller]
fn crashes(tool: &str, name: &str, source: &str, error: &str) {
    if program(&[tool]).is_some() {
        assert_found(
            &Ran::of(&mut Folder::new().with(name, source).judge_briefly(&[name])),
            name,
            source,
            error,
        );
    }
}

#[test]
fn python_in_its_library() {
    let source =
        "import heapq, json\ndef first():\n    json.loads('[')  # here, no MemoryError\nfirst()\n";
    crashes(PYTHON, "내 풀이 (1).py", source, "json.decoder.JSONDecodeError: Expecting value");
}

#[test]
fn python_as_a_command_and_in_words() {
    let Some(_) = program(&[PYTHON]) else { return };
    let folder = Folder::new().with("src/a.py", "input()\n[][0]  # MemoryError\n");
    let mut judge = folder.command(BINARY);
    judge.args(["judge", "--", PYTHON, "src/a.py"]).envs(FEW_GAMES);
    let ran = Ran::of(judge.env("PATH", path_with(python_folder())));
    let shown = "\nThe error\n  | IndexError: list index out of range\n\n\
        It crashes at src/a.py:2\n  | [][0]  # MemoryError\n";
    assert!(
        ran.stdout.starts_with("Runtime error") && ran.stdout.replace('\\', "/").contains(shown),
        "{ran}"
    );
}

#[test]
fn node() {
    let source = "import fs from 'node:fs';\nconst deep = (n) => n ? deep(n - 1) :\n  fs.readFileSync([]); // here\ndeep(20);\n";
    crashes("node", "내 풀이.js", source, "TypeError [ERR_INVALID_ARG_TYPE]");
}

#[test]
fn java() {
    let source = "public class Main {\n  static void deep(int n) { if (n > 0) deep(n - 1);\n    \
        new java.util.ArrayList<Integer>().get(0); } // here\n  \
        public static void main(String[] words) { deep(20); } }\n";
    crashes("javac", "ArrayList.java", source, "java.lang.IndexOutOfBoundsException: Index 0");
}

#[test]
fn rust() {
    let source = "fn main() {\n    dbg!(1);\n    Vec::<u8>::new().pop().unwrap(); // here\n}\n";
    crashes("rustc", "내 풀이.rs", source, "called `Option::unwrap()`");
}

#[cfg(unix)]
const SILENT_C: &str = "int board[12];\nvolatile int far = 1 << 28;\nint main(void) {\n    board[far] = 1; /* here */\n}\n";

#[test]
#[cfg(unix)]
fn c_by_its_sanitizers() {
    crashes("gcc", "내 풀이.c", SILENT_C, "index 268435456 out of bounds");
}

#[test]
fn an_exit_status_after_the_answer_is_no_crash_and_gets_no_line() {
    let Some(_) = program(&["gcc"]) else { return };
    // The sanitizers would stop at the second line, which does the usual build no harm.
    let source = "#include <stdio.h>\nint two[2], at = 2; int main() { volatile int past = two[at];\nputs(\"1\"); return 1; }";
    let report = Ran::of(&mut Folder::new().with("a.c", source).judge_briefly(&["a.c"])).json();
    assert!(
        report["verdict"] == "runtime-error" && report["counterexample"]["line"].is_null(),
        "{report}"
    );
}

#[test]
#[cfg(unix)]
fn cpp_by_its_exception() {
    let source =
        "#include <vector>\nint main() {\n    return std::vector<int>().at(3); // here\n}\n";
    crashes("g++", "a.cpp", source, "std::out_of_range: vector");
}

/// The script stands in for MinGW, which has no sanitizers.
#[test]
#[cfg(target_os = "linux")]
fn c_under_gdb() {
    let (Some(gcc), Some(_)) = (program(&["gcc"]), program(&["gdb"])) else { return };
    let script =
        format!(r#"case "$*" in *-fsanitize=*) exit 1;; esac; exec '{}' "$@""#, gcc.display());
    let folder = Folder::new().with("내 풀이.c", SILENT_C).with_script("bin/gcc", &script);
    let tools = ["as", "ld", "gdb"].map(|name| which::which(name).unwrap());
    for tool in tools {
        std::os::unix::fs::symlink(&tool, folder.path("bin").join(tool.file_name().unwrap()))
            .unwrap();
    }
    let ran = Ran::of(folder.judge_briefly(&["내 풀이.c"]).env("PATH", folder.path("bin")));
    assert_found(&ran, "내 풀이.c", SILENT_C, "");
    assert_eq!(ran.json()["counterexample"].get("error"), None, "no sanitizer spoke");
}

#[test]
fn a_compile_error_is_under_the_files_own_name() {
    for (tool, name, source) in [
        ("gcc", "mine.c", "\nint main(void) { return missing; }"),
        ("javac", "mine.java", "public class Main {\nint a = missing; }"),
        ("node", "mine.js", "\nlet let;"),
        ("rustc", "mine.rs", "\nfn main() { missing }"),
        (PYTHON, "mine.py", "\ndef def"),
    ] {
        let Some(_) = program(&[tool]) else { continue };
        let report = Ran::of(&mut Folder::new().with(name, source).judge_briefly(&[name])).json();
        let complaints = report["compiler_output"].as_str().unwrap().replace("\", line ", ":");
        assert!(
            complaints.contains(&format!("{name}:2")) && !complaints.contains("newgame-"),
            "{report}"
        );
    }
}
