//! What to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A program to run, as its author hands it in.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A C, C++, Java, Python, JavaScript or Rust source, to be built in a temporary folder.
    Source(PathBuf),
    /// A program and its arguments. It runs in a scratch folder, so words that name a file in
    /// the current one are made absolute.
    Command(Vec<OsString>),
}

/// How a program is built and limited.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The wall time for one run, in place of the language's default.
    pub time_limit: Option<Duration>,
    /// The memory for one run, in MiB, in place of the language's default.
    pub memory_limit: Option<u32>,
    /// More arguments for the compiler of a source, or for its interpreter. They follow our own.
    pub compiler_flags: Vec<OsString>,
    /// Set this to kill the program and stop.
    pub cancel: Arc<AtomicBool>,
    /// Writes, for a Python source, a module whose `adapt(tree)` is given that source's syntax tree.
    /// If it edits the tree it returns a note for the caller, in a shape that JSON can hold, and
    /// otherwise `None`.
    pub python_adapter: fn(&str) -> String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_limit: None,
            memory_limit: None,
            compiler_flags: Vec::new(),
            cancel: Arc::default(),
            python_adapter: |_| "def adapt(tree): return None".into(),
        }
    }
}
