//! The named families of games that speed is measured on.

use std::fmt;
use std::str::FromStr;

use newgame_core::{MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE};

use crate::Shape;

/// A [`Shape`] with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workload {
    /// Its name in the benchmarks.
    pub name: &'static str,
    /// Its games.
    pub shape: Shape,
}

impl Workload {
    /// Every legal size and piece count, with the three colours alike. Most games loop early.
    pub const MIXED: Self =
        Self { name: "mixed", shape: Shape { red: 33, blue: 33, ..Shape::ANY } };
    /// Ten pieces on 6×6. Games are short, so set-up counts.
    pub const DENSE: Self = Self::ten_pieces("dense", 6, 33, 33);
    /// Ten pieces on 12×12, a third of it blue. Pieces seldom meet, and loops are long.
    pub const WALLED: Self = Self::ten_pieces("walled", 12, 33, 33);
    /// Ten pieces on 12×12 with little blue. Games are long, and loop detection seldom helps.
    pub const OPEN: Self = Self::ten_pieces("open", 12, 30, 10);
    /// Ten pieces on a 4×4 board that is mostly red. Carrying and reversing dominate.
    pub const TALL: Self = Self::ten_pieces("tall", 4, 80, 0);

    /// Every workload.
    pub const ALL: &[Self] = &[Self::MIXED, Self::DENSE, Self::WALLED, Self::OPEN, Self::TALL];

    const fn ten_pieces(name: &'static str, size: u8, red: u8, blue: u8) -> Self {
        assert!(MIN_SIZE <= size && size <= MAX_SIZE, "a workload's board must be legal");
        const { assert!(MIN_PIECES <= 10 && 10 <= MAX_PIECES, "ten pieces must be legal") };
        Self { name, shape: Shape { sizes: size..=size, pieces: 10..=10, red, blue } }
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// No workload has that name. The message lists those that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a workload: {}", Workload::ALL.iter().map(|it| it.name).collect::<Vec<_>>().join(", "))]
pub struct UnknownWorkload;

impl FromStr for Workload {
    type Err = UnknownWorkload;

    fn from_str(name: &str) -> Result<Self, UnknownWorkload> {
        Self::ALL.iter().find(|workload| workload.name == name).cloned().ok_or(UnknownWorkload)
    }
}
