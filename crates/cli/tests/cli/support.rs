//! Runs the binary in a test's folder.

use std::process::Command;

use newgame_testkit::{Folder, Ran};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_newgame");

pub(crate) trait Newgame {
    /// Runs `newgame` with these words, which are split at spaces.
    fn run(&self, words: &str) -> Ran;

    /// `newgame judge` on the suite alone, with so much time that a busy machine does no harm.
    fn judge(&self, words: &[&str]) -> Command;
}

impl Newgame for Folder {
    fn judge(&self, words: &[&str]) -> Command {
        let mut command = self.command(BINARY);
        command
            .args(["judge", "--random", "0", "--time-limit", "60", "--format", "json"])
            .args(words);
        command
    }

    fn run(&self, words: &str) -> Ran {
        Ran::of(self.command(BINARY).args(words.split_whitespace()))
    }
}

/// The JSON report of a command that must accept its program.
#[track_caller]
pub(crate) fn accepted(command: &mut Command) -> serde_json::Value {
    let ran = Ran::of(command);
    assert_eq!(ran.status, Some(0), "{ran}");
    ran.json()
}
