//! One line of input, with and without its comments.

use std::sync::{Arc, OnceLock};

/// The bytes between two stored columns. Less would find a column sooner, and take more memory.
const BLOCK: usize = 256;

/// How many characters start in these bytes of UTF-8.
fn characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !matches!(byte, 0x80..0xC0)).count()
}

/// Whether this may stand between numbers. A quote may, since a spreadsheet can put one round each
/// cell.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"')
}

/// A line. Numbers keep a handle on it, so that an error found later can show it.
#[derive(Clone, Debug)]
pub(super) struct Line(Arc<Content>);

#[derive(Debug)]
struct Content {
    number: usize,
    indent: usize,
    text: String,
    /// The text with a space for each byte of a comment, if it has any. So indices hold for both.
    code: Option<String>,
    /// How many characters come before each block of the text. Without it, a long line with many
    /// warnings would be counted from its start for each of them.
    block_starts: OnceLock<Vec<usize>>,
}

impl Line {
    /// `indent` is how many characters of the line were read before `text`.
    pub(super) fn new(number: usize, indent: usize, text: String, code: Option<String>) -> Self {
        Self(Arc::new(Content { number, indent, text, code, block_starts: OnceLock::new() }))
    }

    pub(super) fn number(&self) -> usize {
        self.0.number
    }

    /// The column of the character at this byte, counted from 1.
    pub(super) fn column(&self, at: usize) -> usize {
        let bytes = self.text().as_bytes();
        let block_starts = self.0.block_starts.get_or_init(|| {
            let ends = bytes.chunks(BLOCK).scan(0, |count, block| {
                *count += characters(block);
                Some(*count)
            });
            [0].into_iter().chain(ends).collect()
        });
        let at = self.text().floor_char_boundary(at);
        self.0.indent + block_starts[at / BLOCK] + characters(&bytes[at - at % BLOCK..at]) + 1
    }

    /// The line with its comments.
    pub(super) fn text(&self) -> &str {
        &self.0.text
    }

    /// The line without its comments.
    pub(super) fn code(&self) -> &str {
        self.0.code.as_ref().unwrap_or(&self.0.text)
    }
}
