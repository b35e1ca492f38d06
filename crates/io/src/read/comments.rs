//! Blanks the comments in each line: `#` and `//` to the end of the line, and `/*` to `*/`.

use super::line::{Line, Mark};

pub(super) fn starts_with_triple_quotes(text: &str) -> bool {
    text.starts_with("\"\"\"") || text.starts_with("'''")
}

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
    /// Makes a line of this text, whose [`Line::text`] has spaces in place of the comments.
    pub(super) fn line(&mut self, start: (usize, usize), text: String) -> Line {
        if self.open.is_none() && !text.bytes().any(|byte| b"#/\"'".contains(&byte)) {
            return Line::new(start, text, None);
        }
        let mut code = String::with_capacity(text.len());
        let (mut is_in_a_block, mut opened_at) = (self.open.is_some(), None);
        // Only code has strings. Elsewhere a quote is an apostrophe, or stands round a spreadsheet's cell.
        let code_starts =
            if self.is_python { 0 } else { text.find(['(', '=']).unwrap_or(text.len()) };
        while let Some(next) = text[code.len()..].chars().next() {
            let (at, rest) = (code.len(), &text[code.len()..]);
            // In `tests/*.in` and `Case #2` no comment starts.
            let is_a_numbering = || {
                code.trim_end_matches(' ').ends_with(char::is_alphabetic)
                    && rest[1..].starts_with(|digit: char| digit.is_ascii_digit())
                    && at < code_starts
            };
            let is_in_a_path = code.ends_with(|last: char| last.is_alphabetic() || last == '.');
            if is_in_a_block {
                let end = rest.find("*/").map(|end| end + 2);
                code += &" ".repeat(end.unwrap_or(rest.len()));
                is_in_a_block = end.is_none();
            } else if !self.is_python && rest.starts_with("/*") && !is_in_a_path {
                (is_in_a_block, opened_at, code) = (true, Some(at), code + "  ");
            } else if next == '#' && !is_a_numbering() || !self.is_python && rest.starts_with("//")
            {
                let ends_a_string =
                    |&at: &usize| self.is_in_a_string && starts_with_triple_quotes(&rest[at..]);
                let end = rest.match_indices(['"', '\'']).map(|(at, _)| at).find(ends_a_string);
                code += &" ".repeat(end.unwrap_or(rest.len()));
            } else if starts_with_triple_quotes(rest) {
                (self.is_in_a_string, code) = (!self.is_in_a_string, code + &rest[..3]);
            } else if matches!(next, '"' | '\'') && at >= code_starts && !self.is_in_a_string {
                code += &rest[..rest[1..].find(next).map_or(1, |end| end + 2)];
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
