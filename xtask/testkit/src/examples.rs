//! The games and the solutions in `examples/`.

use std::fs;
use std::path::{Path, PathBuf};

/// A path from the root of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The text of a right solution.
pub fn solution(name: &str) -> String {
    fs::read_to_string(in_repository("examples/solutions").join(name)).unwrap()
}

/// The example solution, without its mistake.
pub fn right_python() -> String {
    let example = fs::read_to_string(in_repository("examples/solution.py")).unwrap();
    example.replace("board[r][c] == RED", "board[nr][nc] == RED")
}

/// A game of five pieces whose answer differs between the rule sets.
pub const EXAMPLE: &str = include_str!("../../../examples/game.txt");
