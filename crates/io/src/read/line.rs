//! One line of input: its characters, its comments and the numbers in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::mark::Mark;
use crate::diagnostic::Spot;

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
    text: String,
    /// The text with its comments blanked or cut, byte for byte in the same places.
    code: Option<String>,
    /// The characters before each block of the text, so that no column is counted from afar.
    block_starts: OnceLock<Vec<usize>>,
}

impl Line {
    pub(super) fn verbatim(number: usize, text: String) -> Self {
        Self(Arc::new(Content { number, text, code: None, block_starts: OnceLock::new() }))
    }

    /// Finds the comments: `#` and `//` to the end of the line, `/*` to `*/`.
    pub(super) fn new(number: usize, text: String, open_comment: &mut Option<Spot>) -> Self {
        let is_json = text
            .trim_start()
            .strip_prefix('{')
            .is_some_and(|rest| rest.trim_start().starts_with('"'));
        if open_comment.is_none() && (is_json || !text.contains(['#', '/'])) {
            return Self::verbatim(number, text);
        }
        let (mut code, mut rest) = (String::new(), text.as_str());
        let (mut inside, mut opened_at) = (open_comment.is_some(), None);
        while let Some(character) = rest.chars().next() {
            // In `tests/*.in` no comment starts.
            let in_path = code.ends_with(|last: char| last.is_alphabetic() || last == '.');
            let (length, hidden) = match rest.get(..2) {
                Some("*/") if inside => (2, std::mem::replace(&mut inside, false)),
                _ if inside => (character.len_utf8(), true),
                Some("/*") if !in_path => {
                    (inside, opened_at) = (true, Some(code.len()));
                    (2, true)
                }
                Some("//") => break,
                _ if character == '#' => break,
                _ => (character.len_utf8(), false),
            };
            code += if hidden { &"    "[..length] } else { &rest[..length] };
            rest = &rest[length..];
        }
        let opened_here = opened_at.map(|start| {
            Spot::new(number, characters(&text.as_bytes()[..start]) + 1, &text, start..start + 2)
        });
        *open_comment = opened_here.or(open_comment.take()).filter(|_| inside);
        Self(Arc::new(Content { number, text, code: Some(code), block_starts: OnceLock::new() }))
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
        block_starts[at / BLOCK] + characters(&bytes[at - at % BLOCK..at]) + 1
    }

    /// In bytes, with its comments.
    pub(super) fn length(&self) -> usize {
        self.0.text.len()
    }

    /// With its comments.
    pub(super) fn text(&self) -> &str {
        &self.0.text
    }

    /// The line without its comments.
    pub(super) fn code(&self) -> &str {
        self.0.code.as_ref().unwrap_or(&self.0.text)
    }

    pub(super) fn mark(&self, span: Range<usize>) -> Mark {
        Mark { line: self.clone(), span }
    }

    /// The place just after the last word.
    pub(super) fn end(&self) -> Mark {
        let end = self.code().trim_end_matches(is_separator).len();
        self.mark(end..end)
    }
}
