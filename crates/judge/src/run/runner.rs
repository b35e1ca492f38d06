//! Runs the program on one input, in a folder of its own.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use super::Error;
use super::process::{self, Finished, Stop};
use super::program::Program;
use super::scratch::{GameFolder, InputFile};
use crate::output::traceback::Traceback;
use crate::{End, Run};

/// A run, with two more facts that only the process runner uses.
pub(super) struct Attempt {
    pub(super) run: Run,
    pub(super) cpu_time: Duration,
    pub(super) has_read_input: bool,
}

impl Attempt {
    pub(super) fn has_timed_out(&self) -> bool {
        matches!(self.run.end, End::TimeLimit(_))
    }
}

pub(super) struct Runner<'a> {
    pub(super) program: Program,
    cancel: &'a AtomicBool,
    pub(super) root: &'a Path,
    runs: AtomicUsize,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: Program, root: &'a Path, cancel: &'a AtomicBool) -> Self {
        Self { program, cancel, root, runs: AtomicUsize::new(0) }
    }

    /// Runs the program once. It gets the input on standard input, and in these files as well.
    pub(super) fn attempt(&self, input: &str, files: &[InputFile]) -> Result<Attempt, Error> {
        let top = self.root.join(format!("game-{}", self.runs.fetch_add(1, Ordering::Relaxed)));
        let folder = &GameFolder::new(top, self.program.script.as_ref(), files, input)
            .map_err(Error::Scratch)?;
        let (program, limits) = (&self.program, self.program.limits);
        let cannot_run = |error| Error::Run(program.executable.clone(), error);
        let finished = process::run(program.command(folder), input.as_bytes(), limits, self.cancel)
            .map_err(cannot_run)?;
        if let Some(reason) = finished.failure_to_start() {
            return Err(cannot_run(reason));
        }
        let crash = finished.crash();
        let Finished { status, stop, stdout, stderr, time, cpu_time, peak_memory, has_read_input } =
            finished;
        let (output, mut errors) = (stdout.text(), stderr.text());
        if !errors.is_empty() {
            errors = program.own_files.with_own_names(folder.without_paths(errors));
        }
        let end = match stop {
            Some(Stop::Cancelled) => return Err(Error::Cancelled),
            Some(Stop::Time) => End::TimeLimit(limits.time),
            Some(Stop::Memory) => End::MemoryLimit,
            Some(Stop::Output) => End::OutputLimit(limits.output),
            None if status.success() => End::Normal,
            None if Traceback::read(&errors).is_out_of_memory() => End::MemoryLimit,
            None => {
                crash.map_or_else(|| End::Status(status.code().unwrap_or_default()), End::Crash)
            }
        };
        let wrote_a_file = output.trim().is_empty() && folder.has_output_file(input);
        let run = Run { output, errors, end, time, peak_memory: Some(peak_memory), wrote_a_file };
        Ok(Attempt { run, cpu_time, has_read_input })
    }
}
