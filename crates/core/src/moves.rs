//! What the engine reports about a move.

use crate::{Cell, Direction, ENDING_HEIGHT, Order, Piece};

/// One piece's part in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The turn, counted from 1.
    pub turn: u64,
    /// The piece whose move it was.
    pub piece: Piece,
    /// Where it stood.
    pub from: Cell,
    /// The way it faces afterwards.
    pub direction: Direction,
    /// Whether it turned round.
    pub bounced: bool,
    /// What came of it.
    pub action: Action,
}

/// What a piece did on its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Action {
    /// It stepped to the next cell with everything above it.
    Stepped {
        /// Where it landed.
        to: Cell,
        /// Whether the block was turned upside down.
        order: Order,
        /// The height of the stack that it became part of.
        height: u8,
    },
    /// It was blocked both ways, and stayed.
    Blocked,
    /// It rides on another piece under rules that let only the bottom one move.
    Waited,
}

impl Move {
    /// Where the piece stands afterwards.
    pub const fn to(&self) -> Cell {
        match self.action {
            Action::Stepped { to, .. } => to,
            Action::Blocked | Action::Waited => self.from,
        }
    }

    /// Whether the moving block was turned upside down, even a block of one.
    pub const fn reversed(&self) -> bool {
        matches!(self.action, Action::Stepped { order: Order::Reversed, .. })
    }

    #[inline]
    pub(crate) const fn ends_game(&self) -> bool {
        matches!(self.action, Action::Stepped { height: ENDING_HEIGHT.., .. })
    }
}
