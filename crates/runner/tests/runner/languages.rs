//! A plain source in each language, saved as learners save it.

use newgame_testkit::{Folder, PYTHON, program, right_python, solution};

use crate::child::{answers, runner};

#[track_caller]
fn runs(tool: &str, name: &str, source: impl AsRef<[u8]>) {
    if program(&[tool]).is_some() {
        answers(&mut runner(&Folder::new().with(name, source), &[name]));
    }
}

fn cp949(source: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(source).0.into_owned()
}

#[test]
fn c_runs() {
    runs("gcc", "내 풀이.c", solution("right.c"));
}

#[test]
fn cpp_runs() {
    runs("g++", "main.cpp", solution("right.cpp"));
}

#[test]
fn java_in_cp949_runs() {
    runs("javac", "17837.java", cp949(&solution("right.java")));
}

#[test]
fn python_in_cp949_runs() {
    let mended = right_python();
    runs(PYTHON, "random.py", cp949(&format!("# coding: cp949\n이름 = '새로운 게임'\n{mended}")));
}

#[test]
fn python_is_read_in_the_encoding_that_it_declares() {
    // Without the declaration, these two bytes would be taken for one character.
    let check = b"# coding: latin-1\nassert len('\xC3\xA9') == 2\n";
    runs(PYTHON, "main.py", [check, right_python().as_bytes()].concat());
    let wide = format!("\u{FEFF}# coding: cp949\n이름 = 1\n{}", right_python());
    runs(PYTHON, "main.py", wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
}

#[test]
fn javascript_runs() {
    runs("node", "index.js", solution("right.js"));
}

#[test]
fn rust_with_a_byte_order_mark_runs() {
    runs("rustc", "main.rs", format!("\u{FEFF}{}", solution("right.rs")));
}
