//! Reads a game in the contest format, however it is spaced and commented.
//!
//! After a first line of exactly `N K`, each row and each piece must have a line of its own, so
//! that a missing number cannot shift the board. A longer first line makes the game free-form:
//! its numbers may then be laid out in any way.

use std::iter;

use newgame_core::{MIN_PIECES, MIN_SIZE};

use super::draft::{self, Base, Draft};
use super::fields::Fields;
use super::labels::Labelled;
use super::lines::Lines;
use super::mark::{Mark, Number};
use super::unread::Unread;
use super::{Entry, Result};
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Label, Message, Part, Setting, Things};

/// The numbers in the smallest game that the contest allows, if each row is written as one.
const SMALLEST_LEGAL_GAME: usize = 2 + MIN_SIZE as usize + MIN_PIECES * 3;

/// Reads the game that starts on the line `first`, which has two numbers or more. Without `lines`,
/// the game must be all on that line. If its last line goes on with another game, that rest is
/// returned too.
pub(super) fn read(
    mut first: Fields,
    lines: Option<&mut Lines<'_>>,
    unread: &mut Unread,
) -> Result<(Entry, Option<Fields>)> {
    let header: Vec<_> = iter::from_fn(|| first.pop()).take(2).collect();
    let (size, count) =
        (draft::stated(Things::Rows, &header[0])?, draft::stated(Things::Pieces, &header[1])?);
    let mut draft = Draft::new(Base::One, size, header[0].mark.clone());
    let mut feed = Feed { free_form: first.count(1) > 0, current: first, lines };
    for row in 1..=size {
        let part = Part::Row { number: row, of: size };
        feed.refill(part)?;
        match feed.current.pop_row(size, !feed.free_form) {
            Some(row) => draft.packed_row(row),
            None => draft.row(&feed.row(size, part)?, &feed.current.line.end())?,
        }
    }
    for piece in 1..=count {
        let numbers = feed.group(3, Part::Piece { number: piece, of: count })?;
        draft.numbered_piece(&numbers, || feed.current.line.end())?;
    }
    let mut entry = draft.finish(&header[1].mark)?;
    let leftover = rest_of_line(feed.current, &mut entry, unread)?;
    Ok((entry, leftover))
}

/// Hands out the numbers of a game, a row or a piece at a time.
struct Feed<'a, 'b> {
    free_form: bool,
    current: Fields,
    /// The lines after the first, unless the game must be all on that one.
    lines: Option<&'a mut Lines<'b>>,
}

impl Feed<'_, '_> {
    /// A row's cells, whether or not they are typed with spaces.
    fn row(&mut self, size: usize, part: Part) -> Result<Vec<Number>> {
        let is_whole_row = |first: &Number| {
            if self.free_form { first.mark.span.len() == size } else { self.current.count(2) == 1 }
        };
        let first = self.current.peek().filter(is_whole_row);
        let Some(digits) = first.as_ref().and_then(Number::digits) else {
            return self.group(size, part);
        };
        self.current.pop();
        Ok(digits.take(size + 1).collect())
    }

    /// The numbers of one row or piece. In a free-form game those are the next `length` numbers.
    /// Otherwise they are up to `length + 1` numbers from one line, so that an error can point at
    /// one too many.
    fn group(&mut self, length: usize, part: Part) -> Result<Vec<Number>> {
        let mut numbers = Vec::with_capacity(length + 1);
        while numbers.len() < length {
            self.refill(part)?;
            let most = length - numbers.len() + usize::from(!self.free_form);
            numbers.extend(iter::from_fn(|| self.current.pop()).take(most));
            if numbers.len() < length {
                self.refuse_stray(part)?;
                if !self.free_form {
                    break;
                }
            }
        }
        Ok(numbers)
    }

    /// If the current line is used up, moves on to the next that is not blank. `part` is what is due.
    fn refill(&mut self, part: Part) -> Result<()> {
        while self.current.is_empty() {
            let Some(line) = self.lines.as_mut().map_or(Ok(None), |lines| lines.next_line())?
            else {
                let error = self.current.line.end().error(Message::EndsBefore(part));
                return Err(error.label(Label::Missing(part)));
            };
            let fields = Fields::new(line, 0);
            if !fields.is_empty() {
                self.current = fields;
            }
        }
        Ok(())
    }

    fn refuse_stray(&self, part: Part) -> Result<()> {
        let Some(word) = self.current.stray() else { return Ok(()) };
        Err(not_a_number(&word, Setting::Part(part)).label(part.label()))
    }
}

pub(super) fn not_a_number(word: &Mark, setting: Setting) -> Diagnostic {
    let error = word.error(Message::NotANumber(word.shown(), setting));
    let is_look_alike = word.text().chars().all(|c| c.is_ascii_digit() || "OoIl".contains(c));
    error.advise(if is_look_alike { Hint::LetterForADigit } else { Hint::HeadingInside })
}

/// Deals with what follows a game on its last line: nothing, its answer, or another game.
fn rest_of_line(rest: Fields, entry: &mut Entry, unread: &mut Unread) -> Result<Option<Fields>> {
    if rest.count(SMALLEST_LEGAL_GAME) == SMALLEST_LEGAL_GAME {
        return Ok(Some(rest));
    }
    let answer = match (rest.peek(), rest.stray()) {
        (None, None) => return Ok(None),
        (None, Some(word)) => {
            let unlabelled = || not_a_number(&word, Setting::AfterTheGame);
            let labelled = Labelled::find(&rest.line).ok_or_else(unlabelled)?;
            unread.read(&rest.line.mark(word.span.start..labelled.number.mark.span.start));
            if !labelled.is_an_answer {
                return Ok(None);
            }
            labelled.number
        }
        // A lone number is the answer. But 1 to 4 could be the last direction of a game that has a
        // number too many somewhere, so that is an error.
        (Some(number), None) if rest.count(2) == 1 && !(1..=4).contains(&number.value) => number,
        (Some(number), _) => {
            return Err(number
                .error(Message::TooManyNumbers)
                .label(Label::EndOfLine)
                .advise(Hint::MarkTheAnswer));
        }
    };
    entry.remarks.paste(&answer);
    Ok(None)
}
