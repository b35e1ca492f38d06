//! Refuses titles and code that hold a board, as a game does that is quoted with `>`, or is in a
//! notation of its own. It would otherwise be passed over.

use newgame_core::MIN_SIZE;

use super::Result;
use super::line::Mark;
use crate::diagnostic::facts::{Hint, Message};

/// A row is this many colours or more, with only signs and spaces between them.
const SHORTEST_ROW: usize = MIN_SIZE as usize;
/// The colours of the contest's smallest board, less one row that a typo has spoilt.
const FEWEST_COLOURS: usize = SHORTEST_ROW * (SHORTEST_ROW - 1);
/// The digits of the contest's smallest game, which has lost all its spaces.
const UNSPACED_GAME: usize = 30;

/// Counts the colours in rows, until a line of words has no row.
#[derive(Default)]
pub(super) struct StrayRows {
    colours: usize,
    /// The colours since the last letter or other number, and those of them that are in no row yet.
    run: usize,
    uncounted: usize,
    /// Where the first row starts, or the run that may become it.
    first: Option<Mark>,
    line_has_a_row: bool,
}

impl StrayRows {
    pub(super) fn add(&mut self, token: &Mark) {
        let mut rest = token.text();
        while let Some(next) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let (part, after) = rest.split_at(digits.max(next.len_utf8()));
            // `1` is a colour and `0120` a row, but `10` and `120` are numbers.
            let are_colours = part.bytes().all(|digit| b"012".contains(&digit));
            if are_colours && (digits == 1 || digits >= SHORTEST_ROW) || digits >= UNSPACED_GAME {
                self.add_colours(part, token);
            } else if next.is_alphanumeric() || matches!(next, '-' | ':' | '.') {
                // These signs make a date, a time or a step such as `-1`.
                (self.run, self.uncounted) = (0, 0);
            }
            rest = after;
        }
    }

    fn add_colours(&mut self, digits: &str, token: &Mark) {
        if self.run + self.colours == 0 {
            self.first = Some(token.clone());
        }
        // By itself, `1000` or `2022` is a number.
        let is_a_number = self.run == 0 && digits.len() == SHORTEST_ROW && !digits.starts_with('0');
        (self.run, self.uncounted) = (self.run + digits.len(), self.uncounted + digits.len());
        if self.run >= SHORTEST_ROW && !is_a_number {
            self.colours += std::mem::take(&mut self.uncounted);
            self.line_has_a_row = true;
        }
    }

    pub(super) fn end_line(&mut self, line: &str) {
        let has_a_row = std::mem::take(&mut self.line_has_a_row);
        if !has_a_row && self.colours < FEWEST_COLOURS && line.contains(char::is_alphabetic) {
            self.colours = 0;
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        match self.first.as_ref().filter(|_| self.colours >= FEWEST_COLOURS) {
            Some(first) if first.line.text().contains(char::REPLACEMENT_CHARACTER) => {
                Err(first.error(Message::NotText).advise(Hint::SaveAsText))
            }
            Some(first) => Err(first.error(Message::StrayNumbers).advise(Hint::MendOrCommentOut)),
            None => Ok(()),
        }
    }
}
