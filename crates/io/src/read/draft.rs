//! Checks the numbers of a game as they are read, and makes the game.
//!
//! Off the fast paths, every format hands its numbers to a [`Draft`], so all have the same limits
//! and messages.

use newgame_core::{Board, Breach, Cell, Colour, Direction, MAX_PIECES, Setup, SetupError, Start};

use super::line::{Mark, Number};
use super::{Entry, Result};
use crate::diagnostic::facts::{Axis, Hint, Label, Message, Things};
use crate::{Diagnostic, Severity};

/// Where a format starts counting rows, columns and directions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Zero = 0,
    One = 1,
}

/// A game that is being read. Each part is checked as it comes, so the first error is reported.
pub(super) struct Draft {
    base: Base,
    size: usize,
    size_mark: Mark,
    /// The rows so far, with two bits for the colour of each cell.
    rows: Vec<u32>,
    starts: Vec<Start>,
    start_marks: Vec<Mark>,
}

/// Checks the number of rows or pieces, written as `shown`, against the engine's limit.
fn amount(value: i64, shown: String, mark: &Mark, things: Things) -> Result<usize> {
    let error = |message| mark.error(message).label(Label::Amount(things));
    match usize::try_from(value) {
        Ok(amount) if (1..=things.limit()).contains(&amount) => Ok(amount),
        _ if value < 1 => Err(error(Message::TooFew(things, shown))),
        _ => Err(error(Message::TooMany(things, shown)).with_severity(Severity::OverLimit)),
    }
}

/// The number of rows or pieces that `N K` states, if the engine can hold that many.
pub(super) fn stated(things: Things, number: &Number) -> Result<usize> {
    amount(number.value, number.mark.shown(), &number.mark, things)
}

/// The length of a list of rows or pieces, if the engine can hold that many.
pub(super) fn listed(things: Things, length: usize, list: &Mark) -> Result<usize> {
    amount(length as i64, length.to_string(), list, things)
}

impl Draft {
    pub(super) fn new(base: Base, size: usize, size_mark: Mark) -> Self {
        Self {
            base,
            size,
            size_mark,
            rows: Vec::with_capacity(size),
            starts: Vec::with_capacity(MAX_PIECES),
            start_marks: Vec::with_capacity(MAX_PIECES),
        }
    }

    /// How many rows and pieces have been added.
    pub(super) fn parts(&self) -> usize {
        self.rows.len() + self.starts.len()
    }

    /// Adds a whole row. `end` is where a missing cell would stand.
    pub(super) fn row(&mut self, cells: &[Number], end: impl FnOnce() -> Mark) -> Result<()> {
        let (size, row) = (self.size, self.rows.len() + 1);
        if cells.len() != size {
            let mark = cells.get(size).map_or_else(end, |extra| extra.mark.clone());
            let message = Message::RowLength { row, is_long: cells.len() > size };
            return Err(mark.error(message).label(Label::RowLength(size)));
        }
        let mut packed = 0;
        for (column, cell) in cells.iter().enumerate() {
            let colour =
                u32::try_from(cell.value).ok().filter(|&code| code < Colour::ALL.len() as u32);
            let unknown =
                || cell.mark.error(Message::NotAColour(cell.mark.shown())).label(Label::Colour);
            packed |= colour.ok_or_else(unknown)? << (2 * column);
        }
        self.rows.push(packed);
        Ok(())
    }

    /// Adds a piece given as three numbers. `end` is where a missing one would stand.
    pub(super) fn numbered_piece(
        &mut self,
        numbers: &[Number],
        end: impl FnOnce() -> Mark,
    ) -> Result<()> {
        let [row, column, direction] = numbers else {
            let mark = numbers.get(3).map_or_else(end, |extra| extra.mark.clone());
            let message =
                Message::PieceLength { piece: self.starts.len() + 1, is_long: numbers.len() > 3 };
            let error = mark.error(message).label(Label::Piece);
            let like_a_row = self.starts.is_empty() && numbers.len() == self.size;
            return Err(if like_a_row { error.advise(Hint::RowTooMany) } else { error });
        };
        let cell = self.cell(row, column)?;
        let Some(index) = self.index(direction, Direction::ALL.len()) else {
            let error = direction
                .mark
                .error(Message::NotADirection(direction.mark.shown()))
                .label(Label::Direction { first: self.base as u8 });
            return Err(self.hint_at_base(error, direction, Direction::ALL.len()));
        };
        self.push(Start { cell, direction: Direction::ALL[index] }, row);
        Ok(())
    }

    pub(super) fn piece(
        &mut self,
        row: &Number,
        column: &Number,
        direction: Direction,
    ) -> Result<()> {
        self.push(Start { cell: self.cell(row, column)?, direction }, row);
        Ok(())
    }

    /// Makes the game, with a warning for each breach of the contest's limits. `count_mark` is
    /// where the number of pieces was given.
    pub(super) fn finish(self, count_mark: &Mark) -> Result<Entry> {
        let board = Board::from_packed_rows(&self.rows).ok_or(SetupError::BoardSize);
        let setup = board.and_then(|board| Setup::new(board, &self.starts)).map_err(|error| {
            let mark = match error {
                SetupError::Crowded(piece) => &self.start_marks[piece.index()],
                _ => &self.size_mark,
            };
            mark.error(Message::Unplayable(error)).with_severity(Severity::OverLimit)
        })?;
        let mut entry = Entry::plain(setup);
        for breach in entry.setup.breaches() {
            let mark = match breach {
                Breach::SharedCell(piece) => &self.start_marks[piece.index()],
                Breach::FewPieces(_) => count_mark,
                _ => &self.size_mark,
            };
            let warning = mark.error(Message::Breach(breach)).with_severity(Severity::Warning);
            entry.remarks.details().breaches.push(warning);
        }
        Ok(entry)
    }

    fn push(&mut self, start: Start, row: &Number) {
        self.starts.push(start);
        self.start_marks.push(row.mark.clone());
    }

    fn cell(&self, row: &Number, column: &Number) -> Result<Cell> {
        let coordinate = |number: &Number, axis: Axis| {
            let index = self.index(number, self.size).ok_or_else(|| {
                let (first, piece) = (self.base as usize, self.starts.len() + 1);
                let error = number
                    .mark
                    .error(Message::OffTheBoard { piece, axis, value: number.mark.shown() })
                    .label(Label::Coordinate { axis, first, last: first + self.size - 1 });
                self.hint_at_base(error, number, self.size)
            });
            index.map(|index| index as u8 + 1)
        };
        let cell = Cell::new(coordinate(row, Axis::Row)?, coordinate(column, Axis::Column)?);
        cell.ok_or_else(|| self.size_mark.error(Message::Unplayable(SetupError::BoardSize)))
    }

    /// Which of `choices` things the number names, counted from 0.
    fn index(&self, number: &Number, choices: usize) -> Option<usize> {
        let index = usize::try_from(number.value).ok()?.checked_sub(self.base as usize)?;
        (index < choices).then_some(index)
    }

    /// Adds a hint if the number would be right in the other way of counting.
    fn hint_at_base(&self, error: Diagnostic, number: &Number, choices: usize) -> Diagnostic {
        match self.base {
            Base::One if number.value == 0 => error.advise(Hint::LooksZeroBased),
            Base::Zero if number.value == choices as i64 => error.advise(Hint::LooksOneBased),
            _ => error,
        }
    }
}
