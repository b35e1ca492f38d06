//! Splits Python, C or C++ into tokens, without its comments and its `#` lines.

use std::ops::Range;

use regex_lite::Regex;

use crate::source::ProgrammingLanguage;

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// The index of its first byte in the source.
    pub(crate) start: usize,
    pub(crate) line: usize,
}

impl Token<'_> {
    pub(crate) fn is_a_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(crate) fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }
}

pub(crate) struct Tokenizer(Regex);

impl Tokenizer {
    pub(crate) fn of(language: ProgrammingLanguage) -> Self {
        let skipped = match language {
            ProgrammingLanguage::Python => r#"#.*|(?s:""".*?"""|'{3}.*?'{3})"#,
            _ => r"//.*|(?s:/\*.*?\*/)|#(?:\\\r?\n|.)*",
        };
        let strings = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        let signs = r"\+\+|--|&&|\|\||->|::|<<=?|>>=?|[-+*/%<>=!^|&:]=|\S";
        let token = format!(r"{skipped}|({strings}|\d[\w.']*|[\w\x80-\x{{10FFFF}}]+|{signs})");
        Self(Regex::new(&token).expect("it is made of constants"))
    }

    pub(crate) fn tokens<'a>(&self, code: &'a str) -> Vec<Token<'a>> {
        let (mut line, mut counted) = (1, 0);
        let token = |found: regex_lite::Match<'a>| {
            line += code[counted..found.start()].matches('\n').count();
            counted = found.start();
            Token { text: found.as_str(), start: found.start(), line }
        };
        self.0.captures_iter(code).filter_map(|groups| groups.get(1)).map(token).collect()
    }
}
