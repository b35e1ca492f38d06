//! The rule sets and the numbers that they share.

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

const _: () = {
    assert!(ENDING_HEIGHT >= 2, "every piece is a stack of one before the first move");
    assert!(1 <= MIN_SIZE && MIN_SIZE <= MAX_SIZE, "the contest's boards must be playable");
    assert!(1 <= MIN_PIECES && MIN_PIECES <= MAX_PIECES, "the contest's pieces must be playable");
};

macro_rules! rule_sets {
    ($($(#[$attribute:meta])* $variant:ident = $name:literal $(or $alias:literal)?,)*) => {
        /// Which of the puzzles is played.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub enum Rules {
            $(
                $(#[$attribute])*
                #[cfg_attr(feature = "serde", serde(rename = $name $(, alias = $alias)?))]
                $variant,
            )*
        }


        impl Rules {
            /// Every rule set.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The problem number under which people know these rules, if they have one.
            pub const fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($alias)?],)*
                }
            }

        }
    };
}

rule_sets! {
    /// Every piece moves, wherever it is in its stack.
    #[default]
    NewGame2 = "new-game-2" or "17837",
    /// Only a piece at the bottom of its stack moves.
    NewGame = "new-game" or "17780",
}

impl Rules {
    /// The rule set with this name or alias.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|rules| name == rules.name() || rules.aliases().contains(&name))
    }

    /// Whether a piece that rides on another sits its move out.
    pub const fn riders_wait(self) -> bool {
        match self {
            Self::NewGame2 => false,
            Self::NewGame => true,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
