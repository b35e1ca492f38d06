//! Runs the program on one input, in a folder of its own.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::Error;
use super::process::{self, Finished, Stop};
use super::program::{INPUT_FILE, Program};
use super::scratch::{GameFolder, InputFile};
use crate::session::crash::Crash;
use crate::session::quoting::harmless;
use crate::{End, Run};

pub(super) struct Runner<'a> {
    program: Program,
    cancel: &'a AtomicBool,
    root: &'a Path,
    runs: AtomicUsize,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: Program, root: &'a Path, cancel: &'a AtomicBool) -> Self {
        Self { program, cancel, root, runs: AtomicUsize::new(0) }
    }

    /// The input is on standard input, and in a file as well.
    pub(super) fn run(&self, input: &str) -> Result<Run, Error> {
        self.run_with(input, InputFile::named(INPUT_FILE).as_slice())
    }

    /// Whether a run that went like this goes otherwise without the file, as at an online judge.
    pub(super) fn needs_input_file(&self, input: &str, run: &Run) -> Result<bool, Error> {
        let is_alike = |other: Run| (&other.output, &other.end) == (&run.output, &run.end);
        // One that prints something new on every run differs with the file too.
        Ok(!is_alike(self.run_with(input, &[])?) && is_alike(self.run(input)?))
    }

    fn run_with(&self, input: &str, files: &[InputFile]) -> Result<Run, Error> {
        let top = self.root.join(format!("game-{}", self.runs.fetch_add(1, Ordering::Relaxed)));
        let folder = &GameFolder::new(top, self.program.script.as_ref(), files, input)
            .map_err(Error::Scratch)?;
        let (program, limits) = (&self.program, self.program.limits);
        let cannot_run = |error| Error::Run(program.executable.clone(), error);
        let finished = process::run(program.command(folder), input.as_bytes(), limits, self.cancel)
            .map_err(cannot_run)?;
        if let Some(reason) = finished.failure_to_start() {
            return Err(cannot_run(io::Error::other(harmless(&reason))));
        }
        let crash = finished.crash();
        let Finished { status, stop, stdout, stderr, time, peak_memory, .. } = finished;
        let (output, errors) = (stdout.text(), stderr.text());
        let end = match stop {
            Some(Stop::Cancelled) => return Err(Error::Cancelled),
            Some(Stop::Time) => End::TimeLimit(limits.time),
            Some(Stop::Memory) => End::MemoryLimit,
            Some(Stop::Output) => End::OutputLimit(limits.output),
            None if status.success() => End::Normal,
            None if Crash::read(&errors).is_out_of_memory() => End::MemoryLimit,
            None => {
                crash.map_or_else(|| End::Status(status.code().unwrap_or_default()), End::Crash)
            }
        };
        let wrote_a_file = output.trim().is_empty() && folder.has_output_file(input);
        Ok(Run { output, errors, end, time, peak_memory: Some(peak_memory), wrote_a_file })
    }
}
