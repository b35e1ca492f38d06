//! A piece's identity.

use core::fmt;
use core::ops::Range;

use crate::MAX_PIECES;

/// One of a game's pieces. People number them from 1; arrays index them from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

const _: () = assert!(MAX_PIECES <= Piece::SLOTS, "`Piece::index` wraps round at `Piece::SLOTS`");

impl Piece {
    /// The length of an array that any [`Piece::index`] fits without a bounds check.
    pub const SLOTS: usize = 16;

    /// The piece at this place in the moving order, counted from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < MAX_PIECES { Some(Self(index as u8)) } else { None }
    }

    /// The first `count` pieces in moving order, and never more than [`MAX_PIECES`].
    #[inline]
    pub fn first(count: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..count.min(MAX_PIECES)).map(|index| Self(index as u8))
    }

    /// Calls `test` on the pieces with these indices in turn, until it is true for one.
    ///
    /// The loop is written out, a copy for each piece. Each copy then knows its piece as a
    /// constant, and has branches of its own for the processor to predict.
    #[inline(always)]
    pub(crate) fn any_of(indices: Range<usize>, mut test: impl FnMut(Self) -> bool) -> bool {
        const { assert!(MAX_PIECES <= 10, "`Piece::any_of` writes out ten pieces") };
        let bits = (1_u32 << indices.end) - (1 << indices.start);
        macro_rules! written_out {
            ($($index:literal)*) => { $(bits & 1 << $index != 0 && test(Self($index)))||* };
        }
        written_out!(0 1 2 3 4 5 6 7 8 9)
    }

    /// The piece's place in the moving order, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but proves the bound to the compiler.
        self.0 as usize % Self::SLOTS
    }

    /// The piece's number, counted from 1.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
