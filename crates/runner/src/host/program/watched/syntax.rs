//! Finds its way among the tokens of C or C++: brackets, lists and declarations.
//!
//! It knows no types, and takes a statement that starts with two names for a declaration.

use std::ops::Range;

use crate::watch::tokens::Token;

/// These start no declaration of a variable.
const OTHER_STARTS: [&str; 10] = [
    "return", "delete", "goto", "throw", "using", "typedef", "template", "friend", "extern", "new",
];

/// One variable of a declaration, by the indices of its tokens.
pub(super) struct Declared {
    pub(super) name: usize,
    /// Whether it has contents of its own that last: it is no reference, function or local `static`.
    pub(super) is_watchable: bool,
    /// What follows its `=`.
    pub(super) value: Option<Range<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Syntax<'a>(pub(super) &'a [Token<'a>]);

impl<'a> Syntax<'a> {
    /// It is empty past the end.
    pub(super) fn text(self, at: usize) -> &'a str {
        self.0.get(at).map_or("", |token| token.text)
    }

    pub(super) fn is_a_word(self, at: usize) -> bool {
        self.0.get(at).is_some_and(Token::is_a_word)
    }

    pub(super) fn has(self, mut tokens: Range<usize>, wanted: &[&str]) -> bool {
        tokens.any(|at| wanted.contains(&self.text(at)))
    }

    /// The first wanted token that is outside all brackets, or else the bracket that closes those
    /// around `from`, or else the end.
    pub(super) fn find(self, from: usize, wanted: &[&str]) -> usize {
        let mut depth = 0;
        for at in from..self.0.len() {
            match self.text(at) {
                text if depth == 0 && wanted.contains(&text) => return at,
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 0 => return at,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
        }
        self.0.len()
    }

    /// The tokens inside the bracket that opens here.
    pub(super) fn inside(self, bracket: usize) -> Range<usize> {
        bracket + 1..self.find(bracket + 1, &[])
    }

    /// The parts between the separators. A comma between a template's arguments is none.
    pub(super) fn split(self, tokens: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut at) = (Vec::new(), tokens.start, tokens.start);
        while start < tokens.end {
            at = self.find(at, &[separator, "<"]).min(tokens.end);
            if at < tokens.end && self.text(at) == "<" {
                at = self.after_template_arguments(at).unwrap_or(at + 1);
            } else {
                parts.push(start..at);
                (start, at) = (at + 1, at + 1);
            }
        }
        parts
    }

    fn after_template_arguments(self, opening: usize) -> Option<usize> {
        let mut depth = 0;
        for at in opening..self.0.len() {
            match self.text(at) {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                ";" | "{" | "}" | "=" | "&&" | "||" | "?" => return None,
                _ => {}
            }
            if depth <= 0 {
                return Some(at + 1);
            }
        }
        None
    }

    /// The variables that these tokens declare. There are none in any other statement.
    pub(super) fn declared(self, tokens: Range<usize>) -> Vec<Declared> {
        let (mut at, mut names) = (tokens.start, Vec::new());
        while at < tokens.end {
            match self.text(at) {
                "::" => _ = names.pop(),
                "*" | "&" | "&&" => {}
                "<" => at = self.after_template_arguments(at).unwrap_or(tokens.end + 1) - 1,
                _ if self.is_a_word(at) => names.push(at),
                _ => break,
            }
            at += 1;
        }
        match names[..] {
            _ if OTHER_STARTS.contains(&self.text(tokens.start)) => Vec::new(),
            [.., last] if self.text(last) == "auto" && self.text(at) == "[" => {
                let bound = |name| Declared { name, is_watchable: false, value: None };
                self.inside(at).step_by(2).map(bound).collect()
            }
            [_, .., first] => {
                self.declarators(first - usize::from(self.text(first - 1) == "&")..tokens.end)
            }
            _ => Vec::new(),
        }
    }

    /// The variables in a list such as `a = 1, &b = c, d[4]`.
    pub(super) fn declarators(self, tokens: Range<usize>) -> Vec<Declared> {
        let declared = |part: Range<usize>| {
            let name = part.clone().find(|&at| self.is_a_word(at))?;
            let sign = self.find(name, &["="]);
            // In `int f(int a)`, the brackets hold a declaration, a type or nothing.
            let inside = self.inside(name + 1);
            let is_a_function = self.text(name + 1) == "("
                && (inside.is_empty()
                    || self.has(inside.start..inside.start + 1, &["int", "void", "bool", "const"])
                    || !self.declared(inside).is_empty());
            let is_watchable = !is_a_function && !self.has(part.start..name, &["&"]);
            Some(Declared {
                name,
                is_watchable,
                value: (sign < part.end).then(|| sign + 1..part.end),
            })
        };
        self.split(tokens, ",").into_iter().filter_map(declared).collect()
    }
}
