//! Right programs, with the habits that the contest allowed and those of their authors' machines.

use std::fs;

use newgame_testkit::{EXAMPLE, Folder, PYTHON, Ran, program, right_python, solution};
use serde_json::Value;

use crate::child::{answers, outcome, runner};

/// A C or C++ source that does `prelude`, and then solves the game through a header beside it.
fn c_folder(name: &str, top: &str, prelude: &str) -> Folder {
    let main =
        format!("{top}\n#include \"solve.h\"\nint main() {{ {prelude}\nreturn solve(); }}\n");
    Folder::new().with("solve.h", solution("right.c").replace("main", "solve")).with(name, main)
}

fn python_after(prelude: &str) -> Folder {
    Folder::new().with("main.py", format!("import os, pathlib, sys\n{prelude}\n{}", right_python()))
}

#[test]
fn cpp_has_the_contests_macros_stack_and_leniency() {
    let Some(_) = program(&["g++"]) else { return };
    let top = "#if !defined BOJ || !defined ONLINE_JUDGE\n#error\n#endif\n#include <bits/stdc++.h>";
    let prelude = "volatile char history[20 << 20]; history[0] = -1;
        register long one = 1; int narrowed[] = {one};
        if (history[0] + narrowed[0]) return 1;";
    let ran = answers(&mut runner(&c_folder("a.cpp", top, prelude), &["a.cpp"]));
    assert_eq!(ran["input_file"], Value::Null);
}

#[test]
fn gccs_habits_build_under_gcc() {
    let Some(_) = program(&["g++"]) else { return };
    answers(&mut runner(&Folder::new().with("a.cpp", solution("gcc-habits.cpp")), &["a.cpp"]));
}

/// On a Mac, `g++` is Clang with libc++.
#[test]
#[cfg(unix)]
fn gccs_habits_build_under_clang_and_an_error_keeps_its_line() {
    let Some(clang) = program(&["clang++-19", "clang++"]) else { return };
    let right = solution("gcc-habits.cpp");
    let folder = Folder::new()
        .with_script("bin/g++", &format!(r#"exec '{}' -stdlib=libc++ "$@""#, clang.display()))
        .with("right.cpp", &right)
        .with(
            "typo.cpp",
            "#include <cstdio>\nint main() {\n    int a[getchar()] = {0};\n    return b;\n}\n",
        );
    let with_clang = |name| {
        let mut command = runner(&folder, &[name]);
        command.env("PATH", newgame_testkit::path_with([folder.path("bin")]));
        command
    };
    answers(&mut with_clang("right.cpp"));
    let complaints = outcome(&mut with_clang("typo.cpp"))["complaint"].to_string();
    assert!(complaints.starts_with("\"./typo.cpp:4:12: error: use of undeclared"), "{complaints}");
}

#[test]
fn a_flag_chooses_another_standard() {
    let Some(_) = program(&["g++"]) else { return };
    let folder = c_folder("a.cpp", "static_assert(__cplusplus > 201703L);", "");
    assert!(outcome(&mut runner(&folder, &["a.cpp"]))["complaint"].is_string());
    answers(&mut runner(&folder, &["-std=c++20", "a.cpp"]));
    let mistyped = outcome(&mut runner(&folder, &["-std=c++2", "a.cpp"]));
    assert!(mistyped["error"].as_str().unwrap().contains("-std=c++2"), "{mistyped}");
}

#[test]
#[cfg(unix)]
fn standard_input_is_a_file_and_to_map_it_counts_as_reading_it() {
    let Some(_) = program(&[PYTHON]) else { return };
    for reading in [
        "mmap.mmap(0, 0, prot=mmap.PROT_READ).read()",
        "os.read(0, os.fstat(0).st_size)",
        "os.read(0, 9) and os.lseek(0, 0, 0) or os.read(0, 9999)",
    ] {
        let prelude = format!(
            "import io, mmap\nassert not os.listdir()\nsys.stdin = io.StringIO(({reading}).decode())"
        );
        answers(&mut runner(&python_after(&prelude), &["main.py"]));
    }
}

#[test]
fn c_gets_its_input_file_though_it_never_says_that_it_is_missing() {
    let Some(_) = program(&["gcc"]) else { return };
    let built_at_run_time =
        r#"char name[20]; sprintf(name, "sample%d.txt", 2); freopen(name, "r", stdin);"#;
    for (prelude, name) in [
        (r#"freopen("res/data", "r", stdin);"#, "res/data"),
        ("\n#define NAME \"res/game\"\nfreopen(NAME, \"r\", stdin);", "res/game"),
        (r#"freopen(__FILE__ ".in", "r", stdin);"#, "a.c.in"),
        (built_at_run_time, "sample2.txt"),
    ] {
        let folder =
            c_folder("a.c", "", prelude).with("a.c.in", EXAMPLE).with("sample2.txt", EXAMPLE);
        assert_eq!(answers(&mut runner(&folder, &["a.c"]))["input_file"], name);
        assert_eq!(folder.read("sample2.txt"), EXAMPLE);
    }
}

#[test]
fn a_built_program_gets_its_input_file_too() {
    let Some(gcc) = program(&["gcc"]) else { return };
    let folder = c_folder("a.c", "", r#"freopen("data/17837.in", "r", stdin);"#);
    Ran::of(folder.command(gcc).args(["a.c", "-o", "a.exe"]));
    assert_eq!(answers(&mut runner(&folder, &["--", "a.exe"]))["input_file"], "data/17837.in");
}

#[test]
fn python_gets_its_input_file_however_it_names_it() {
    let Some(_) = program(&[PYTHON]) else { return };
    for (path, name) in [
        ("'../입력 예제'", "../입력 예제"),
        ("os.path.join(sys.path[0], 'input', f'{17000 + 837}.txt')", "input/17837.txt"),
        ("pathlib.Path(__file__).resolve().parent.parent / 'data' / 'in'", "../data/in"),
    ] {
        let ran =
            answers(&mut runner(&python_after(&format!("sys.stdin = open({path})")), &["main.py"]));
        assert_eq!(ran["input_file"], name);
    }
}

#[test]
fn a_file_that_the_contest_would_not_miss_brings_no_warning() {
    let Some(_) = program(&[PYTHON]) else { return };
    for prelude in [
        "if os.path.exists('input.txt'): sys.exit('at home')",
        "sys.stdin = open('./dev/stdin')",
        // It stands in for a system other than Linux.
        "sys.stdin = open('/dev/stdin' if sys.platform == 'the contest' else 'sample.txt')",
    ] {
        let ran = answers(&mut runner(&python_after(prelude), &["main.py"]));
        assert_eq!(ran["input_file"], Value::Null, "{prelude}");
    }
}

#[test]
fn a_file_at_an_absolute_path_is_an_error_and_no_run() {
    let (Some(_), Some(_)) = (program(&["gcc"]), program(&[PYTHON])) else { return };
    let users = tempfile::tempdir().unwrap();
    let sample = users.path().join("sample").display().to_string().replace('\\', "/");
    fs::write(&sample, EXAMPLE).unwrap();
    let c = |prelude: &str| (c_folder("a.c", "", prelude), "a.c");
    let python = |prelude: &str| (python_after(prelude), "main.py");
    for ((folder, source), path) in [
        (c(r#"freopen("Q:\\work\\input.txt", "r", stdin);"#), r"Q:\work\input.txt"),
        (c(&format!(r#"freopen("{sample}", "r", stdin);"#)), "/sample"),
        (c(r#"freopen("/no/folder/out.txt", "w", stdout);"#), "/no/folder/out.txt"),
        (
            python(
                "sys.stdin = open(os.sep.join(['', 'no', 'folder', 'in']).replace(os.sep, '/'))",
            ),
            "/no/folder/in",
        ),
        (python(&format!("sys.stdin = open('{sample}')")), "/sample"),
    ] {
        let ran = outcome(&mut runner(&folder, &[source]));
        assert!(ran["error"].as_str().is_some_and(|it| it.contains(path)), "{path}: {ran}");
    }
    for (folder, source) in [
        c(
            "\n#ifdef LOCAL\nfreopen(\"C:/out.txt\", \"w\", stdout);\n#endif\nreturn getchar() == 0;",
        ),
        python("# sys.stdin = open('C:/input.txt')\nexit()"),
        python("sys.path.append('/no/folder')\nimport missing"),
        python("if os.path.exists('/no/folder/in'): sys.stdin = open('/no/folder/in')"),
    ] {
        let ran = outcome(&mut runner(&folder, &[source]));
        assert!(ran["end"].is_string(), "{ran}");
    }
}

#[test]
fn so_is_a_file_beside_a_script_that_runs_as_a_command() {
    let Some(_) = program(&[PYTHON]) else { return };
    let script = || python_after("sys.stdin = open(os.path.dirname(__file__) + '/sample.txt')");
    for folder in [script(), script().with("sample.txt", EXAMPLE)] {
        let ran = outcome(&mut runner(&folder, &["--", PYTHON, "main.py"]));
        assert!(ran["error"].as_str().is_some_and(|it| it.contains("sample.txt")), "{ran}");
    }
}

#[test]
fn every_run_starts_in_an_empty_folder() {
    let Some(_) = program(&[PYTHON]) else { return };
    let prelude = "assert not os.listdir()\nopen('mark', 'x')\nopen(__file__ + '.mark', 'x')
open('../../../up', 'x')\nfor name in 'PWD', 'TMPDIR': open(f'{os.environ[name]}/{name}', 'x')";
    let folder = python_after(prelude);
    answers(
        runner(&folder, &["main.py"]).env("PWD", folder.path("")).env("TMPDIR", folder.path("")),
    );
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn python_has_just_the_depth_of_recursion_that_it_asks_for() {
    let Some(_) = program(&[PYTHON]) else { return };
    // By itself, Python lets the script and 49 calls take 50 levels.
    let prelude = |calls| {
        format!(
            "import sys\nsys.setrecursionlimit(50)\ndown = lambda n: n and down(n - 1)\ndown({calls} - 1)\nsys.setrecursionlimit(2**31 - 1)\n"
        )
    };
    answers(&mut runner(&python_after(&prelude(49)), &["main.py"]));
    assert_eq!(outcome(&mut runner(&python_after(&prelude(50)), &["main.py"]))["end"], "Status(1)");
}

#[test]
fn python_imports_what_is_beside_it_but_its_own_modules_first() {
    let Some(_) = program(&[PYTHON]) else { return };
    let main = "import heapq\nif __name__ == '__main__':\n    import solution\nexit()\nprint('no')";
    let folder = Folder::new().with("src/a.py", main).with("src/solution.py", right_python());
    let folder = folder.with("src/heapq.py", "print('an exercise')");
    let settings = [("PYTHONINSPECT", "1"), ("PYTHONIOENCODING", "utf-16"), ("LC_ALL", "C")];
    answers(runner(&folder, &["src/a.py"]).envs(settings).env_remove("PYTHONDONTWRITEBYTECODE"));
    assert_eq!(fs::read_dir(folder.path("src")).unwrap().count(), 3, "nothing is left there");
}

#[test]
fn an_imported_module_reads_and_writes_beside_a_copy_of_itself() {
    let python = "import os, sys\nhere = os.path.dirname(os.path.abspath(__file__))\n\
        open(here + '/output.txt', 'w')\nsys.stdin = open(here + '/sample.txt')";
    let common_js = "require('fs').writeFileSync(__dirname + '/output.txt', '');";
    let module =
        "import fs from 'fs'; fs.writeFileSync(new URL('output.txt', import.meta.url), '');";
    let javascript = solution("right.js");
    let as_a_module = javascript.replace(r#"require("fs")"#, r#"(await import("fs"))"#);
    for (tool, main, imports, helper, code) in [
        (PYTHON, "a.py", format!("import helper\n{}", right_python()), "helper.py", python),
        (PYTHON, "a.py", format!("from lib import io\n{}", right_python()), "lib/io.py", python),
        (PYTHON, "a.py", format!("import lib\n{}", right_python()), "lib/__init__.py", python),
        ("node", "a.js", format!("require('./first');\n{javascript}"), "lib/index.js", common_js),
        ("node", "a.mjs", format!("import './io.mjs';\n{as_a_module}"), "io.mjs", module),
    ] {
        let Some(_) = program(&[tool]) else { continue };
        let folder = Folder::new().with(main, imports).with(helper, code);
        let folder = folder.with("first.js", "require('./lib');");
        let folder = folder.with("output.txt", "mine").with("lib/output.txt", "mine");
        answers(runner(&folder, &[main]).env("PYTHONPATH", folder.path("")));
        assert_eq!(folder.read("output.txt") + &folder.read("lib/output.txt"), "minemine");
    }
}

#[test]
fn importing_a_path_harms_no_file() {
    let Some(_) = program(&[PYTHON]) else { return };
    // A dot in the path would be taken for that of a package.
    let users = tempfile::Builder::new().prefix("own").tempdir().unwrap();
    fs::write(users.path().join("helper.py"), "mine = 1").unwrap();
    let prelude = format!("__import__({:?})", users.path().join("helper"));
    assert_eq!(outcome(&mut runner(&python_after(&prelude), &["main.py"]))["end"], "Status(1)");
    assert_eq!(fs::read_to_string(users.path().join("helper.py")).unwrap(), "mine = 1");
}

#[test]
fn node_has_its_modules_its_file_and_the_contests_stack() {
    let Some(_) = program(&["node"]) else { return };
    let main = solution("right.js")
        .replace(r#""/dev/stdin""#, r#"__dirname + "/in/" + require("./lib/name")"#);
    let deep = "const depth = (n) => n && 1 + depth(n - 1);\ndepth(40000);\n";
    let folder = Folder::new().with("it's/a.js", deep.to_owned() + &main);
    let folder = folder.with("it's/lib/name.js", "module.exports = 'sample.txt';");
    let settings = [("FORCE_COLOR", "1"), ("NODE_OPTIONS", "--require=absent")];
    assert_eq!(
        answers(runner(&folder, &["it's/a.js"]).envs(settings))["input_file"],
        "in/sample.txt"
    );
}

#[test]
fn an_mjs_file_is_a_module_with_no_import_line() {
    let Some(_) = program(&["node"]) else { return };
    let main = solution("right.js").replace(r#"require("fs")"#, r#"(await import("./files.mjs"))"#);
    let folder =
        Folder::new().with("#1/a.mjs", main).with("#1/files.mjs", "export * from 'node:fs';");
    assert_eq!(answers(&mut runner(&folder, &["#1/a.mjs"]))["input_file"], Value::Null);
}

#[test]
fn java_has_the_contests_properties_and_stack_its_neighbours_and_its_resource() {
    let Some(_) = program(&["javac"]) else { return };
    let main = r#"package boj.samsung;
        public class 풀이 {
            static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
            public static void main(String[] words) throws Exception {
                if (System.getProperty("ONLINE_JUDGE") == null || System.getProperty("BOJ") == null) return;
                depth(200000);
                System.setIn(풀이.class.getResourceAsStream("sample"));
                NewGame2.main(words);
            }
        }"#;
    let folder = Folder::new().with("a.java", main).with("NewGame2.java", solution("right.java"));
    let settings = [("LC_ALL", "C"), ("_JAVA_OPTIONS", "-verbose:class")];
    assert_eq!(
        answers(runner(&folder, &["a.java"]).envs(settings))["input_file"],
        "boj/samsung/sample"
    );
}

#[test]
fn rust_has_the_modules_beside_it() {
    let Some(_) = program(&["rustc"]) else { return };
    let folder = Folder::new().with("17837 풀이.rs", "mod game;\nfn main() { game::main() }");
    let folder = folder.with("game.rs", solution("right.rs").replace("fn main", "pub fn main"));
    answers(&mut runner(&folder, &["--edition=2024", "17837 풀이.rs"]));
}
