//! Splits a line into words, and takes numbers from its start one by one.

use std::ops::Range;

use super::line::{Line, is_separator};
use super::mark::{Mark, Number, whole_number};

/// The numbers in the smallest game: `N K`, one cell and one piece.
pub(super) const SMALLEST_GAME: usize = 6;

/// The part of a line that has not been taken yet.
#[derive(Clone, Debug)]
pub(super) struct Fields {
    pub(super) line: Line,
    at: usize,
}

impl Fields {
    pub(super) fn new(line: Line, at: usize) -> Self {
        Self { line, at }
    }

    /// Where each word stands.
    fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let (bytes, mut at) = (self.line.code().as_bytes(), self.at);
        std::iter::from_fn(move || {
            let start = at + bytes[at..].iter().position(|&byte| !is_separator(byte.into()))?;
            at = start
                + bytes[start..].iter().take_while(|&&byte| !is_separator(byte.into())).count();
            Some(start..at)
        })
    }

    /// The part of the line that the cursor has passed.
    pub(super) fn before(&self) -> Mark {
        self.line.mark(0..self.at)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.spans().map(|span| &self.line.code()[span])
    }

    /// The numbers that come next, up to the first word that is not a number.
    pub(super) fn values(&self) -> impl Iterator<Item = i64> {
        self.words().map_while(whole_number)
    }

    /// How many numbers come next, counting no further than `most`.
    pub(super) fn count(&self, most: usize) -> usize {
        self.values().take(most).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.line.code().as_bytes()[self.at..].iter().all(|&byte| is_separator(byte.into()))
    }

    /// The first word that is no number.
    pub(super) fn stray(&self) -> Option<Mark> {
        let span =
            self.spans().find(|span| whole_number(&self.line.code()[span.clone()]).is_none())?;
        Some(self.line.mark(span))
    }

    /// Whether the line has only numbers, or starts with enough of them for a game. Any other is
    /// prose.
    pub(super) fn looks_like_numbers(&self) -> bool {
        self.words().take(SMALLEST_GAME).all(|word| whole_number(word).is_some())
    }

    /// The next word, if it is a number.
    pub(super) fn peek(&self) -> Option<Number> {
        self.line.mark(self.spans().next()?).into_number()
    }

    pub(super) fn pop(&mut self) -> Option<Number> {
        self.peek().inspect(|number| self.at = number.mark.span.end)
    }

    /// Takes a whole row such as `0 1 2 0` or `0120`, if one comes next, and returns it with two
    /// bits for each cell. It is only a short cut: most numbers are in such rows, and need no
    /// [`Mark`] each.
    pub(super) fn pop_row(&mut self, size: usize, ends_the_line: bool) -> Option<u32> {
        let rest = &self.line.code().as_bytes()[self.at..];
        let (mut row, mut cells, mut words, mut length, mut is_in_a_word) = (0, 0, 0, 0, false);
        for (index, &byte) in rest.iter().enumerate() {
            match byte {
                b'0'..=b'2' if cells < size => {
                    row |= u32::from(byte - b'0') << (2 * cells);
                    (cells, words, length) =
                        (cells + 1, words + usize::from(!is_in_a_word), index + 1);
                    is_in_a_word = true;
                }
                _ if !is_separator(byte.into()) => return None,
                _ if cells == size && !ends_the_line => break,
                _ => is_in_a_word = false,
            }
        }
        let is_a_row = cells == size && (words == size || words == 1);
        is_a_row.then(|| {
            self.at += length;
            row
        })
    }
}
