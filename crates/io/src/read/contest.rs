//! The contest format, however it is spaced and commented.
//!
//! After a first line of exactly `N K`, each row and each piece must have a line of its own, so
//! that a missing number cannot shift the board. Only a longer first line makes a game free-form.

use newgame_core::{MIN_PIECES, MIN_SIZE};

use super::draft::{self, A_COLOUR, A_PIECE, Base, Draft};
use super::line::Fields;
use super::mark::{Mark, Number};
use super::source::Source;
use super::{Entry, Result};
use crate::Diagnostic;

pub(super) const A_HEADER: &str = "expected the board size and the number of pieces, `N K`";
/// The numbers in the smallest game that the contest allows.
const SMALLEST_LEGAL_GAME: usize = 2 + (MIN_SIZE as usize).pow(2) + MIN_PIECES * 3;

/// Reads the game that starts with `first`, which has two numbers or more. If its last line goes
/// on with another game, that comes back too.
pub(super) fn read(mut first: Fields, source: &mut Source<'_>) -> Result<(Entry, Option<Fields>)> {
    let header: Vec<_> = first.numbers.drain(..2).collect();
    let (size, count) = (draft::stated_size(&header[0])?, draft::stated_count(&header[1])?);
    let mut draft = Draft::new(Base::One, size, header[0].mark.clone());
    let mut feed = Feed { free_form: !first.numbers.is_empty(), current: first, source };
    for row in 1..=size {
        let cells = feed.row(size, &|| format!("row {row} of {size}"))?;
        draft.row(&cells, &feed.current.line.end())?;
    }
    for piece in 1..=count {
        let numbers = feed.group(3, A_PIECE, &|| format!("piece {piece} of {count}"))?;
        draft.numbered_piece(&numbers, &feed.current.line.end())?;
    }
    let mut entry = draft.finish(&header[1].mark)?;
    let leftover = rest_of_line(feed.current, &mut entry)?;
    Ok((entry, leftover))
}

/// The numbers of a game, a row or a piece at a time.
struct Feed<'a, 'b> {
    free_form: bool,
    current: Fields,
    source: &'a mut Source<'b>,
}

/// Names the part being read, for an error.
type Part<'a> = &'a dyn Fn() -> String;

impl Feed<'_, '_> {
    /// A row's cells, whether or not they are typed with spaces.
    fn row(&mut self, size: usize, part: Part<'_>) -> Result<Vec<Number>> {
        self.refill(A_COLOUR, part)?;
        let numbers = &mut self.current.numbers;
        let is_whole_row =
            if self.free_form { numbers[0].mark.span.len() == size } else { numbers.len() == 1 };
        let digits = numbers[0].digits().filter(|_| is_whole_row);
        let Some(digits) = digits.map(|digits| digits.take(size + 1).collect()) else {
            return self.group(size, A_COLOUR, part);
        };
        numbers.pop_front();
        Ok(digits)
    }

    /// The next `length` numbers of a free-form game, or else the next line's, however many.
    fn group(&mut self, length: usize, expected: &str, part: Part<'_>) -> Result<Vec<Number>> {
        let mut numbers = Vec::with_capacity(length);
        while numbers.len() < length {
            self.refill(expected, part)?;
            if !self.free_form {
                numbers.extend(self.current.numbers.drain(..));
                if numbers.len() < length {
                    self.refuse_stray(expected, part)?;
                }
                break;
            }
            numbers.extend(self.current.numbers.pop_front());
        }
        Ok(numbers)
    }

    /// Moves on until a number is at hand.
    fn refill(&mut self, expected: &str, part: Part<'_>) -> Result<()> {
        while self.current.numbers.is_empty() {
            self.refuse_stray(expected, part)?;
            let Some(line) = self.source.next_line()? else {
                let message = format!("the input ends before {}", part());
                return Err(self
                    .current
                    .line
                    .end()
                    .error(message)
                    .label(format!("{expected}, after this")));
            };
            let fields = line.fields();
            if !fields.numbers.is_empty() || fields.stray.is_some() {
                self.current = fields;
            }
        }
        Ok(())
    }

    fn refuse_stray(&self, expected: &str, part: Part<'_>) -> Result<()> {
        let Some(word) = &self.current.stray else { return Ok(()) };
        Err(not_a_number(word, &format!("is not a whole number, and {} is due", part()))
            .label(expected))
    }
}

pub(super) fn not_a_number(word: &Mark, complaint: &str) -> Diagnostic {
    let error = word.error(format!("`{}` {complaint}", word.shown()));
    let is_look_alike = word.text().chars().all(|c| c.is_ascii_digit() || "OoIl".contains(c));
    if is_look_alike {
        error.hint("a letter may stand for the digit 0 or 1")
    } else {
        error.hint("headings may stand between games, not inside one; a comment starts with `#`")
    }
}

/// Deals with what follows a game on its last line: nothing, its answer, or another game.
fn rest_of_line(rest: Fields, entry: &mut Entry) -> Result<Option<Fields>> {
    let answer = match (rest.numbers.len(), &rest.stray) {
        (0, None) => return Ok(None),
        (SMALLEST_LEGAL_GAME.., _) => return Ok(Some(rest)),
        (0, Some(word)) => {
            let answer = rest.line.labelled_number();
            answer.ok_or_else(|| not_a_number(word, "follows the game's last number"))?
        }
        // A 1 to 4 could as well be the last direction, pushed out by a number too many.
        (1, None) if !(1..=4).contains(&rest.numbers[0].value) => rest.numbers[0].clone(),
        _ => {
            return Err(rest.numbers[0]
                .error("the game has more numbers than `N K` calls for")
                .label("expected the end of the line")
                .hint("if this is the answer, put `->` before it"));
        }
    };
    entry.remarks.paste(&answer);
    Ok(None)
}
