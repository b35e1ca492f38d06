//! The error of making a board or a set-up.

use crate::{ENDING_HEIGHT, MAX_PIECES, MAX_SIZE, Piece};

/// Why a board and pieces cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The board is empty or too large.
    #[error("a board has 1 to {MAX_SIZE} rows")]
    BoardSize,
    /// There are no pieces, or too many.
    #[error("a game has 1 to {MAX_PIECES} pieces")]
    PieceCount,
    /// This piece is not on the board.
    #[error("piece {0} is off the board")]
    OffBoard(Piece),
    /// With this piece the game would be over before it began.
    #[error("piece {0} is the fourth on its cell, and at most three may start on one")]
    Crowded(Piece),
}

const _: () = assert!(ENDING_HEIGHT == 4, "the message of `SetupError::Crowded` spells it out");
