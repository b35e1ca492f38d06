//! The two rule sets and the numbers that they share.

use core::fmt;

/// The side of the largest board.
pub const MAX_SIZE: u8 = 12;
/// The side of the smallest board that the contest allows. The engine plays smaller ones.
pub const MIN_SIZE: u8 = 4;
/// The most pieces in a game.
pub const MAX_PIECES: usize = 10;
/// The fewest pieces that the contest allows. The engine plays fewer.
pub const MIN_PIECES: usize = 4;
/// A game ends the moment a stack is at least this high.
pub const ENDING_HEIGHT: u8 = 4;
/// The last turn that counts in the contest.
pub const TURN_LIMIT: u64 = 1000;

/// Which of the two puzzles is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rules {
    /// Every piece moves, wherever it is in its stack.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "new-game-2", alias = "17837"))]
    NewGame2,
    /// Only a piece at the bottom of its stack moves.
    #[cfg_attr(feature = "serde", serde(rename = "new-game", alias = "17780"))]
    NewGame,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::NewGame2, Self::NewGame];

    /// The name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NewGame2 => "new-game-2",
            Self::NewGame => "new-game",
        }
    }

    /// The problem number under which people know these rules.
    pub const fn alias(self) -> &'static str {
        match self {
            Self::NewGame2 => "17837",
            Self::NewGame => "17780",
        }
    }

    /// The rule set with this name or alias.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| name == rules.name() || name == rules.alias())
    }

    /// Whether a piece that rides on another sits its move out.
    pub const fn riders_wait(self) -> bool {
        matches!(self, Self::NewGame)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
