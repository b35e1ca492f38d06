//! A piece's identity.

use core::fmt;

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
        Self::range(0, count.min(MAX_PIECES))
    }

    #[inline]
    pub(crate) fn range(start: usize, end: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (start..end).map(|index| Self(index as u8))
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
