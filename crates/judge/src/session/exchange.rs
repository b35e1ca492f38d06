//! What a session asks for, and what it is told.

use std::time::Duration;

/// A game to run the program on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) id: u64,
    pub(super) input: String,
}

impl Request {
    /// The program's standard input.
    pub fn input(&self) -> &str {
        &self.input
    }
}

/// How one run went. Start from [`Run::new`], and fill in what you know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Its standard output. The two ends of a long one are enough.
    pub output: String,
    /// Its standard error, likewise.
    pub errors: String,
    /// How it ended.
    pub end: End,
    /// How long it took. The session's budgets are sums of these.
    pub time: Duration,
    /// The most bytes of memory that it held.
    pub peak_memory: Option<u64>,
    /// Whether it has left a file in its folder. That matters only if it printed nothing.
    pub wrote_a_file: bool,
}

impl Run {
    /// A run that printed this and ended normally.
    pub fn new(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// By itself, with status 0.
    #[default]
    Normal,
    /// By itself, with this other status.
    Status(i32),
    /// In a crash. The words are the rest of a sentence that starts "the program".
    Crash(String),
    /// It was stopped after this long.
    TimeLimit(Duration),
    /// It needed more memory than it may have.
    MemoryLimit,
    /// It was stopped after printing this many bytes.
    OutputLimit(u64),
}
