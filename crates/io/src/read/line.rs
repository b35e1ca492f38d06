//! One line of input, with and without its comments.

use std::sync::{Arc, OnceLock};

const BLOCK: usize = 256;

/// How many characters start in these bytes of UTF-8.
fn characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !matches!(byte, 0x80..0xC0)).count()
}

/// Quotes count, because a spreadsheet may put them round every cell.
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
    /// The text with its comments blanked, byte for byte in the same places.
    code: Option<String>,
    /// The characters before each block of the text, so that no column is counted from afar.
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

    /// With its comments.
    pub(super) fn text(&self) -> &str {
        &self.0.text
    }

    /// The line without its comments.
    pub(super) fn code(&self) -> &str {
        self.0.code.as_ref().unwrap_or(&self.0.text)
    }
}
