//! Compilers and interpreters that are missing, broken or hidden behind others.

use newgame_testkit::{Folder, path_with, program, solution};

use crate::child::{answers, outcome, runner};

#[test]
fn a_tool_that_cannot_start_is_not_a_compile_error() {
    for (tool, source) in
        [("javac", "a.java"), ("rustc", "a.rs"), ("g++", "a.cpp"), ("node", "a.js"), ("py", "a.py")]
    {
        for script in ["echo 'no toolchain is set up' >&2; exit 1", "exit 0"] {
            let folder = Folder::new()
                .with(source, "class A { static void main(String[] a) {} }")
                .with_script(tool, script);
            let ran = outcome(runner(&folder, &[source]).env("PATH", folder.path("")));
            let error = ran["error"].as_str().unwrap_or_else(|| panic!("{tool}, {script}: {ran}"));
            assert_eq!(error.contains("| no toolchain"), script != "exit 0", "{ran}");
        }
    }
}

#[test]
fn java_is_taken_from_beside_javac_and_limited_by_its_heap() {
    let Some(_) = program(&["javac"]) else { return };
    let greedy = "class A { public static void main(String[] a) { int[] b = new int[1 << 28]; } }";
    let folder = Folder::new().with("A.java", greedy).with_script("old/java", "exit 1");
    let ran = outcome(runner(&folder, &["A.java"]).env("PATH", path_with([folder.path("old")])));
    assert_eq!(ran["end"], "MemoryLimit");
    let within = Folder::new().with("A.java", greedy.replace("1 << 28", "150 << 20"));
    assert_eq!(outcome(&mut runner(&within, &["A.java"]))["end"], "Normal");
}

/// The script stands in for a compiler without the header: it makes the runner's own come first.
#[test]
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
    let mut command = runner(&folder, &["-std=c++11", "a.cpp"]);
    answers(command.env("PATH", path_with([folder.path("bin")])));
}

/// The script stands in for MinGW 8.1, whose `<filesystem>` does not compile.
#[test]
fn a_header_of_all_headers_that_does_not_compile_is_replaced() {
    let Some(real) = program(&["g++"]) else { return };
    let script = format!(r#"exec '{}' -isystem "$(dirname "$0")" "$@""#, real.display());
    let folder = Folder::new()
        .with("a.cpp", "#include <bits/stdc++.h>\n".to_owned() + &solution("right.c"))
        .with("bin/bits/stdc++.h", "#include <bits/fs_path.h>\n")
        .with("bin/bits/fs_path.h", "#error no match for operator!=\n")
        .with_script("bin/g++", &script);
    answers(runner(&folder, &["a.cpp"]).env("PATH", path_with([folder.path("bin")])));
}
