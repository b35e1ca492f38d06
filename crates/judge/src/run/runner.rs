//! Runs the program on one input, in a folder of its own.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use super::Error;
use super::process::{self, Finished, Stop};
use super::program::{INPUT_FILE, Program};
use crate::session::crash::Crash;
use crate::session::quoting::harmless;
use crate::{End, Run};

pub(super) struct Runner<'a> {
    program: Program,
    cancel: &'a AtomicBool,
    root: &'a Path,
    /// The scratch folders that no run is using. Runs at the same time each need their own.
    idle: Mutex<Vec<PathBuf>>,
    folders: AtomicUsize,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: Program, root: &'a Path, cancel: &'a AtomicBool) -> Self {
        Self { program, cancel, root, idle: Mutex::default(), folders: AtomicUsize::new(0) }
    }

    /// The input is on standard input, and in a file as well.
    pub(super) fn run(&self, input: &str) -> Result<Run, Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let folder = spare.map_or_else(|| self.new_folder(), Ok)?;
        let file = folder.join(INPUT_FILE);
        // Removed, not truncated: some file systems answer a truncation with a flush to disk.
        let _ = fs::remove_file(&file);
        fs::write(&file, input).map_err(Error::Scratch)?;
        let run = self.run_in(&folder, input);
        idle().push(folder);
        run
    }

    /// Whether a run that went like this goes otherwise without the file, as at an online judge.
    pub(super) fn needs_input_file(&self, input: &str, run: &Run) -> Result<bool, Error> {
        let is_alike = |other: Run| (&other.output, &other.end) == (&run.output, &run.end);
        // One that prints something new on every run differs with the file too.
        Ok(!is_alike(self.run_in(&self.new_folder()?, input)?) && is_alike(self.run(input)?))
    }

    fn new_folder(&self) -> Result<PathBuf, Error> {
        let folder =
            self.root.join(format!("run-{}", self.folders.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir(&folder).map_err(Error::Scratch)?;
        Ok(folder)
    }

    fn run_in(&self, folder: &Path, input: &str) -> Result<Run, Error> {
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
        let wrote_a_file = output.trim().is_empty() && has_written(folder);
        Ok(Run { output, errors, end, time, peak_memory: Some(peak_memory), wrote_a_file })
    }
}

fn has_written(folder: &Path) -> bool {
    let mut files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.any(|file| {
        file.file_name() != INPUT_FILE
            && file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
    })
}
