//! Runs the program on one input, in a folder of its own.

use std::io;
use std::sync::PoisonError;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tempfile::TempDir;

use super::error::Error;
use super::own_files::without_the_users_home;
use super::process::{self, Capture, Finished, Limits, Stop};
use super::program::{Program, Refusal, Watched};
use super::run_folder::{RunFile, RunFolder, SpareFolders};
use super::scratch;
use super::settings::{Settings, Submission};
use crate::traceback::Traceback;
use crate::{End, Run};

pub(super) struct Launcher {
    pub(super) submission: Submission,
    pub(super) settings: Settings,
    pub(super) program: Program,
    /// It holds the build, and the folder of each run.
    root: TempDir,
    folders: AtomicUsize,
    spares: SpareFolders,
}

impl Launcher {
    pub(super) fn build(submission: Submission, settings: Settings) -> Result<Self, Refusal> {
        let root = scratch::root().map_err(Error::Scratch)?;
        let program = Program::prepare(&submission, &root.path().join("build"), &settings)?;
        Ok(Self {
            submission,
            settings,
            program,
            root,
            folders: AtomicUsize::new(0),
            spares: SpareFolders::default(),
        })
    }

    /// Builds the program again, to be watched.
    pub(super) fn watched(&self) -> Result<Option<Watched>, Error> {
        self.program.watched(&self.root.path().join("watched"), &self.settings)
    }

    /// Builds an edited copy of the source.
    pub(super) fn edited(&self, edit: usize, text: String) -> Result<Option<Program>, Error> {
        self.program.rebuilt(text, &self.root.path().join(format!("edit-{edit}")), &self.settings)
    }

    /// An empty folder to run the program in.
    pub(super) fn folder(&self, program: &Program, files: &[RunFile]) -> io::Result<RunFolder> {
        let new = || {
            self.root.path().join(format!("run-{}", self.folders.fetch_add(1, Ordering::Relaxed)))
        };
        let spare = self.spares.lock().unwrap_or_else(PoisonError::into_inner).pop();
        RunFolder::new(
            spare.unwrap_or_else(new),
            self.spares.clone(),
            program.script.as_ref(),
            files,
        )
    }

    /// Runs the program once. It gets the input on standard input, and in these files as well.
    pub(super) fn attempt(&self, input: &str, files: &[RunFile]) -> Result<Run, Error> {
        self.attempt_as(&self.program, self.program.limits.time, input, files)
    }

    /// The same for any build of the program, with a time limit in place of its own.
    pub(super) fn attempt_as(
        &self,
        program: &Program,
        time: Duration,
        input: &str,
        files: &[RunFile],
    ) -> Result<Run, Error> {
        let folder = &self.folder(program, files).map_err(Error::Scratch)?;
        folder.supply(input).map_err(Error::Scratch)?;
        let limits = Limits { time, ..program.limits };
        let cannot_run = |error| Error::Run(program.executable.clone(), error);
        let finished =
            process::run(program.command(folder), input.as_bytes(), limits, &self.settings.cancel)
                .map_err(cannot_run)?;
        if let Some(reason) = finished.failure_to_start() {
            return Err(cannot_run(reason));
        }
        let crash = finished.crash();
        let Finished { status, stop, stdout, stderr, time, cpu_time, peak_memory, has_read_input } =
            finished;
        let [output, errors] = texts(program, folder, &[stdout, stderr]);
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
        // A program that leaves standard input alone may have read one of the files.
        let has_read_input = Some(has_read_input).filter(|&has_read| has_read || files.is_empty());
        let (cpu_time, peak_memory) = (Some(cpu_time), Some(peak_memory));
        Ok(Run { output, errors, end, time, peak_memory, wrote_a_file, cpu_time, has_read_input })
    }
}

/// A run's standard output and standard error, with the paths in them as the user knows them.
pub(super) fn texts(program: &Program, folder: &RunFolder, streams: &[Capture; 2]) -> [String; 2] {
    let [output, mut errors] = streams.each_ref().map(Capture::text);
    if !errors.is_empty() {
        errors = program.own_files.with_own_names(folder.without_paths(errors));
    }
    [output, errors].map(without_the_users_home)
}
