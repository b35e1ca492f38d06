//! Builds programs and runs them as processes of this machine.
//!
//! `program` builds the source, and `input_files` finds out where it reads from. Each run is one
//! call of the `launcher`, in a `run_folder` and watched by `process`. For Java and for watched Python, `warm` saves
//! most of those. After a crash, `crash_site` finds the line.

mod absolute_path;
mod crash_site;
mod error;
mod input_files;
mod launcher;
mod own_files;
mod process;
mod program;
mod run_folder;
mod scratch;
mod settings;
mod warm;

use std::collections::hash_map::{Entry, HashMap};
use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crate::Run;
use crate::source::ProgrammingLanguage;
use crate::traceback::Traceback;
use crate::watch::Watch;
use input_files::{InputFiles, TRIED_INPUTS};
use launcher::Launcher;
use program::{Program, Watched};
use warm::WarmHosts;

pub use error::Error;
pub use program::Refusal;
pub use settings::{Settings, Submission};

/// A watch makes a program far slower, and stops it by a count of statements. This limit is only for a
/// loop that the watch does not see.
const WATCHED_TIME: Duration = Duration::from_secs(10);

/// A program that is ready to run. Dropping it removes all that was built.
pub struct Runner {
    /// It comes first, so that the hosts have ended when their folders are removed.
    warm: WarmHosts,
    launcher: Launcher,
    files: InputFiles,
    /// It is built when it is first needed.
    watched: OnceLock<Option<Watched>>,
    /// The plain builds of edited copies, by the index of their edit.
    edited: Mutex<HashMap<usize, Option<Program>>>,
}

impl Runner {
    /// Builds a source in a temporary folder. A command needs no building.
    ///
    /// On Unix it raises this process's limit on the size of a stack, which the program inherits.
    ///
    /// # Errors
    ///
    /// If the source cannot be read or does not build, or no tool can build it; or on cancellation.
    pub fn build(submission: &Submission, settings: &Settings) -> Result<Self, Refusal> {
        let launcher = Launcher::build(submission.clone(), settings.clone())?;
        Ok(Self {
            warm: WarmHosts::default(),
            launcher,
            files: InputFiles::default(),
            watched: OnceLock::new(),
            edited: Mutex::default(),
        })
    }

    /// Tries the first few of these inputs, to see whether the program reads a file and not standard
    /// input. If so, every later run has its input in that file too. Returns the file's name, if
    /// the program would miss it at a contest.
    ///
    /// # Errors
    ///
    /// As [`Runner::run`], or if the program depends on a file at an absolute path.
    pub fn find_input_file<'a>(
        &mut self,
        inputs: impl IntoIterator<Item = &'a str>,
    ) -> Result<Option<String>, Error> {
        let inputs: Vec<_> = inputs.into_iter().take(TRIED_INPUTS).collect();
        let tried;
        (self.files, tried) = InputFiles::find(&self.launcher, &inputs)?;
        if let Some(path) = absolute_path::find(&self.launcher, &self.files, &tried, &inputs)? {
            return Err(Error::AbsolutePath(path));
        }
        Ok(self.files.missing_at_the_contest(&self.launcher))
    }

    /// Runs the program once, in an empty folder.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or on cancellation.
    pub fn run(&self, input: &str) -> Result<Run, Error> {
        self.run_within(self.time_limit(), input)
    }

    /// The same, with another limit in place of [`Runner::time_limit`].
    ///
    /// # Errors
    ///
    /// As [`Runner::run`].
    pub fn run_within(&self, time: Duration, input: &str) -> Result<Run, Error> {
        self.run_as(&self.launcher.program, time, input)
    }

    fn run_as(&self, program: &Program, time: Duration, input: &str) -> Result<Run, Error> {
        let (launcher, files) = (&self.launcher, &self.files.supplied);
        let warm = self.warm.run(launcher, program, time, input, files);
        warm.map_or_else(|| launcher.attempt_as(program, time, input, files), Ok)
    }

    /// Whether it is a C or C++ source of which the compiler could also make a checked build.
    pub fn has_checked_build(&self) -> bool {
        self.launcher.program.checked.is_some()
    }

    /// Runs that build, or else the plain one. [`Fault::of`](crate::Fault::of) says why it stopped.
    ///
    /// # Errors
    ///
    /// As [`Runner::run`].
    pub fn run_checked(&self, input: &str) -> Result<Run, Error> {
        let plain = &self.launcher.program;
        let program = plain.checked.as_deref().unwrap_or(plain);
        self.launcher.attempt_as(program, program.limits.time, input, &self.files.supplied)
    }

    /// Runs the program under a watch, whose log is the run's standard error. If it cannot be watched,
    /// the run is empty.
    ///
    /// # Errors
    ///
    /// As [`Runner::run`].
    pub fn run_watched(&self, input: &str, watch: Watch) -> Result<Run, Error> {
        let mut failure = None;
        let build =
            || self.launcher.watched().map_err(|error| failure = Some(error)).ok().flatten();
        let Some(watched) = self.watched.get_or_init(build) else {
            return failure.map_or_else(|| Ok(Run::default()), Err);
        };
        // The watched build only stands in for an edit: its braces and casts can change what a line means.
        let is_native = self.language().is_some_and(ProgrammingLanguage::is_native);
        if let Some(edit) = watch.edit.filter(|_| is_native && watch.most_statements.is_none()) {
            let built = match self.edited.lock().unwrap_or_else(PoisonError::into_inner).entry(edit)
            {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => {
                    new.insert(self.launcher.edited(edit, watched.code(watch.edit))?).clone()
                }
            };
            return built
                .map_or(Ok(Run::default()), |it| self.run_as(&it, self.time_limit(), input));
        }
        self.run_as(&watched.program(watch), WATCHED_TIME.max(self.time_limit()), input)
    }

    /// The text of the source, as a report may show it. A command has none.
    pub fn code(&self) -> Option<String> {
        self.launcher.program.code().map(|code| own_files::without_the_users_home(code.to_owned()))
    }

    /// The error and the line of a crash, given the run's input and its standard error. A compiled
    /// source that names no line is run again, with checks.
    ///
    /// # Errors
    ///
    /// On cancellation.
    pub fn traceback(&self, input: &str, errors: &str) -> Result<Traceback, Error> {
        crash_site::find(&self.launcher, &self.files.supplied, input, errors)
    }

    /// The wall time for one run.
    pub fn time_limit(&self) -> Duration {
        self.launcher.program.limits.time
    }

    /// A command has none.
    pub fn language(&self) -> Option<ProgrammingLanguage> {
        self.launcher.program.language
    }

    /// The note of [`Settings::python_adapter`], if that has edited the program.
    pub fn adapters_note(&self) -> Option<&serde_json::Value> {
        self.launcher.program.adapters_note.as_ref()
    }
}

impl fmt::Debug for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Runner").field(&self.launcher.submission).finish()
    }
}
