//! Each verdict and each pitfall of running a process on Unix, acted out by shell scripts.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Command;

use newgame_testkit::{Folder, Ran, send, wait_until};
use serde_json::Value;

use super::support::judge;
use crate::support::{BINARY, Newgame};

/// Judges a shell script, in which `$0` is a right solution and `$1` the test's folder, on the
/// suite.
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

/// Passes the game to the right solution, unless it has ten pieces: then runs `command`.
fn on_ten_pieces(command: &str) -> String {
    format!(r#"read n k; if [ $k = 10 ]; then {command}; else (echo $n $k; cat) | "$0"; fi"#)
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
    let (folder, script) = (Folder::new(), on_ten_pieces("seq 20 >&2; kill -SEGV $$"));
    let ran = Ran::of(&mut script_command(&folder, "", &script));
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

/// Other systems of this family do not show a child's memory.
#[test]
#[cfg(target_os = "linux")]
fn too_much_memory_is_seen_in_a_child_too() {
    let report =
        judge_script("--memory-limit 64 --time-limit 60", "head -c 2000000000 /dev/zero | tail");
    assert_eq!(report["verdict"], "memory-limit");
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
    assert_eq!(Ran::of(&mut judge(&folder, &["--", "sh", "run.sh"])).status, Some(0));
}

#[test]
fn only_its_owner_may_look_into_the_scratch_folder() {
    let folder = Folder::new().with("tmp/.keep", "");
    let mut judge = script_command(&folder, "", r#"ls -ld "$1"/tmp/newgame-* > "$1/mode"; "$0""#);
    Ran::of(judge.env("TMPDIR", folder.path("tmp")));
    assert!(folder.read("mode").starts_with("drwx------"), "{}", folder.read("mode"));
}

/// Starts a child that would outlive the script, holding its pipes, and notes the child's id.
const LEAVE_A_CHILD: &str = r#"sleep 600 & echo $! >> "$1/children""#;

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
#[cfg(target_os = "linux")]
fn a_child_in_a_session_of_its_own_is_killed_too() {
    for daemon in ["setsid sh -c 'cd /;", "env -i setsid sh -c '"] {
        let folder = Folder::new();
        let start =
            format!(r#"{daemon} sleep 600 >&- 2>&- & echo $! >> "$0/children"' "$1"; "$0""#);
        let ran = Ran::of(&mut script_command(&folder, "", &start));
        assert_eq!(ran.status, Some(0), "{ran}");
        assert_no_child_survives(&folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_daemon_is_killed_even_while_it_starts_another_program() {
    // It becomes a new shell over and over, until the test's folder is gone.
    let folder = Folder::new().with("again.sh", r#"exec sh "$0""#);
    let daemon = r#"cd /; sh "$0/again.sh" >&- 2>&- & echo $! >> "$0/children""#;
    let start = format!(r#"setsid sh -c '{daemon}' "$1"; "$0""#);
    let ran = Ran::of(&mut script_command(&folder, "", &start));
    assert_eq!(ran.status, Some(0), "{ran}");
    assert_no_child_survives(&folder);
}

#[test]
fn no_child_and_no_temporary_file_survives_a_signal_to_stop() {
    for signal in ["INT", "QUIT", "TERM"] {
        let folder = Folder::new();
        fs::create_dir(folder.path("tmp")).unwrap();
        let mut command =
            script_command(&folder, "--time-limit 600", &format!("{LEAVE_A_CHILD}; wait"));
        let mut judge = command.env("TMPDIR", folder.path("tmp")).spawn().unwrap();
        wait_until(|| fs::metadata(folder.path("children")).is_ok_and(|file| file.len() > 0));
        send(signal, &judge);
        assert_eq!(judge.wait().unwrap().code(), Some(130), "{signal}");
        assert_no_child_survives(&folder);
        assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
    }
}

/// Says that it has started, and answers once it is let go.
const WAIT_TO_GO: &str = r#"touch "$1/started"; until [ -e "$1/go" ]; do sleep 0.01; done; "$0""#;

#[test]
fn under_nohup_a_hangup_is_ignored() {
    let folder = Folder::new();
    let judge = script_command(&folder, "--time-limit 60", WAIT_TO_GO);
    let mut judge = folder.command("nohup").arg(BINARY).args(judge.get_args()).spawn().unwrap();
    wait_until(|| folder.path("started").exists());
    send("HUP", &judge);
    fs::write(folder.path("go"), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

/// Notes each run, and does `act` on those whose numbers match.
fn on_runs(numbers: &str, act: &str) -> String {
    format!(r#"echo >> "$1/runs"; case $(($(wc -l < "$1/runs"))) in {numbers}) {act};; esac; "$0""#)
}

#[test]
fn the_verdict_and_its_game_come_before_the_diagnosis() {
    let folder = Folder::new();
    // The first run looks for an input file, the second fails, and the third waits.
    let script = on_runs("1|2", "cat > /dev/null; echo 99; exit")
        .replace(r#"; "$0""#, &format!("; {WAIT_TO_GO}"));
    let mut judge = script_command(&folder, "--jobs 1 --time-limit 600", &script).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "Wrong answer on game 1. Expected 1, got 99.");
    assert!(lines.next().unwrap().starts_with("  4 4 "));
    fs::write(folder.path("go"), "").unwrap();
    assert_eq!(lines.filter(|line| line.contains("Wrong answer")).count(), 0);
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}

#[test]
fn a_time_out_counts_only_if_it_comes_again() {
    let verdict =
        |slow_runs| judge_script("--jobs 1 --time-limit 1", &on_runs(slow_runs, "sleep 60"));
    let report = verdict("1|9");
    assert_eq!((&report["verdict"], report.get("input_file")), (&"accepted".into(), None));
    assert_eq!(verdict("9|10")["verdict"], "time-limit");
}

#[test]
fn a_program_that_is_slow_only_beside_another_is_accepted() {
    let alone_or_slow = r#"mkdir "$1/busy" || exec sleep 60; "$0"; rmdir "$1/busy""#;
    assert_eq!(judge_script("--jobs 32 --time-limit 1", alone_or_slow)["verdict"], "accepted");
}

#[test]
fn the_time_that_the_judge_is_suspended_does_not_count() {
    let folder = Folder::new();
    // The second run of a game is stopped too, so that only the clock can save it.
    let suspend = "kill -STOP $PPID; sleep 2.5; kill -CONT $PPID; sleep 0.1";
    let mut judge = script_command(&folder, "--jobs 1 --time-limit 2", &on_runs("5|6", suspend));
    let ran = Ran::of(&mut judge);
    assert_eq!(ran.status, Some(0), "{ran}");
}

#[test]
fn a_command_that_the_shell_cannot_start_is_not_blamed() {
    let ran = Ran::of(&mut script_command(&Folder::new(), "", "no-such-interpreter a.py"));
    assert!(ran.status == Some(2) && ran.stderr.contains("no-such-interpreter"), "{ran}");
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
        assert!(folder.read(&format!("kept/{name}.html")).contains("Consistent with bottom-only"));
    }
}

#[test]
fn a_saved_page_is_in_the_reports_language() {
    let folder = Folder::new();
    Ran::of(&mut script_command(&folder, "--save kept --lang ko", "echo 7"));
    assert!(folder.read("kept/counterexample.html").contains(r#"<html lang="ko""#));
}

#[test]
fn a_saved_page_holds_no_path_of_the_users_home() {
    for script in [r#"echo "$HOME/a" "$HOME""#, r#"echo "cannot load $HOME/lib" >&2; exit 3"#] {
        let folder = Folder::new();
        Ran::of(script_command(&folder, "--save kept", script).env("HOME", "/home/민수 kim"));
        let page = folder.read("kept/counterexample.html");
        assert!(page.contains('~') && !page.contains(" kim"), "{script}");
    }
}

#[test]
fn how_a_process_ends_and_where_it_writes_is_seen() {
    for (script, id) in [
        (r#""$0"; exit 255"#, "nonzero-exit"),
        ("echo 7 > output.txt", "writes-to-file"),
        ("true", "prints-nothing"),
    ] {
        let folder = Folder::new();
        let ran = Ran::of(&mut script_command(&folder, "--format json", script));
        assert_eq!((ran.status, &ran.json()["diagnosis"][0][0]), (Some(1), &id.into()));
    }
}
