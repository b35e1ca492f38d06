//! Finds the comments in each line: `#` and `//` to the end of the line, and `/*` to `*/`.

use std::ops::Range;

use super::line::Line;
use super::mark::Mark;
use super::unread::Unread;

#[derive(Clone)]
pub(super) struct Comments {
    /// The `/*` that is still open.
    pub(super) open: Option<Mark>,
    /// Watches the comments' own text for a game that has been commented out.
    pub(super) unread: Unread,
}

impl Comments {
    pub(super) fn new() -> Self {
        Self { open: None, unread: Unread::for_comments() }
    }

    /// Makes a line of this text, whose [`Line::code`] has spaces in place of the comments.
    pub(super) fn line(&mut self, number: usize, indent: usize, text: String) -> Line {
        // A JSON string may hold `#` or `//`, so a line that starts an object has no comments.
        let is_json = || {
            text.trim_start_matches([' ', '\t', '[', ','])
                .strip_prefix('{')
                .is_some_and(|rest| rest.trim_start().starts_with('"'))
        };
        if self.open.is_none() && (!has_comment_signs(&text) || is_json()) {
            if !text.trim_ascii_start().is_empty() {
                self.unread.end_stretch();
            }
            return Line::new(number, indent, text, None);
        }
        let (spans, is_left_open) = find(&text, self.open.is_some());
        let code = (!spans.is_empty()).then(|| blanked(&text, &spans));
        let line = Line::new(number, indent, text, code);

        let opened_here = spans.last().filter(|_| spans.len() > 1 || self.open.is_none());
        let opened_here = opened_here.map(|span| line.mark(span.start..span.start + 2));
        self.open = opened_here.or(self.open.take()).filter(|_| is_left_open);
        // Comments such as `# row 1` beside a game's rows must not add up to the look of another
        // game.
        if !line.code().trim_ascii_start().is_empty() {
            self.unread.end_stretch();
        }
        spans.into_iter().for_each(|span| self.unread.read(&line.mark(span)));
        self.unread.end_line();
        line
    }
}

/// Unlike `any`, a fold has no early exit, so the compiler can look at many bytes at a time.
fn has_comment_signs(text: &str) -> bool {
    text.bytes().fold(false, |has_any, byte| has_any | (byte == b'#') | (byte == b'/'))
}

/// The spans of the comments in a line, and whether the last one goes on in the next line.
fn find(text: &str, starts_inside: bool) -> (Vec<Range<usize>>, bool) {
    let (mut spans, mut at, mut opened_at) = (Vec::new(), 0, starts_inside.then_some(0));
    // In `tests/*.in` no comment starts.
    let is_in_a_path = |at| text[..at].ends_with(|last: char| last.is_alphabetic() || last == '.');
    while at < text.len() {
        match (&text.as_bytes()[at..], opened_at) {
            ([b'*', b'/', ..], Some(start)) => {
                spans.push(start..at + 2);
                (at, opened_at) = (at + 2, None);
            }
            ([b'/', b'*', ..], None) if !is_in_a_path(at) => (at, opened_at) = (at + 2, Some(at)),
            ([b'/', b'/', ..] | [b'#', ..], None) => {
                spans.push(at..text.len());
                break;
            }
            _ => at += 1,
        }
    }
    spans.extend(opened_at.map(|start| start..text.len()));
    (spans, opened_at.is_some())
}

fn blanked(text: &str, spans: &[Range<usize>]) -> String {
    let mut code = String::with_capacity(text.len());
    for span in spans {
        code += &text[code.len()..span.start];
        code.extend(span.clone().map(|_| ' '));
    }
    code + &text[spans.last().map_or(0, |span| span.end)..]
}
