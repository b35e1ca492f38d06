//! Reads a game from the contest's numbers, with no heap. `newgame-io` reads every other form.

use crate::{Board, Cell, Colour, Direction, MAX_PIECES, Piece, Setup, SetupError, Start};

/// Why some numbers are no game. A place counts the numbers from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumbersError {
    /// The numbers end before this place.
    #[error("number {0} of the game is missing")]
    Missing(usize),
    /// The number at this place is no colour.
    #[error("number {0} of the game is a colour, which is 0, 1 or 2")]
    Colour(usize),
    /// The number at this place is no direction.
    #[error("number {0} of the game is a direction, which is 1, 2, 3 or 4")]
    Direction(usize),
    /// They give a game that cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Setup {
    /// The game of the contest's input: the board's size, the number of pieces, each cell's colour,
    /// and each piece's row, column and direction. It takes no number after the game's last.
    ///
    /// ```
    /// use newgame_core::{NumbersError, Setup};
    ///
    /// let text = "2 1  0 0  0 2  1 2 4";
    /// let numbers = text.split_ascii_whitespace().map(|word| word.parse().unwrap_or(u8::MAX));
    /// assert_eq!(Setup::from_numbers(numbers)?.board().size(), 2);
    /// assert_eq!(Setup::from_numbers([2, 1, 0, 7]), Err(NumbersError::Colour(4)));
    /// # Ok::<(), NumbersError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// With the first [`NumbersError`] that applies.
    pub fn from_numbers(numbers: impl IntoIterator<Item = u8>) -> Result<Self, NumbersError> {
        let (mut numbers, mut place) = (numbers.into_iter(), 0);
        let mut next = || {
            place += 1;
            numbers.next().map(|number| (number, place)).ok_or(NumbersError::Missing(place))
        };
        let mut board = Board::from_fn(next()?.0, |_| Colour::White)?;
        let mut starts = [Start::default(); MAX_PIECES];
        let starts = starts.get_mut(..next()?.0.into()).ok_or(SetupError::PieceCount)?;
        for cell in board.cells() {
            let (number, place) = next()?;
            let colour = Colour::ALL.get(usize::from(number)).ok_or(NumbersError::Colour(place))?;
            board = board.with_colour(cell, *colour);
        }
        for (piece, start) in Piece::first(starts.len()).zip(&mut *starts) {
            let cell = Cell::new(next()?.0, next()?.0).ok_or(SetupError::OffBoard(piece))?;
            let (number, place) = next()?;
            let direction = Direction::ALL.get(usize::from(number).wrapping_sub(1));
            *start = Start { cell, direction: *direction.ok_or(NumbersError::Direction(place))? };
        }
        Ok(Self::new(board, starts)?)
    }
}
