//! Splits a line into the words between its separators, and takes them one by one.

use super::line::{Line, Mark, Number, whole_number};

/// Whether this may stand between numbers. A quote may, since a spreadsheet can put one round each
/// cell.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"')
}

/// The part of a line that has not been taken yet.
#[derive(Clone)]
pub(super) struct Words {
    pub(super) line: Line,
    pub(super) at: usize,
}

impl Words {
    pub(super) fn rest(&self) -> &str {
        &self.line.text()[self.at..]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.rest().split(is_separator).filter(|word| !word.is_empty())
    }

    /// How many numbers come next, counting no further than `most`.
    pub(super) fn count_numbers(&self, most: usize) -> usize {
        self.iter().map_while(whole_number).take(most).count()
    }

    pub(super) fn peek(&self) -> Option<Mark> {
        Some(self.line.mark_of(self.iter().next()?))
    }

    /// Takes the next word, if it is a number.
    pub(super) fn take_number(&mut self) -> Option<Number> {
        let mark = self.peek()?;
        let value = whole_number(mark.text())?;
        self.at = mark.span.end;
        Some(Number { value, mark })
    }

    /// The place just after the last word that was taken.
    pub(super) fn here(&self) -> Mark {
        self.line.mark(self.at..self.at)
    }
}
