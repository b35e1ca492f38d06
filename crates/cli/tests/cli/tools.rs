//! Compilers and interpreters that are missing, broken or hidden behind others.

use crate::support::{BINARY, Folder, Ran};
#[cfg(unix)]
use crate::support::{accepted, path_with, program, solution};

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
fn a_tool_that_cannot_start_is_not_a_compile_error() {
    for (tool, source) in
        [("javac", "a.java"), ("rustc", "a.rs"), ("g++", "a.cpp"), ("node", "a.js"), ("py", "a.py")]
    {
        for script in ["echo 'no toolchain is set up' >&2; exit 1", "exit 0"] {
            let folder = Folder::new()
                .with(source, "class A { static void main(String[] a) {} }")
                .with_script(tool, script);
            let ran = Ran::of(folder.judge_briefly(&[source]).env("PATH", folder.path("")));
            assert!(ran.status == Some(2) && ran.stdout.is_empty(), "{tool}, {script}: {ran}");
            assert_eq!(ran.stderr.contains("| no toolchain"), script != "exit 0", "{ran}");
        }
    }
}

#[test]
#[cfg(unix)]
fn java_is_taken_from_beside_javac_and_limited_by_its_heap() {
    let Some(_) = program(&["javac"]) else { return };
    let greedy = "class A { public static void main(String[] a) { int[] b = new int[1 << 28]; } }";
    let folder = Folder::new().with("A.java", greedy).with_script("old/java", "exit 1");
    let ran =
        Ran::of(folder.judge_briefly(&["A.java"]).env("PATH", path_with([folder.path("old")])));
    assert_eq!(ran.json()["verdict"], "memory-limit");
}

/// The script stands in for a compiler without the header: it makes the judge's own come first.
#[test]
#[cfg(unix)]
fn the_header_of_all_headers_is_supplied() {
    let Some(real) = program(&["g++"]) else { return };
    let script = format!(
        r#"for word; do shift; [ "$word" = -idirafter ] && word=-I; set -- "$@" "$word"; done; exec '{}' "$@""#,
        real.display()
    );
    // Only GCC's own includes <scoped_allocator>.
    let top = "#include <bits/stdc++.h>\n#ifdef _SCOPED_ALLOCATOR\n#error\n#endif\nstd::deque<std::set<int>> a;\n";
    let folder = Folder::new()
        .with("a.cpp", top.to_owned() + &solution("right.c"))
        .with_script("bin/g++", &script);
    let mut judge = folder.judge_briefly(&["--compiler-flag=-std=c++11", "a.cpp"]);
    accepted(judge.env("PATH", path_with([folder.path("bin")])));
}

/// The script stands in for MinGW 8.1, whose `<filesystem>` does not compile.
#[test]
#[cfg(unix)]
fn a_header_of_all_headers_that_does_not_compile_is_replaced() {
    let Some(real) = program(&["g++"]) else { return };
    let script = format!(r#"exec '{}' -isystem "$(dirname "$0")" "$@""#, real.display());
    let folder = Folder::new()
        .with("a.cpp", "#include <bits/stdc++.h>\n".to_owned() + &solution("right.c"))
        .with("bin/bits/stdc++.h", "#include <bits/fs_path.h>\n")
        .with("bin/bits/fs_path.h", "#error no match for operator!=\n")
        .with_script("bin/g++", &script);
    accepted(folder.judge_briefly(&["a.cpp"]).env("PATH", path_with([folder.path("bin")])));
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
