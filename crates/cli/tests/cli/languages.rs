//! A plain source in each language, saved as learners save it.

use crate::support::{BINARY, FEW_GAMES, Folder, PYTHON, Ran, program, right_python, solution};

fn judge_source(name: &str, source: impl AsRef<[u8]>, options: &str) -> Ran {
    let folder = Folder::new().with(name, source);
    let mut judge = folder.command(BINARY);
    // The random games come in four shapes. Other tests run the whole suite, in C and in Python.
    judge.args(["judge", "--random", "4", name]).envs(FEW_GAMES);
    Ran::of(judge.args(options.split_whitespace()))
}

#[track_caller]
fn accepts(tool: &str, name: &str, source: impl AsRef<[u8]>) {
    if program(&[tool]).is_some() {
        let ran = judge_source(name, source, "--time-limit 60");
        assert!(ran.stdout.starts_with("Accepted") && ran.stdout.contains("peak memory"), "{ran}");
    }
}

fn cp949(source: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(source).0.into_owned()
}

#[test]
fn c_is_accepted() {
    accepts("gcc", "내 풀이.c", solution("right.c"));
}

#[test]
fn cpp_is_accepted() {
    accepts("g++", "main.cpp", solution("right.cpp"));
}

#[test]
fn java_in_cp949_is_accepted() {
    accepts("javac", "17837.java", cp949(&solution("right.java")));
}

#[test]
fn python_in_cp949_is_accepted() {
    let mended = right_python();
    accepts(
        PYTHON,
        "random.py",
        cp949(&format!("# coding: cp949\n이름 = '새로운 게임'\n{mended}")),
    );
}

#[test]
fn javascript_is_accepted() {
    accepts("node", "index.js", solution("right.js"));
}

#[test]
fn rust_with_a_byte_order_mark_is_accepted() {
    accepts("rustc", "main.rs", format!("\u{FEFF}{}", solution("right.rs")));
}

#[test]
fn a_compile_error_shows_the_complaint() {
    let Some(_) = program(&["rustc"]) else { return };
    let report = judge_source("main.rs", "fn main() { missing() }", "--format json").json();
    assert_eq!((&report["verdict"], report.get("counterexample")), (&"compile-error".into(), None));
    assert!(report["compiler_output"].as_str().unwrap().contains("missing"));
}
