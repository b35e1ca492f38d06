//! Each verdict on whatever system this is, acted out by `actor.c`.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use newgame_testkit::{Folder, PYTHON, Ran, in_repository, path_with, program, right_python};
use tempfile::TempDir;

use super::support::accepted;
use crate::support::BINARY;

struct Actor {
    folder: Folder,
    /// For what C must open, which on Windows takes a path in ASCII.
    plain: TempDir,
}

impl Actor {
    /// Wine has no compiler, so `cargo xtask cross` builds it beforehand.
    fn named(name: &str) -> Option<Self> {
        let actor = Self {
            folder: Folder::new().with("bin/.keep", ""),
            plain: tempfile::tempdir().unwrap(),
        };
        let built = match env::var_os("NEWGAME_TEST_ACTOR") {
            Some(built) => fs::copy(built, actor.original()).map(drop),
            None => {
                let mut gcc = Command::new(program(&["gcc"])?);
                gcc.arg(in_repository("examples/solutions/actor.c"));
                gcc.arg("-o").arg(actor.original()).status().map(drop)
            }
        };
        built.unwrap();
        fs::hard_link(actor.original(), actor.folder.path(&format!("{name}{EXE_SUFFIX}"))).unwrap();
        Some(actor)
    }

    fn original(&self) -> PathBuf {
        self.plain.path().join("actor.exe")
    }

    fn beats(&self) -> u64 {
        self.plain.path().join("beats").metadata().map_or(0, |file| file.len())
    }

    fn judge(&self, words: &str) -> Command {
        let mut command = self.folder.command(BINARY);
        command.args(["judge", "--random", "0"]).args(words.split(' '));
        command.env("ACTOR", self.original()).env("BEATS", self.plain.path().join("beats"));
        command
    }

    #[track_caller]
    fn assert_no_child_beats(&self) {
        thread::sleep(Duration::from_millis(200));
        let beats = self.beats();
        thread::sleep(Duration::from_millis(500));
        assert!(beats > 0 && self.beats() == beats, "{beats} beats, then {}", self.beats());
    }
}

#[test]
fn a_right_program_in_the_current_folder_is_accepted() {
    let Some(actor) = Actor::named("right") else { return };
    accepted(&mut actor.judge(&format!("--format json -- right{EXE_SUFFIX}")));
}

#[test]
fn a_wrong_one_and_a_crashing_one_get_their_verdicts() {
    let Some(actor) = Actor::named("a") else { return };
    let wrong = Ran::of(&mut actor.judge("-- ./a wrong"));
    assert!(wrong.stdout.starts_with("Wrong answer") && wrong.status == Some(1), "{wrong}");
    let crash = Ran::of(&mut actor.judge("-- ./a crash"));
    let cause = if cfg!(windows) { "0xC0000005, a bad memory" } else { "signal 11, a bad memory" };
    assert!(crash.stdout.starts_with("Runtime error") && crash.stdout.contains(cause), "{crash}");
}

#[test]
fn a_hanging_one_is_stopped_with_its_child() {
    let Some(actor) = Actor::named("a") else { return };
    let ran = Ran::of(&mut actor.judge("--time-limit 1 -- ./a hang"));
    assert!(ran.stdout.starts_with("Time limit"), "{ran}");
    actor.assert_no_child_beats();
}

#[test]
#[cfg(windows)]
fn nothing_outlives_a_judge_that_is_killed() {
    let Some(actor) = Actor::named("a") else { return };
    let mut judge = actor.judge("--time-limit 60 -- ./a hang").spawn().unwrap();
    newgame_testkit::wait_until(|| actor.beats() > 0);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    actor.assert_no_child_beats();
}

#[test]
fn a_greedy_one_is_stopped() {
    let Some(actor) = Actor::named("a") else { return };
    // Only these systems show the memory of a child.
    let sees_children = cfg!(any(windows, target_os = "linux"));
    for part in ["grow"].into_iter().chain(sees_children.then_some("feed")) {
        let ran =
            Ran::of(&mut actor.judge(&format!("--memory-limit 64 --time-limit 30 -- ./a {part}")));
        assert!(ran.stdout.starts_with("Memory limit"), "{ran}");
    }
}

/// On macOS the stack takes a flag for the linker, which the stand-in ignores.
#[test]
#[cfg(not(target_os = "macos"))]
fn mingw_gets_no_korean_path_and_its_program_gets_a_large_stack() {
    let Some(actor) = Actor::named("bin/gcc") else { return };
    fs::write(actor.folder.path("내 풀이.c"), "").unwrap();
    let mut judge = actor.judge("--format json");
    judge.envs(["TMP", "TEMP", "TMPDIR"].map(|name| (name, actor.folder.path(""))));
    judge.env("ProgramData", actor.plain.path()).env("PATH", actor.folder.path("bin"));
    accepted(judge.arg("내 풀이.c"));
}

#[test]
fn the_stores_placeholder_is_not_taken_for_python() {
    let Some(actor) = Actor::named("bin/python3") else { return };
    fs::write(actor.folder.path("a.py"), right_python()).unwrap();
    let alone = Ran::of(actor.judge("a.py").env("PATH", actor.folder.path("bin")));
    assert!(alone.status == Some(2) && alone.stderr.contains("| Python was not found"), "{alone}");
    if program(&[PYTHON]).is_some() {
        accepted(
            actor.judge("--format json a.py").env("PATH", path_with([actor.folder.path("bin")])),
        );
    }
}
