//! What one run of a program leaves behind: its output and how it ended.

use std::time::Duration;

use crate::traceback::{Traceback, innermost_frame};

/// How one run went. Start from [`Run::new`], and fill in what you know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// Its standard output. The two ends of a long one are enough.
    pub output: String,
    /// Its standard error. Here too the two ends are enough.
    pub errors: String,
    /// How it ended.
    pub end: End,
    /// How long it took.
    pub time: Duration,
    /// The most bytes of memory that it held.
    pub peak_memory: Option<u64>,
    /// Whether it has left a file in its folder. That matters only if it printed nothing.
    pub wrote_a_file: bool,
    /// Its CPU time, which a busy machine does not stretch.
    pub cpu_time: Option<Duration>,
    /// Whether it took any of its input, if that is known.
    pub has_read_input: Option<bool>,
}

impl Run {
    /// A run that printed this and ended normally.
    pub fn new(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }

    /// The line at which a program that is the one `file` has crashed. `frames` is its stack trace,
    /// if it has not printed one itself.
    pub fn crash_line(&self, file: &str, frames: Option<&str>) -> Option<usize> {
        let has_crashed = matches!(self.end, End::Status(_) | End::Crash(_));
        let (_, line) = innermost_frame(frames.unwrap_or(&self.errors), &[file.to_owned()])?;
        has_crashed.then_some(line)
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// The program exited with status 0.
    #[default]
    Normal,
    /// It exited with this other status.
    Status(i32),
    /// It crashed.
    Crash(Crash),
    /// It was stopped after this long.
    TimeLimit(Duration),
    /// It needed more memory than it may have.
    MemoryLimit,
    /// It was stopped after printing this many bytes.
    OutputLimit(u64),
}

impl End {
    /// The end of a program that has exited with this status and this standard error. A runtime that
    /// runs out of memory just exits, so that is told from its error.
    pub fn of_exit(status: i32, errors: &str) -> Self {
        match status {
            0 => Self::Normal,
            _ if Traceback::read(errors).is_out_of_memory() => Self::MemoryLimit,
            _ => Self::Status(status),
        }
    }
}

/// What the system says of a crash, such as its signal. Make one from a [`Cause`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crash {
    /// The system's number for it.
    pub code: Option<Code>,
    /// What that number means.
    pub cause: Option<Cause>,
}

/// The system's number for a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// The signal that ended it, on Unix.
    Signal(i32),
    /// The code of its exception, on Windows.
    Windows(u32),
}

/// Why a program crashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// It touched memory that is not its own.
    BadAccess,
    /// It ran out of stack.
    StackOverflow,
    /// It damaged its heap.
    DamagedHeap,
    /// It divided by zero.
    DivisionByZero,
    /// A quotient did not fit.
    DivisionOverflow,
    /// It came to an instruction that must not be run.
    BadInstruction,
    /// It called `abort`.
    Abort,
    /// Nothing caught a C++ exception.
    Exception,
    /// A Rust function panicked.
    Panic,
}

impl Crash {
    /// Whether the program came to an instruction that the compiler had put there to stop it.
    pub fn is_a_trap(self) -> bool {
        self.cause == Some(Cause::BadInstruction)
    }
}

impl From<Cause> for Crash {
    fn from(cause: Cause) -> Self {
        Self { code: None, cause: Some(cause) }
    }
}
