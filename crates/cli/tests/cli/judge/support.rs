//! Runs the judge in a test's folder.

use std::process::Command;

use newgame_testkit::{Folder, Ran};

use crate::support::BINARY;

/// `newgame judge` on the suite alone, with so much time that a busy machine does no harm.
pub(super) fn judge(folder: &Folder, words: &[&str]) -> Command {
    let mut command = folder.command(BINARY);
    command.args(["judge", "--random", "0", "--time-limit", "60", "--format", "json"]).args(words);
    command
}

/// The JSON report of a command that must accept its program.
#[track_caller]
pub(super) fn accepted(command: &mut Command) -> serde_json::Value {
    let ran = Ran::of(command);
    assert_eq!(ran.status, Some(0), "{ran}");
    ran.json()
}
