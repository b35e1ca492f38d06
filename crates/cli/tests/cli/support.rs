//! Runs the binary in a test's folder.

use newgame_testkit::{Folder, Ran};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_newgame");

pub(crate) trait Newgame {
    /// Runs `newgame` with these words, which are split at spaces.
    fn run(&self, words: &str) -> Ran;
}

impl Newgame for Folder {
    fn run(&self, words: &str) -> Ran {
        Ran::of(self.command(BINARY).args(words.split_whitespace()))
    }
}
