//! The source of a program that is watched.

use newgame_runner::source::ProgrammingLanguage;

/// A source in Python, C or C++.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its name in a report.
    pub file: String,
    /// Its text.
    pub code: String,
    /// Its language.
    pub language: ProgrammingLanguage,
}

impl Source {
    /// A line, counted from 1. It is empty if there is none.
    pub(crate) fn line(&self, number: usize) -> &str {
        self.code.lines().nth(number.wrapping_sub(1)).unwrap_or_default()
    }

    /// The names and the numbers in a line.
    pub(crate) fn words(&self, line: usize) -> impl Iterator<Item = &str> {
        self.line(line)
            .split(|it: char| !it.is_alphanumeric() && it != '_')
            .filter(|word| !word.is_empty())
    }
}
