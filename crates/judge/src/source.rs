//! The source of a program that is watched.

use newgame_runner::source::ProgrammingLanguage::{self, C, Cpp, Python};

/// In bytes. It is ten times a usual solution, and the time to find the edits grows with its square.
const LONGEST: usize = 32 << 10;

/// A source in Python, C or C++.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its name in a report.
    pub(crate) file: String,
    pub(crate) code: String,
    pub(crate) language: ProgrammingLanguage,
}

impl Source {
    /// There is none in another language, or if the code is too long to be watched.
    pub fn new(file: String, code: String, language: ProgrammingLanguage) -> Option<Self> {
        let is_watchable = matches!(language, Python | C | Cpp) && code.len() <= LONGEST;
        is_watchable.then_some(Self { file, code, language })
    }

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
