//! Tells a damaged game in the contest format from the headings around it.

use newgame_core::{MAX_SIZE, Setup};

use super::Result;
use super::contest::{A_HEADER, not_a_number};
use super::line::{Fields, Line};
use super::mark::Mark;
use crate::Diagnostic;

/// An error, if this line after a game is one more piece rather than the start of another game.
pub(super) fn extra_piece(game: &Setup, fields: &Fields) -> Option<Diagnostic> {
    (fields.numbers.len() == 3).then(|| {
        fields.numbers[0]
            .error(format!(
                "this looks like one piece more than the game's {}",
                game.starts().len()
            ))
            .label("expected the next game's `N K`, or the end of the input")
            .hint("raise K in the game's first line, or remove this line")
    })
}

/// Watches the headings between two games, so that a damaged game is not skipped as text.
#[derive(Default)]
pub(super) struct Headings {
    last: Option<Fields>,
    /// How many headings in a row were mostly numbers.
    numeric_run: usize,
}

impl Headings {
    /// This many numbers in a line are a game, not a title.
    const NUMERIC_LINE: usize = 12;
    /// As are this many lines of numbers, each behind a `>` for example.
    const NUMERIC_RUN: usize = 5;

    #[inline]
    pub(super) fn forget(&mut self) {
        if self.last.is_some() {
            *self = Self::default();
        }
    }

    pub(super) fn add(&mut self, heading: &Fields) -> Result<()> {
        let (numbers, words) = count_numbers(&heading.line);
        let is_numeric =
            numbers >= 2 && numbers * 3 >= words * 2 && !heading.line.code().contains('[');
        self.numeric_run = if is_numeric { self.numeric_run + 1 } else { 0 };
        self.last = Some(heading.clone());
        let is_game =
            is_numeric && numbers >= Self::NUMERIC_LINE || self.numeric_run >= Self::NUMERIC_RUN;
        match &heading.stray {
            Some(word) if is_game => Err(not_a_number(word, "stands among the numbers of a game")),
            _ => Ok(()),
        }
    }

    /// The likely cause, should the game that starts with `first` fail: that is a board row, and
    /// its `N K` line is missing or was taken for a heading.
    pub(super) fn missing_header(&self, first: &Fields) -> Option<Diagnostic> {
        let is_row = (3..=usize::from(MAX_SIZE)).contains(&first.numbers.len())
            && first.numbers.iter().all(|number| (0..=2).contains(&number.value));
        let is_damaged_header = |heading: &&Fields| {
            let is_short =
                heading.line.words().take(3).map(|word| word.span.len() <= 3).eq([true; 2]);
            heading.numbers.len() >= 2 || is_short && count_numbers(&heading.line).0 == 1
        };
        let error = || match self
            .last
            .as_ref()
            .filter(is_damaged_header)
            .and_then(|last| last.stray.as_ref())
        {
            Some(word) => not_a_number(word, "stands in a game's first line"),
            None => first.numbers[0].error("this looks like a board row, but no game has started"),
        };
        is_row.then(|| error().label(A_HEADER))
    }
}

/// How many of the line's words are numbers, and how many words it has.
fn count_numbers(line: &Line) -> (usize, usize) {
    let count = |(numbers, words), word: Mark| {
        (numbers + usize::from(word.to_number().is_some()), words + 1)
    };
    line.words().fold((0, 0), count)
}
