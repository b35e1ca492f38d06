//! A snapshot of all the pieces, the same whatever represents the stacks.

use tinyvec::ArrayVec;

use crate::{Cell, Direction, MAX_PIECES, Piece};

/// Where one piece is and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Its cell.
    pub cell: Cell,
    /// How many pieces are below it.
    pub level: u8,
    /// Its direction.
    pub direction: Direction,
}

/// The position of every piece. Stacks may be of any height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State(ArrayVec<[Position; MAX_PIECES]>);

impl State {
    /// The positions, indexed by [`Piece::index`].
    #[inline]
    pub fn positions(&self) -> &[Position] {
        &self.0
    }

    /// Each piece with its position, in moving order.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Position)> {
        Piece::first(MAX_PIECES).zip(self.0.iter().copied())
    }

    /// The pieces on a cell, bottom first.
    pub fn stack(&self, cell: Cell) -> impl ExactSizeIterator<Item = Piece> + use<> {
        let mut stack: ArrayVec<[Piece; MAX_PIECES]> =
            self.pieces().filter(|(_, at)| at.cell == cell).map(|(piece, _)| piece).collect();
        stack.sort_unstable_by_key(|piece| self.0[piece.index()].level);
        stack.into_iter()
    }
}

/// Takes the positions in moving order, and ignores any past [`MAX_PIECES`].
impl FromIterator<Position> for State {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        Self(positions.into_iter().take(MAX_PIECES).collect())
    }
}
