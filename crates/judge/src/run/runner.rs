//! Runs the program on one game, and says how it did.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use newgame_core::{Answer, Setup, TURN_LIMIT};

use crate::run::process::{self, Finished, Stop};
use crate::run::program::{INPUT_FILE, Program};
use crate::session::printed::Printed;
use crate::{Error, Options, Verdict};

/// What the runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
];

/// One run of the program.
#[derive(Debug)]
pub(crate) struct Trial {
    pub(crate) setup: Setup,
    pub(crate) expected: Answer,
    pub(crate) verdict: Verdict,
    pub(crate) finished: Finished,
}

impl Trial {
    /// What it printed, if it ran to a normal end.
    pub(crate) fn printed(&self) -> Option<Printed> {
        let has_answered = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        has_answered.then(|| Printed::new(&self.finished.stdout.bytes()))
    }
}

pub(crate) struct Runner<'a> {
    pub(crate) program: Program,
    pub(crate) options: &'a Options,
    root: &'a Path,
    /// The scratch folders that no run is using. Runs at the same time each need their own.
    idle: Mutex<Vec<PathBuf>>,
    folders: AtomicUsize,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(program: Program, root: &'a Path, options: &'a Options) -> Self {
        Self { program, options, root, idle: Mutex::default(), folders: AtomicUsize::new(0) }
    }

    /// Runs a game, which is on standard input and in a file as well.
    pub(crate) fn run(&self, setup: Setup) -> Result<Trial, Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let folder = spare.map_or_else(|| self.new_folder(), Ok)?;
        let (input, file) = (newgame_io::text::game(&setup), folder.join(INPUT_FILE));
        // Removed, not truncated: some file systems answer a truncation with a flush to disk.
        let _ = fs::remove_file(&file);
        fs::write(&file, &input).map_err(Error::Scratch)?;
        let trial = self.run_in(&folder, setup, &input);
        idle().push(folder);
        trial
    }

    /// Runs a game that is on standard input alone, as an online judge would.
    pub(crate) fn run_without_file(&self, setup: Setup) -> Result<Trial, Error> {
        let input = newgame_io::text::game(&setup);
        self.run_in(&self.new_folder()?, setup, &input)
    }

    fn new_folder(&self) -> Result<PathBuf, Error> {
        let folder =
            self.root.join(format!("run-{}", self.folders.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir(&folder).map_err(Error::Scratch)?;
        Ok(folder)
    }

    fn run_in(&self, folder: &Path, setup: Setup, input: &str) -> Result<Trial, Error> {
        let Self { program, options, .. } = self;
        let finished = process::run(
            program.command(folder),
            input.as_bytes(),
            program.limits,
            &options.cancel,
        )
        .map_err(|error| Error::Run(program.executable.clone(), error))?;
        let expected = newgame_core::solve(&setup, options.rules, TURN_LIMIT);
        let verdict = match finished.stop {
            Some(Stop::Cancelled) => return Err(Error::Cancelled),
            Some(Stop::Time) => Verdict::TimeLimit,
            Some(Stop::Memory) => Verdict::MemoryLimit,
            Some(Stop::Output) => Verdict::OutputLimit,
            None if !finished.status.success() => {
                let complaint = finished.stderr.text();
                let ran_out = OUT_OF_MEMORY.iter().any(|sign| complaint.contains(sign));
                if ran_out { Verdict::MemoryLimit } else { Verdict::RuntimeError }
            }
            None if Printed::new(&finished.stdout.bytes())
                == Printed::Answer(expected.number()) =>
            {
                Verdict::Accepted
            }
            None => Verdict::WrongAnswer,
        };
        Ok(Trial { setup, expected, verdict, finished })
    }
}
