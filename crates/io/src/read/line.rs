//! A line of the input, and the words and numbers that know where they stand in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::Diagnostic;
use crate::diagnostic::facts::Message;
use crate::diagnostic::{Spot, clip};

/// The bytes between two stored columns. Less would find a column sooner, and take more memory.
const BLOCK: usize = 1024;

/// A line, or a whole JSON object. Numbers keep a handle on it, so that a later error can show it.
#[derive(Clone)]
pub(super) struct Line(Arc<Content>);

struct Content {
    /// The line's number, and how many of its characters come before `original`.
    start: (usize, usize),
    original: String,
    /// The line with a space for each byte of a comment, if it has any. So indices hold for both.
    blanked: Option<String>,
    has_line_ends: bool,
    /// How many characters come before each block of the text. Without it, a long line with many
    /// warnings would be counted from its start for each of them.
    block_starts: OnceLock<Vec<usize>>,
}

/// A stretch of a line.
#[derive(Clone)]
pub(super) struct Mark {
    pub(super) line: Line,
    pub(super) span: Range<usize>,
}

/// A number that does not fit in `value` is held as the nearest that does.
#[derive(Clone)]
pub(super) struct Number {
    pub(super) value: i64,
    pub(super) mark: Mark,
}

impl Line {
    pub(super) fn new(start: (usize, usize), original: String, blanked: Option<String>) -> Self {
        let has_line_ends = original.contains('\n') || original.contains('\r');
        Self(Arc::new(Content {
            start,
            original,
            blanked,
            has_line_ends,
            block_starts: OnceLock::new(),
        }))
    }

    /// The line without its comments.
    pub(super) fn text(&self) -> &str {
        self.0.blanked.as_ref().unwrap_or(&self.0.original)
    }

    /// The same line, with all that follows this byte taken for a comment.
    pub(super) fn up_to(&self, end: usize) -> Self {
        Self::new(self.0.start, self.0.original.clone(), Some(self.text()[..end].to_owned()))
    }

    pub(super) fn mark(&self, span: Range<usize>) -> Mark {
        Mark { line: self.clone(), span }
    }

    /// Marks a slice of [`Line::text`].
    pub(super) fn mark_of(&self, part: &str) -> Mark {
        let start = part.as_ptr().addr() - self.text().as_ptr().addr();
        self.mark(start..start + part.len())
    }

    /// The line and the column of the character at this byte, counted from 1.
    pub(super) fn place(&self, at: usize) -> (usize, usize) {
        let Content {
            start: (number, skipped), original: text, has_line_ends, block_starts, ..
        } = &*self.0;
        let before = &text[..text.floor_char_boundary(at)];
        if *has_line_ends && let Some((lines, last)) = before.rsplit_once(['\n', '\r']) {
            let ends = &before.as_bytes()[..=lines.len()];
            let is_an_end =
                |pair: &&[u8]| (pair[0] == b'\n') | (pair[0] == b'\r') & (pair[1] != b'\n');
            return (
                number + 1 + ends.windows(2).filter(is_an_end).count(),
                last.chars().count() + 1,
            );
        }
        let characters = |bytes: &[u8]| bytes.iter().filter(|it| !matches!(it, 0x80..0xC0)).count();
        let count_blocks = || {
            let ends = text.as_bytes().chunks(BLOCK).scan(0, |count, block| {
                *count += characters(block);
                Some(*count)
            });
            [0].into_iter().chain(ends).collect()
        };
        let (block, bytes) = (before.len() / BLOCK, before.as_bytes());
        let earlier = if block == 0 { 0 } else { block_starts.get_or_init(count_blocks)[block] };
        (*number, skipped + earlier + characters(&bytes[block * BLOCK..]) + 1)
    }
}

impl Mark {
    pub(super) fn text(&self) -> &str {
        self.line.text().get(self.span.clone()).unwrap_or_default()
    }

    /// The text, cut to fit in a message.
    pub(super) fn shown(&self) -> String {
        clip(self.text())
    }

    pub(super) fn place(&self) -> (usize, usize) {
        self.line.place(self.span.start)
    }

    pub(super) fn spot(&self) -> Spot {
        let (line, column) = self.place();
        Spot::new(line, column, &self.line.0.original, self.span.clone())
    }

    pub(super) fn error(&self, message: Message) -> Diagnostic {
        Diagnostic::error(message).at(self.spot())
    }

    pub(super) fn number(&self) -> Option<Number> {
        Some(Number { value: whole_number(self.text())?, mark: self.clone() })
    }
}

/// The word's value, if it is a whole number. `5.0` and `5E+00` are, as spreadsheets write them so.
#[inline]
pub(super) fn whole_number(word: &str) -> Option<i64> {
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Some((digit - b'0').into());
    }
    // `1.` is a title, and `inf` a word.
    let value: f64 =
        word.ends_with(|last: char| last.is_ascii_digit()).then(|| word.parse().ok())??;
    (value.is_infinite() || value.fract() == 0.0).then_some(value as i64)
}
