//! Tells a damaged game in the contest format from the headings around it.

use newgame_core::{MAX_SIZE, Setup};

use super::Result;
use super::contest::not_a_number;
use super::fields::Fields;
use super::mark::{Mark, whole_number};
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Label, Message, Setting};

/// A row, a column and a direction.
const NUMBERS_OF_A_PIECE: usize = 3;
/// A line that is mostly numbers is a damaged game if it has this many. With fewer, titles with a
/// date and a time would be refused; with more, small games would pass for titles.
const NUMBERS_OF_A_GAME: usize = 12;
/// This many lines in a row that are mostly numbers are a damaged game too, such as one that is
/// quoted with `>` before each line.
const LINES_OF_A_GAME: usize = 5;
/// A line of fewer numbers could be `N K` itself, and is never taken for a board row.
const SHORTEST_ROW: usize = 3;
/// The longest word that is a typo for N or K, such as `1O`, and not part of a title. With more,
/// a heading such as `Case 1` would be blamed for a missing `N K`.
const LONGEST_TYPO: usize = 3;

/// Follows the headings since the last game. A heading is any line of prose between games.
#[derive(Default)]
pub(super) struct Headings {
    last: Option<Fields>,
    /// How many headings in a row were mostly numbers.
    lines_of_numbers: usize,
}

impl Headings {
    /// Refuses a heading that is a game with a stray word in it.
    pub(super) fn add(&mut self, heading: &Fields) -> Result<()> {
        let (numbers, others) = count_words(heading);
        let is_a_list = heading.line.code().contains('[');
        // Mostly means two numbers or more, and at least two for each other word.
        let is_mostly_numbers = numbers >= 2 && numbers >= 2 * others && !is_a_list;
        self.lines_of_numbers = if is_mostly_numbers { self.lines_of_numbers + 1 } else { 0 };
        self.last = Some(heading.clone());

        let is_a_game = is_mostly_numbers
            && (numbers >= NUMBERS_OF_A_GAME || self.lines_of_numbers >= LINES_OF_A_GAME);
        match heading.stray() {
            Some(word) if is_a_game => Err(not_a_number(&word, Setting::AmongNumbers)),
            _ => Ok(()),
        }
    }

    /// A better error for a game that could not be read, if its `first` line is really a board row.
    /// Its `N K` is then missing, or has a typo and was taken for a heading.
    pub(super) fn missing_header(&self, first: &Fields) -> Option<Diagnostic> {
        let cells = first.count(usize::MAX);
        let is_a_row = (SHORTEST_ROW..=usize::from(MAX_SIZE)).contains(&cells)
            && first.values().all(|value| (0..=2).contains(&value));
        let first_cell = first.peek().filter(|_| is_a_row)?;
        let error = match self.last.as_ref().and_then(stray_word_in_a_header) {
            Some(word) => not_a_number(&word, Setting::Header),
            None => first_cell.error(Message::RowWithoutHeader),
        };
        Some(error.label(Label::Header))
    }
}

/// The word that keeps this heading from being a line `N K`, if it is nearly one.
fn stray_word_in_a_header(heading: &Fields) -> Option<Mark> {
    let has_a_word_after = heading.count(2) == 2;
    let has_a_typo =
        count_words(heading) == (1, 1) && heading.words().all(|word| word.len() <= LONGEST_TYPO);
    heading.stray().filter(|_| has_a_word_after || has_a_typo)
}

/// How many of the words are numbers, and how many are not.
fn count_words(fields: &Fields) -> (usize, usize) {
    let numbers = fields.words().filter_map(whole_number).count();
    (numbers, fields.words().count() - numbers)
}

/// An error, if this line after a game is one more piece rather than the start of another game.
pub(super) fn extra_piece(game: &Setup, fields: &Fields) -> Option<Diagnostic> {
    let row =
        fields.peek().filter(|_| fields.count(NUMBERS_OF_A_PIECE + 1) == NUMBERS_OF_A_PIECE)?;
    let error = row.error(Message::ExtraPiece { pieces: game.starts().len() });
    Some(error.label(Label::NextGame).advise(Hint::RaiseK))
}
