//! Words and numbers that know where they stand, so that an error found later can show them.

use std::ops::Range;

use super::line::{Line, is_separator};
use crate::Diagnostic;
use crate::diagnostic::facts::Message;
use crate::diagnostic::{Spot, clip};

/// A stretch of a line.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub(super) line: Line,
    pub(super) span: Range<usize>,
}

impl Line {
    pub(super) fn mark(&self, span: Range<usize>) -> Mark {
        Mark { line: self.clone(), span }
    }

    /// The place just after the last word.
    pub(super) fn end(&self) -> Mark {
        let end = self.code().trim_end_matches(is_separator).len();
        self.mark(end..end)
    }
}

impl Mark {
    pub(super) fn text(&self) -> &str {
        self.line.code().get(self.span.clone()).unwrap_or_default()
    }

    /// The text, cut to fit in a message.
    pub(super) fn shown(&self) -> String {
        clip(self.text())
    }

    pub(super) fn spot(&self) -> Spot {
        Spot::new(
            self.line.number(),
            self.line.column(self.span.start),
            self.line.text(),
            self.span.clone(),
        )
    }

    pub(super) fn error(&self, message: Message) -> Diagnostic {
        Diagnostic::error(message).at(self.spot())
    }

    pub(super) fn into_number(self) -> Option<Number> {
        Some(Number { value: whole_number(self.text())?, mark: self })
    }
}

/// The word's value, if it is a whole number. `5.0` is one, as spreadsheets write them so.
#[inline]
pub(super) fn whole_number(word: &str) -> Option<i64> {
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Some((digit - b'0').into());
    }
    let whole = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let overflow = if whole.starts_with('-') { i64::MIN } else { i64::MAX };
    is_number.then(|| whole.parse().unwrap_or(overflow))
}

/// A number and where it stands. One that does not fit in `value` is held as the nearest that does.
#[derive(Clone, Debug)]
pub(super) struct Number {
    pub(super) value: i64,
    pub(super) mark: Mark,
}

impl Number {
    pub(super) fn shown(&self) -> String {
        self.mark.shown()
    }

    pub(super) fn spot(&self) -> Spot {
        self.mark.spot()
    }

    pub(super) fn error(&self, message: Message) -> Diagnostic {
        self.mark.error(message)
    }

    /// Each digit as a number of its own, if there are several and nothing else.
    pub(super) fn digits(&self) -> Option<impl Iterator<Item = Self>> {
        let (text, Mark { line, span }) = (self.mark.text(), &self.mark);
        let is_run = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
        is_run.then(|| span.clone().filter_map(|at| line.mark(at..at + 1).into_number()))
    }
}
