//! Running other people's programs: each language, each verdict and each pitfall.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;

use crate::support::{BINARY, Folder, Ran, in_repository, program, solution};

/// Judges a shell script, in which `$0` is a right solution and `$1` the test's folder.
fn script_command(folder: &Folder, options: &str, script: &str) -> Command {
    let mut command = folder.command(BINARY);
    command.args(["judge", "--random", "0"]).args(options.split_whitespace());
    command.args(["--", "sh", "-c", script, BINARY]).arg(folder.path(""));
    command
}

fn judge_script(options: &str, script: &str) -> Value {
    let ran =
        Ran::of(&mut script_command(&Folder::new(), &format!("--format json {options}"), script));
    assert_eq!(ran.status, Some(i32::from(ran.json()["verdict"] != "accepted")));
    ran.json()
}

/// Passes the game to the right solution, unless it has ten pieces: then runs `mishap`.
fn on_ten_pieces(mishap: &str) -> String {
    format!(r#"read n k; if [ $k = 10 ]; then {mishap}; else (echo $n $k; cat) | "$0"; fi"#)
}

fn judge_source(name: &str, source: impl AsRef<[u8]>, options: &str) -> Ran {
    let folder = Folder::new().with(name, source);
    Ran::of(
        folder
            .command(BINARY)
            .args(["judge", "--random", "4", name])
            .args(options.split_whitespace()),
    )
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
    accepts("g++", "main.cpp", solution("flawed.cpp"));
}

#[test]
fn java_in_cp949_is_accepted() {
    accepts("javac", "17837.java", cp949(&solution("right.java")));
}

#[test]
fn python_in_cp949_is_accepted() {
    let example = fs::read_to_string(in_repository("examples/solution.py")).unwrap();
    let mended = example.replace("board[r][c] == RED", "board[nr][nc] == RED");
    accepts(
        "python3",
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
    let report = judge_source("main.rs", "fn main() { missing() }", "--format json").json();
    assert_eq!((&report["verdict"], report.get("counterexample")), (&"compile-error".into(), None));
    assert!(report["compiler_output"].as_str().unwrap().contains("missing"));
}

#[test]
fn what_keeps_the_judge_from_starting_is_named() {
    let folder = Folder::new().with("a.cpp", "").with("a.kt", "");
    let without_tools = |words: &str| {
        Ran::of(folder.command(BINARY).args(words.split(' ')).env("PATH", folder.path("")))
    };
    let attempts = ["judge a.cpp", "judge a.kt", "judge b.py", "judge -- absent"];
    insta::assert_snapshot!(attempts.map(|words| without_tools(words).to_string()).concat());
}

#[test]
fn spacing_a_byte_order_mark_and_standard_error_are_forgiven() {
    let script = r#"head -c 200000 /dev/zero >&2; printf '\357\273\277 %s \r\n\r\n' "$("$0")""#;
    assert_eq!(judge_script("", script)["verdict"], "accepted");
}

#[test]
fn long_output_that_is_no_text_is_a_wrong_answer() {
    let report = judge_script("", r"head -c 300000 /dev/zero | tr '\0' '\377'");
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn a_crash_is_shrunk_and_shows_the_end_of_standard_error() {
    let ran = Ran::of(&mut script_command(
        &Folder::new(),
        "",
        &on_ten_pieces("seq 20 >&2; kill -SEGV $$"),
    ));
    assert!(ran.stdout.starts_with("Runtime error") && ran.stdout.contains("\n4 10\n"), "{ran}");
    assert!(
        ran.stdout.contains("signal 11")
            && ran.stdout.contains("| 20\n")
            && !ran.stdout.contains("| 1\n")
    );
}

#[test]
fn endless_output_is_cut_off() {
    let report = judge_script("--time-limit 60", "yes");
    assert_eq!(report["verdict"], "output-limit");
    assert!(report["counterexample"]["output"].as_str().unwrap().len() < 20_000);
}

#[test]
fn too_much_memory_is_seen_in_a_child_too() {
    let report =
        judge_script("--memory-limit 64 --time-limit 60", "head -c 2000000000 /dev/zero | tail");
    assert_eq!(report["verdict"], "memory-limit");
}

#[test]
fn the_jvm_is_limited_by_its_heap() {
    if program(&["javac"]).is_some() {
        let source = "class A { public static void main(String[] a) { System.out.println(new int[50000000].length); } }";
        let report =
            judge_source("A.java", source, "--memory-limit 64 --time-limit 60 --format json")
                .json();
        assert_eq!(report["verdict"], "memory-limit");
    }
}

#[test]
fn a_program_that_opens_input_txt_passes_and_is_told() {
    let ran = Ran::of(&mut script_command(&Folder::new(), "", r#""$0" solve input.txt"#));
    assert!(
        ran.stdout.starts_with("Accepted") && ran.stdout.contains("An online judge would not"),
        "{ran}"
    );
    assert_eq!(judge_script("", r#""$0""#).get("needs_input_file"), None);
}

#[test]
fn a_command_finds_the_files_that_it_names() {
    let folder = Folder::new().with("run.sh", format!("exec '{BINARY}'"));
    assert_eq!(folder.run("judge --random 0 -- sh run.sh").status, Some(0));
}

/// Starts a child that would outlive the script, holding its pipes, and notes the child's id.
const LEAVE_A_CHILD: &str = r#"sleep 600 & echo $! >> "$1/children""#;

fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

fn assert_no_child_survives(folder: &Folder) {
    let children = folder.read("children");
    assert!(!children.is_empty());
    // A killed orphan stays a zombie until it is reaped, which in a container may be never.
    let is_alive = |id: &str| match fs::read_to_string(format!("/proc/{id}/stat")) {
        Ok(status) => !status.contains(") Z "),
        Err(_) => {
            Ran::of(folder.command("sh").args(["-c", r#"kill -0 "$0""#, id])).status == Some(0)
        }
    };
    wait_until(|| !children.lines().any(is_alive));
}

#[test]
fn no_child_survives_a_time_out() {
    let folder = Folder::new();
    let ran = Ran::of(&mut script_command(
        &folder,
        "--time-limit 0.3 --format json",
        &format!("{LEAVE_A_CHILD}; wait"),
    ));
    assert_eq!(ran.json()["verdict"], "time-limit");
    assert_no_child_survives(&folder);
}

#[test]
fn a_child_that_holds_the_pipe_neither_delays_nor_survives() {
    let folder = Folder::new();
    let ran = Ran::of(&mut script_command(&folder, "", &format!(r#"{LEAVE_A_CHILD}; "$0""#)));
    assert_eq!(ran.status, Some(0), "{ran}");
    assert_no_child_survives(&folder);
}

#[test]
fn no_child_and_no_temporary_file_survives_ctrl_c() {
    let folder = Folder::new();
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut command =
        script_command(&folder, "--time-limit 600", &format!("{LEAVE_A_CHILD}; wait"));
    let mut judge = command.env("TMPDIR", folder.path("tmp")).spawn().unwrap();
    wait_until(|| fs::metadata(folder.path("children")).is_ok_and(|file| file.len() > 0));
    Ran::of(folder.command("sh").args(["-c", r#"kill -INT "$0""#, &judge.id().to_string()]));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_no_child_survives(&folder);
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn saving_twice_keeps_both_counterexamples() {
    let folder = Folder::new();
    for name in ["counterexample", "counterexample-2"] {
        let ran = Ran::of(&mut script_command(&folder, "--save kept", r#""$0" --rules new-game"#));
        assert!(
            ran.stdout.ends_with(&format!("newgame trace --versus bottom-only kept/{name}.in\n")),
            "{ran}"
        );
        assert_eq!(
            folder.run(&format!("solve kept/{name}.in")).stdout,
            folder.read(&format!("kept/{name}.out"))
        );
        assert!(folder.read(&format!("kept/{name}.html")).contains("With bottom-only"));
    }
}

#[test]
fn how_a_process_ends_and_where_it_writes_is_seen() {
    for (script, id) in
        [(r#""$0"; exit 255"#, "nonzero-exit"), (r#""$0" > output.txt"#, "writes-to-file")]
    {
        assert_eq!(judge_script("", script)["diagnosis"][0][0], id);
    }
}
