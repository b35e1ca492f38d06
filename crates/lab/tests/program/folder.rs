//! Runs this test binary as a race, in a folder of its own.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

/// Names the race that the binary is to be.
pub(crate) const RACE_VARIABLE: &str = "TESTED_RACE";
pub(crate) const GAME: &str = "4 4 0000 0100 0020 0000 1 1 1 1 2 1 1 3 1 3 3 3\n";

pub(crate) struct Folder(tempfile::TempDir);

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap()).with("game.txt", GAME)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn with(self, name: &str, text: &str) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub(crate) fn command(&self, race: &str, flags: &str) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(flags.split_whitespace()).current_dir(self.0.path());
        command.env(RACE_VARIABLE, race).env_remove("CARGO_MANIFEST_DIR");
        command
    }

    pub(crate) fn race(&self, race: &str, flags: &str) -> Run {
        Run::of(&mut self.command(race, &format!("--seconds 0 {flags}")))
    }
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn ends(self, status: i32, says: &str) -> Self {
        assert!(
            self.status == status && self.stderr.contains(says),
            "{}: {}",
            self.status,
            self.stderr
        );
        self
    }

    pub(crate) fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let name = |line: &Value| {
            ["part", "workload", "contender"].map(|key| line[key].as_str().unwrap()).join("/")
        };
        self.lines().iter().map(name).collect()
    }
}
