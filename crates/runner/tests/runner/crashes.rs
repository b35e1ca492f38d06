//! A crash shows its error and the user's own line, under their file's name, in each language.

use newgame_testkit::{Folder, PYTHON, program};
use serde_json::{Value, json};

use crate::child::{outcome, runner};

/// The line that must be found is the one that says `here`.
#[track_caller]
fn assert_found(ran: &Value, name: &str, source: &str, error: &str) {
    let (index, code) = source.lines().enumerate().find(|(_, it)| it.contains("here")).unwrap();
    let crash = &ran["crash"];
    let found = json!([crash["file"], crash["line"], crash["code"]]);
    assert_eq!(found, json!([name, index + 1, code.trim()]), "{ran}");
    assert!(crash["error"].as_str().unwrap_or_default().starts_with(error), "{ran}");
    assert!(!ran.to_string().contains("newgame-"), "a temporary path shows: {ran}");
}

#[track_caller]
fn crashes(tool: &str, name: &str, source: &str, error: &str) {
    if program(&[tool]).is_some() {
        assert_found(
            &outcome(&mut runner(&Folder::new().with(name, source), &[name])),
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
fn python_in_a_module_beside_it() {
    let Some(_) = program(&[PYTHON]) else { return };
    let helper = "\n[][0]  # here\n";
    let folder = Folder::new().with("a.py", "input()\nimport helper").with("helper.py", helper);
    assert_found(&outcome(&mut runner(&folder, &["a.py"])), "helper.py", helper, "IndexError");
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
#[cfg(unix)]
fn cpp_by_its_exception() {
    let source =
        "#include <vector>\nint main() {\n    return std::vector<int>().at(3); // here\n}\n";
    crashes("g++", "a.cpp", source, "std::out_of_range: vector");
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
        let ran = outcome(&mut runner(&Folder::new().with(name, source), &[name]));
        let complaints = ran["complaint"].as_str().unwrap().replace("\", line ", ":");
        assert!(
            complaints.contains(&format!("{name}:2")) && !complaints.contains("newgame-"),
            "{ran}"
        );
    }
}
