//! A game before its first move, checked once so that play cannot fail.

use tinyvec::ArrayVec;

use crate::{
    Board, Cell, Direction, ENDING_HEIGHT, MAX_PIECES, MIN_PIECES, MIN_SIZE, Piece, Position,
    SetupError, State,
};

/// Where a piece starts and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Start {
    /// Its cell, of any colour.
    pub cell: Cell,
    /// Its direction.
    pub direction: Direction,
}

/// A board and its pieces, fit to play.
///
/// This is wider than the contest's input: see [`Setup::breaches`]. Pieces that share a cell
/// stack in listing order, the first at the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    board: Board,
    starts: ArrayVec<[Start; MAX_PIECES]>,
    levels: [u8; MAX_PIECES],
}

/// Something that the engine plays but the contest forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    /// The board has only this many rows.
    #[error("the board is {0}×{0}, and the contest's smallest is {MIN_SIZE}×{MIN_SIZE}")]
    SmallBoard(u8),
    /// There are only this many pieces.
    #[error("the contest has at least {MIN_PIECES} pieces, and this game has {0}")]
    FewPieces(usize),
    /// This piece starts on top of another.
    #[error("piece {0} starts on another piece, and the contest gives each its own cell")]
    SharedCell(Piece),
}

impl Setup {
    /// Checks that these pieces, in moving order, can play on this board.
    ///
    /// # Errors
    ///
    /// With the first [`SetupError`] that applies.
    #[inline(always)]
    pub fn new(board: Board, starts: &[Start]) -> Result<Self, SetupError> {
        Self::checked(board, starts)
    }

    /// The body of `new`, since cargo-mutants plants no bug in a function of that name.
    #[inline(always)]
    fn checked(board: Board, starts: &[Start]) -> Result<Self, SetupError> {
        if !(1..=MAX_PIECES).contains(&starts.len()) {
            return Err(SetupError::PieceCount);
        }
        let mut checked = [Start::default(); MAX_PIECES];
        let mut levels = [0; MAX_PIECES];
        let mut heights = [0; Cell::COUNT];
        for (piece, &start) in Piece::first(starts.len()).zip(starts) {
            if !board.contains(start.cell) {
                return Err(SetupError::OffBoard(piece));
            }
            let height = &mut heights[start.cell.index()];
            (checked[piece.index()], levels[piece.index()]) = (start, *height);
            *height += 1;
            if *height >= ENDING_HEIGHT {
                return Err(SetupError::Crowded(piece));
            }
        }
        Ok(Self { board, starts: ArrayVec::from_array_len(checked, starts.len()), levels })
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Each piece's start, in moving order.
    #[inline]
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// Each piece with its cell, level and direction. A stack's pieces come bottom first.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = (Piece, Position)> {
        let positions = self.starts.iter().zip(&self.levels).map(|(start, &level)| Position {
            cell: start.cell,
            level,
            direction: start.direction,
        });
        Piece::first(MAX_PIECES).zip(positions)
    }

    /// The state before the first move.
    pub fn state(&self) -> State {
        self.positions().map(|(_, position)| position).collect()
    }

    /// Every way in which this game is outside the contest's limits.
    pub fn breaches(&self) -> impl Iterator<Item = Breach> {
        let (size, count) = (self.board.size(), self.starts.len());
        let small = (size < MIN_SIZE).then_some(Breach::SmallBoard(size));
        let few = (count < MIN_PIECES).then_some(Breach::FewPieces(count));
        let riders = self.positions().filter(|(_, position)| position.level > 0);
        small.into_iter().chain(few).chain(riders.map(|(piece, _)| Breach::SharedCell(piece)))
    }

    /// Whether the contest allows this game.
    #[inline]
    pub fn is_legal(&self) -> bool {
        self.board.size() >= MIN_SIZE
            && self.starts.len() >= MIN_PIECES
            && self.levels == [0; MAX_PIECES]
    }
}

/// Keeps the cell and the direction.
impl From<Position> for Start {
    fn from(position: Position) -> Self {
        Self { cell: position.cell, direction: position.direction }
    }
}
