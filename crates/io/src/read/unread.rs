//! Watches all the text that is passed over, so that no game is lost in silence.
//!
//! A game in any format is a crowd of small numbers with few words among them. So each small number
//! raises a score and each word lowers it. A stretch of text that reaches a high score gets one
//! warning.

use newgame_core::MAX_SIZE;

use super::mark::Mark;
use crate::diagnostic::facts::{Hint, Message};
use crate::{Diagnostic, Remarks, Severity};

/// The cells of the contest's smallest board.
const SMALLEST_BOARD: isize = 16;
/// The score that gets a warning: that of the smallest board with its worst possible typo, one
/// negative cell. A lower score would warn of tables in ordinary code, and a higher one would miss
/// that board.
const WARNING_SCORE: isize = SMALLEST_BOARD - 1 + NEGATIVE_NUMBER;
/// The points for a negative number. No game has one, and a table of steps such as `[0, 0, -1, 1]`
/// has many.
const NEGATIVE_NUMBER: isize = -2;
/// The points for a word, or for a number too large for a game. It undoes one small number, which
/// has 1.
const WORD: isize = -1;

pub(super) fn points(number: i64) -> isize {
    match number {
        ..0 => NEGATIVE_NUMBER,
        _ if number <= MAX_SIZE.into() => 1,
        _ => WORD,
    }
}

#[derive(Clone, Default)]
pub(super) struct Unread {
    is_in_comments: bool,
    score: isize,
    /// The first word of the stretch that is being scored, where its warning will point.
    start: Option<Mark>,
    /// Whether this stretch has had its warning.
    has_warned: bool,
    /// How many stretches have had a warning.
    pub(super) warnings: usize,
    /// What the current line has added to the score, and what it has taken away.
    gain: isize,
    loss: isize,
    /// The warnings that no game has taken yet.
    pub(super) remarks: Remarks,
}

impl Unread {
    pub(super) fn for_comments() -> Self {
        Self { is_in_comments: true, ..Self::default() }
    }

    /// Scores each word of a text that is passed over.
    pub(super) fn read(&mut self, text: &Mark) {
        let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
        let line = if self.is_in_comments { text.line.text() } else { text.line.code() };
        for word in line[text.span.clone()].split(is_gap).filter(|word| !word.is_empty()) {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            let before = &line[..start];
            let is_negative =
                before.strip_suffix('-').is_some_and(|it| it.is_empty() || it.ends_with(is_gap));
            // A word such as `0120` is a row of cells, and scores for each. `10` and `12` are
            // numbers.
            let is_a_row = word.len() > 2 && word.bytes().all(|digit| b"012".contains(&digit));
            let points = match word.parse::<i64>() {
                _ if is_a_row => word.len() as isize,
                Ok(value) => points(if is_negative { -value } else { value }),
                Err(_) => WORD,
            };
            self.add(points, &text.line.mark(start..start + word.len()));
        }
    }

    /// Adds the points of the text at `place`, and warns if the score is then high enough.
    pub(super) fn add(&mut self, points: isize, place: &Mark) {
        if self.score == 0 {
            self.start = Some(place.clone());
        }
        (self.gain, self.loss) = (self.gain + points.max(0), self.loss - points.min(0));
        self.score = (self.score + points).clamp(0, WARNING_SCORE);
        if self.score == WARNING_SCORE
            && !self.has_warned
            && let Some(start) = &self.start
        {
            self.warn_of_stretch(if self.is_in_comments {
                start.error(Message::GameInAComment).advise(Hint::Uncomment)
            } else {
                start.error(Message::UnreadGame).advise(Hint::HowAGameStarts)
            });
        }
    }

    /// Gives the current stretch its warning.
    pub(super) fn warn_of_stretch(&mut self, warning: Diagnostic) {
        self.warn(warning);
        (self.has_warned, self.warnings) = (true, self.warnings + 1);
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        self.remarks.note(warning.with_severity(Severity::Warning));
    }

    /// Moves the warnings so far to a game's remarks.
    #[inline]
    pub(super) fn hand_over(&mut self, remarks: &mut Remarks) {
        if !self.remarks.is_empty() {
            std::mem::take(&mut self.remarks)
                .notes()
                .iter()
                .for_each(|note| remarks.note(note.clone()));
        }
    }

    /// Ends a line. Once a stretch has had its warning, a line of mostly words or one with a whole
    /// board starts a new stretch, so that the next lost game gets a warning of its own.
    pub(super) fn end_line(&mut self) {
        if self.has_warned && (self.loss > self.gain || self.gain >= SMALLEST_BOARD) {
            self.end_stretch();
        }
        (self.gain, self.loss) = (0, 0);
    }

    #[inline]
    pub(super) fn end_stretch(&mut self) {
        (self.score, self.has_warned) = (0, false);
    }
}
