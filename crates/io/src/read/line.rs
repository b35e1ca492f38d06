//! One line of input: its characters, its comments and the numbers in it.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use encoding_rs::{EUC_KR, WINDOWS_1252};

use crate::Diagnostic;
use crate::diagnostic::{Spot, clip};

/// The numbers in the smallest game: `N K`, one cell and one piece.
const SMALLEST_GAME: usize = 6;

/// The line's text, with look-alikes replaced by ASCII and invisible characters dropped.
///
/// Each line is decoded by itself, since a paste may mix encodings. `EUC_KR` is CP949.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
        korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    });
    text.chars().filter_map(plain).collect()
}

fn plain(character: char) -> Option<char> {
    match character {
        ' '..='~' | '\t' => Some(character),
        // DOS's end-of-file mark, then Unicode's default-ignorable characters.
        '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{17B4}' | '\u{17B5}' | '\u{FEFF}' => None,
        '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFF0}'..='\u{FFFC}' => None,
        '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}' => None,
        // Hangul fillers and the blank Braille cell take up room, as a space does.
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' => Some(' '),
        // Full-width forms, as East Asian keyboards type them.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '“' | '”' => Some('"'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// Quotes count, because a spreadsheet may put them round every cell.
fn is_separator(character: char) -> bool {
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
}

impl Line {
    pub(super) fn verbatim(number: usize, text: String) -> Self {
        Self(Arc::new(Content { number, text, code: None }))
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
        let opened_here = opened_at.map(|start| Spot::new(number, &text, start..start + 2));
        *open_comment = opened_here.or(open_comment.take()).filter(|_| inside);
        Self(Arc::new(Content { number, text, code: Some(code) }))
    }

    pub(super) fn number(&self) -> usize {
        self.0.number
    }

    /// In bytes, with its comments.
    pub(super) fn length(&self) -> usize {
        self.0.text.len()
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

    pub(super) fn words(&self) -> impl Iterator<Item = Mark> {
        let mut start = 0;
        self.code().split(is_separator).filter_map(move |word| {
            let span = start..start + word.len();
            start = span.end + 1;
            (!word.is_empty()).then(|| self.mark(span))
        })
    }

    pub(super) fn fields(&self) -> Fields {
        let mut fields = Fields { line: self.clone(), numbers: VecDeque::new(), stray: None };
        for word in self.words() {
            let Some(number) = word.to_number() else {
                fields.stray = Some(word);
                break;
            };
            fields.numbers.push_back(number);
        }
        fields
    }

    /// The number that ends a line such as `Output: 7`, `answer = 7` or `-> 7`.
    pub(super) fn labelled_number(&self) -> Option<Number> {
        let end = self.end().span.end;
        let before = self.code()[..end].trim_end_matches(|c: char| c.is_ascii_digit());
        let before = before.strip_suffix('-').unwrap_or(before);
        let label = before.trim_end_matches(is_separator);
        let is_time = before
            .strip_suffix(':')
            .is_some_and(|hour| hour.ends_with(|c: char| c.is_ascii_digit()));
        let is_label = [":", "=", "->", "=>", "→"].iter().any(|ending| label.ends_with(ending));
        self.mark(before.len()..end).to_number().filter(|_| is_label && !is_time)
    }
}

/// A line split into the numbers that it starts with, and the first word that is none.
#[derive(Clone, Debug)]
pub(super) struct Fields {
    pub(super) line: Line,
    pub(super) numbers: VecDeque<Number>,
    pub(super) stray: Option<Mark>,
}

impl Fields {
    /// Whether this is no heading: it has only numbers, or starts with enough for a game.
    pub(super) fn looks_like_numbers(&self) -> bool {
        self.stray.is_none() || self.numbers.len() >= SMALLEST_GAME
    }
}

/// A stretch of a line.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub(super) line: Line,
    pub(super) span: Range<usize>,
}

impl Mark {
    pub(super) fn text(&self) -> &str {
        self.line.0.text.get(self.span.clone()).unwrap_or_default()
    }

    /// The text, cut to fit in a message.
    pub(super) fn shown(&self) -> String {
        clip(self.text())
    }

    pub(super) fn spot(&self) -> Spot {
        Spot::new(self.line.number(), &self.line.0.text, self.span.clone())
    }

    pub(super) fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.spot())
    }

    /// The whole number written here, also as a spreadsheet writes it: `5.0`.
    pub(super) fn to_number(&self) -> Option<Number> {
        let text = self.text();
        let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
        let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let overflow = if whole.starts_with('-') { i64::MIN } else { i64::MAX };
        is_number.then(|| Number { value: whole.parse().unwrap_or(overflow), mark: self.clone() })
    }
}

/// A number and where it stands. One too large for `value` is held as the largest.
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

    pub(super) fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.mark.error(message)
    }

    /// Each digit as a number of its own, if there are several and nothing else.
    pub(super) fn digits(&self) -> Option<impl Iterator<Item = Self>> {
        let (text, Mark { line, span }) = (self.mark.text(), &self.mark);
        let is_run = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
        is_run.then(|| span.clone().filter_map(|at| line.mark(at..at + 1).to_number()))
    }
}
