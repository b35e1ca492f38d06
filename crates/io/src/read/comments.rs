//! Blanks the comments in each line: `#` and `//` to the end of the line, and `/*` to `*/`.

use super::line::{Line, Mark};

pub(super) const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

#[derive(Default)]
pub(super) struct Comments {
    /// In a source that is known to be Python, only `#` starts a comment.
    pub(super) is_python: bool,
    /// The `/*` that is still open.
    pub(super) open: Option<Mark>,
    /// Whether a Python string in triple quotes is open. A comment inside one ends with it.
    pub(super) is_in_a_string: bool,
}

impl Comments {
    /// Makes a line of this text, whose [`Line::code`] has spaces in place of the comments.
    pub(super) fn line(&mut self, start: (usize, usize), text: String) -> Line {
        if self.open.is_none() && !text.bytes().any(|byte| b"#/\"'".contains(&byte)) {
            return Line::new(start, text, None);
        }
        let (mut code, mut opened_at) = (String::with_capacity(text.len()), None);
        let (mut is_in_a_block, mut is_to_the_end) = (self.open.is_some(), false);
        while let Some(next) = text[code.len()..].chars().next() {
            let rest = &text[code.len()..];
            let is_a_comment = is_in_a_block || is_to_the_end;
            // In `tests/*.in` no comment starts.
            let is_in_a_path = || code.ends_with(|last: char| last.is_alphabetic() || last == '.');
            if is_in_a_block && rest.starts_with("*/") {
                (is_in_a_block, code) = (false, code + "  ");
            } else if !is_a_comment && !self.is_python && rest.starts_with("/*") && !is_in_a_path()
            {
                (is_in_a_block, opened_at, code) = (true, Some(code.len()), code + "  ");
            } else if !is_in_a_block
                && (self.is_in_a_string || !is_to_the_end)
                && TRIPLE_QUOTES.iter().any(|quotes| rest.starts_with(quotes))
            {
                (self.is_in_a_string, is_to_the_end, code) =
                    (!self.is_in_a_string, false, code + &rest[..3]);
            } else if is_a_comment || next == '#' || !self.is_python && rest.starts_with("//") {
                (is_to_the_end, code) = (!is_in_a_block, code + &"    "[..next.len_utf8()]);
            } else {
                code.push(next);
            }
        }
        let line = Line::new(start, text, Some(code));
        let opened_here = opened_at.map(|at| line.mark(at..at + 2));
        self.open = opened_here.or(self.open.take()).filter(|_| is_in_a_block);
        line
    }
}
