//! Reads a game in the contest format, a line at a time.
//!
//! After a first line of exactly `N K`, each row and each piece must have a line of its own, so
//! that a missing number cannot shift the board. A longer first line makes the game free-form:
//! its numbers may then be laid out in any way.

use newgame_core::MAX_SIZE;

use super::draft::{self, Base, Draft};
use super::line::{Mark, Number, whole_number};
use super::words::Words;
use super::{Entry, Result};
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Label, Message, Part, Setting, Things};

/// A row, a column and a direction.
pub(super) const NUMBERS_OF_A_PIECE: usize = 3;

/// A game that has started, and has not ended yet.
pub(super) struct Contest {
    draft: Draft,
    size: usize,
    count: usize,
    count_mark: Mark,
    is_free_form: bool,
    /// The numbers so far of the row or the piece that is due, and the place after them.
    numbers: Vec<Number>,
    end: Mark,
}

impl Contest {
    /// Starts a game at its `N K`, which `words` have just given.
    pub(super) fn start(size: Number, count: Number, words: &Words) -> Result<Self> {
        let rows = draft::stated(Things::Rows, &size)?;
        Ok(Self {
            draft: Draft::new(Base::One, rows, size.mark),
            size: rows,
            count: draft::stated(Things::Pieces, &count)?,
            count_mark: count.mark,
            is_free_form: words.count_numbers(1) > 0,
            numbers: Vec::with_capacity(usize::from(MAX_SIZE) + 1),
            end: words.here(),
        })
    }

    /// The row or the piece that comes next, unless the game is whole.
    pub(super) fn due(&self) -> Option<Part> {
        let (number, size, count) = (self.draft.parts() + 1, self.size, self.count);
        match number {
            _ if number <= size => Some(Part::Row { number, of: size }),
            _ if number <= size + count => Some(Part::Piece { number: number - size, of: count }),
            _ => None,
        }
    }

    /// Takes numbers until the line or the game ends.
    pub(super) fn read(&mut self, words: &mut Words) -> Result<()> {
        while let Some(part) = self.due()
            && words.iter().next().is_some()
        {
            let is_a_row = matches!(part, Part::Row { .. });
            let length = if is_a_row { self.size } else { NUMBERS_OF_A_PIECE };
            // On a line of its own, one number more is taken, so that an error can point at it.
            let most = length + usize::from(!self.is_free_form);
            if is_a_row && let Some(cells) = self.unspaced_row(words) {
                let digits = cells.span.map(|at| cells.line.mark(at..at + 1));
                self.numbers.extend(digits.take(most).filter_map(|digit| digit.number()));
            } else {
                let wanted = most - self.numbers.len();
                self.numbers.extend(std::iter::from_fn(|| words.take_number()).take(wanted));
            }
            self.end = words.here();
            if self.numbers.len() < length {
                match words.peek() {
                    Some(word) => {
                        return Err(not_a_number(&word, Setting::Part(part)).label(part.label()));
                    }
                    None if self.is_free_form => break,
                    None => {}
                }
            }
            if is_a_row {
                self.draft.row(&self.numbers, || words.here())?;
            } else {
                self.draft.numbered_piece(&self.numbers, || words.here())?;
            }
            self.numbers.clear();
        }
        Ok(())
    }

    /// Takes a row such as `0120`, if one comes next.
    fn unspaced_row(&self, words: &mut Words) -> Option<Mark> {
        let is_digits =
            |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit());
        let length = words.iter().next().filter(is_digits)?.len();
        let is_a_row =
            if self.is_free_form { length == self.size } else { words.count_numbers(2) == 1 };
        (is_a_row && self.numbers.is_empty()).then(|| words.take_number())?.map(|row| row.mark)
    }

    pub(super) fn finish(self) -> Result<Entry> {
        match self.due() {
            Some(part) => {
                Err(self.end.error(Message::EndsBefore(part)).label(Label::Missing(part)))
            }
            None => self.draft.finish(&self.count_mark),
        }
    }
}

pub(super) fn not_a_number(word: &Mark, setting: Setting) -> Diagnostic {
    if word.text().contains(char::REPLACEMENT_CHARACTER) {
        return word.error(Message::NotText).advise(Hint::SaveAsText);
    }
    let error = word.error(Message::NotANumber(word.shown(), setting));
    let is_look_alike = word.text().chars().all(|c| c.is_ascii_digit() || "OoIl".contains(c));
    error.advise(if is_look_alike { Hint::LetterForADigit } else { Hint::HeadingInside })
}

/// The error for a game that cannot be read, if its `first` line is really a board row. Its `N K` is
/// then missing, or has a typo and has passed for the `title`.
pub(super) fn missing_header(first: &Words, title: Option<&Words>) -> Option<Diagnostic> {
    let cells: Vec<_> = first.iter().take(usize::from(MAX_SIZE) + 1).collect();
    let is_a_row = (3..=MAX_SIZE.into()).contains(&cells.len())
        && cells.iter().all(|cell| matches!(*cell, "0" | "1" | "2"));
    let first_cell = first.peek().filter(|_| is_a_row)?;
    // Such as `4 4 x`, `Input: 4 4` and `1O 4`, but not `Case 1`.
    let typo = title.and_then(|title| {
        let (numbers, others): (Vec<_>, Vec<_>) =
            title.iter().partition(|it| whole_number(it).is_some());
        let is_short = numbers.len() == 1 && others.len() == 1 && others[0].chars().count() <= 3;
        others
            .first()
            .filter(|_| numbers.len() == 2 || is_short)
            .map(|word| title.line.mark_of(word))
    });
    let error = match typo {
        Some(word) => not_a_number(&word, Setting::Header),
        None => first_cell.error(Message::RowWithoutHeader),
    };
    Some(error.label(Label::Header))
}
