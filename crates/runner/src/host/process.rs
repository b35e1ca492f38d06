//! Running one process under limits, and leaving none of its children behind.

mod capture;
mod ending;
#[cfg(unix)]
mod group;
mod input;
#[cfg(windows)]
mod job;
#[cfg(unix)]
mod tree;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub(crate) use capture::{Capture, KEPT};
#[cfg(unix)]
use group::supervise;
use input::Input;
#[cfg(windows)]
use job::supervise;

/// How often a running process is held to its limits. More often would cost the runner time, and less
/// often would let a program take more memory before it is stopped.
const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two looks means that the runner itself stood still, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    /// Bytes resident in memory.
    pub(crate) memory: u64,
    /// Bytes on standard output.
    pub(crate) output: u64,
    /// Bytes kept at each end of standard error.
    pub(crate) kept_errors: usize,
}

/// Why the runner stopped a process. A process that exits just past a limit gets one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Time,
    Memory,
    Output,
    Cancelled,
}

#[derive(Debug)]
pub(crate) struct Finished {
    pub(crate) status: ExitStatus,
    pub(crate) stop: Option<Stop>,
    pub(crate) stdout: Capture,
    pub(crate) stderr: Capture,
    pub(crate) time: Duration,
    pub(crate) cpu_time: Duration,
    /// In bytes.
    pub(crate) peak_memory: u64,
    /// Whether it took any of its standard input.
    pub(crate) has_read_input: bool,
}

/// Holds a running process to its limits, in the same way on every system.
struct Watch<'a> {
    limits: Limits,
    cancel: &'a AtomicBool,
    last_look: Instant,
    /// The time up to the last look, without any in which the runner was suspended.
    elapsed: Duration,
    /// When the memory is next measured, on the clock of `elapsed`.
    next_weighing: Duration,
    peak_memory: u64,
}

impl Watch<'_> {
    /// For standard output and standard error.
    fn captures(&self) -> [Capture; 2] {
        [KEPT, self.limits.kept_errors].map(Capture::keeping)
    }

    fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        self.elapsed += (now - std::mem::replace(&mut self.last_look, now)).min(LONGEST_GAP);
        self.elapsed
    }

    /// Measures the memory, but only once a tick: a program that prints a lot wakes the runner far
    /// more often than that.
    fn weigh(&mut self, resident_bytes: impl FnOnce() -> u64) {
        if self.elapsed() >= self.next_weighing {
            self.peak_memory = self.peak_memory.max(resident_bytes());
            self.next_weighing = self.elapsed() + TICK;
        }
    }

    fn reason_to_stop(&mut self, stdout: &Capture) -> Option<Stop> {
        let reasons = [
            (self.cancel.load(Ordering::Relaxed), Stop::Cancelled),
            (stdout.total() > self.limits.output, Stop::Output),
            (self.peak_memory > self.limits.memory, Stop::Memory),
            (self.elapsed() > self.limits.time, Stop::Time),
        ];
        reasons.into_iter().find_map(|(applies, stop)| applies.then_some(stop))
    }
}

/// Runs `command` to its end or to a limit.
pub(crate) fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    cancel: &AtomicBool,
) -> io::Result<Finished> {
    let mut input = Input::new(input)?;
    command.stdin(input.handle()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (last_look, elapsed) = (Instant::now(), Duration::ZERO);
    let mut watch =
        Watch { limits, cancel, last_look, elapsed, next_weighing: TICK, peak_memory: 0 };
    let finished = supervise(command, &mut watch)?;
    Ok(Finished { has_read_input: input.was_read()?, ..finished })
}
