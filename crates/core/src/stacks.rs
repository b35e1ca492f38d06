//! The seam between the rules and the data structure, and the built-in representations.
//!
//! A new representation is a file in `stacks/` and a line in the registry at the end of this
//! file. That puts it in [`Representation::ALL`], which drives the conformance tests, the
//! snapshots, `--stacks` and the benchmarks. One in a crate of your own needs only [`Stacks`], and
//! `newgame-lab` races it.

use core::fmt;

use crate::{Cell, ENDING_HEIGHT, Piece, Setup};

/// The highest that a stack can get: one just short of the ending, landing on another.
const TALLEST: usize = 2 * (ENDING_HEIGHT as usize - 1);

/// Holds all the stacks of a game. It moves what it is told to, and decides no rule.
///
/// [`crate::Game`] only names pieces of the setup, and only carries them to another cell of the
/// board. Every stack is at most 3 high before a carry, so at most 6 high after the last one.
pub trait Stacks {
    /// The stacks before the first move: see [`Setup::positions`].
    fn new(setup: &Setup) -> Self;

    /// The cell that the piece is on.
    fn cell_of(&self, piece: Piece) -> Cell;

    /// How many pieces are below this one.
    fn level_of(&self, piece: Piece) -> u8;

    /// Puts `piece` and all above it on top of `to`, and returns the new height there.
    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8;

    /// The bytes held outside the value itself. Only the benchmark's table asks.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// Which way up a block lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Order {
    /// As it was lifted.
    Kept,
    /// Upside down.
    Reversed,
}

/// Work that is generic over the representation, to be run on one that is chosen at run time.
pub trait Visitor {
    /// What the work produces.
    type Output;

    /// Does the work on `S`.
    fn visit<S: Stacks>(self) -> Self::Output;
}

/// The representation that single games are played on: the winner of the benchmarks.
pub type DefaultStacks = Packed;

macro_rules! registry {
    ($($(#[$condition:meta])* $name:literal => $module:ident::$stacks:ident,)*) => {
        $(
            $(#[$condition])*
            mod $module;
            $(#[$condition])*
            pub use $module::$stacks;
        )*

        /// A built-in representation, chosen at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Representation {
            $(
                #[doc = concat!("[`", stringify!($stacks), "`], named `", $name, "`.")]
                $(#[$condition])*
                $stacks,
            )*
        }

        impl Representation {
            /// Every representation in this build.
            pub const ALL: &[Self] = &[$($(#[$condition])* Self::$stacks),*];

            /// The name on the command line and in the benchmarks.
            pub const fn name(self) -> &'static str {
                match self {
                    $($(#[$condition])* Self::$stacks => $name,)*
                }
            }

            /// Runs `visitor` on this representation's type.
            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self {
                    $($(#[$condition])* Self::$stacks => visitor.visit::<$stacks>(),)*
                }
            }
        }
    };
}

impl Representation {
    /// The representation with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|representation| representation.name() == name)
    }
}

impl fmt::Display for Representation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

// Never compiled. It shows this file to cargo-mutants, which does not look inside the registry.
#[cfg(false)]
mod packed;

registry! {
    #[cfg(feature = "alloc")]
    "vec" => vec::Vectors,
    "inline" => inline::Inline,
    "packed" => packed::Packed,
    "linked" => linked::Linked,
    "per-piece" => per_piece::PerPiece,
}
