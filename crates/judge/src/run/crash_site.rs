//! Finds the line of the user's source at which a program crashes.
//!
//! An interpreter prints that line itself. Machine code does not, so a compiled source is built
//! again with sanitizers or for a debugger, and run on the failing game.

use std::ffi::OsString;
use std::time::Duration;

use super::Error;
use super::program::{Program, Refusal};
use super::runner::Runner;
use super::scratch::InputFile;
use crate::output::traceback::Traceback;
use crate::source::ProgrammingLanguage;
use crate::{Counterexample, Options, Submission};

/// The flags for a build that stops at its first error. It looks only for errors that can cause a
/// crash: an integer overflow, say, is often harmless, and would point at the wrong line.
const SANITIZERS: &str = "-g -O0 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all \
    -fsanitize=address,bounds,null,return,integer-divide-by-zero";
const C_DEBUGGING: &str = "-g -O0 -D_GLIBCXX_ASSERTIONS";
const RUST_DEBUGGING: &str = "-g -Copt-level=0 -Coverflow-checks=no";
/// Sanitizers and gdb are slow and large, so a run with them gets wide limits.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT: u32 = 2048;

/// What is needed to build and run a program again.
pub(super) struct CrashFinder<'a> {
    pub(super) submission: &'a Submission,
    pub(super) options: &'a Options,
    pub(super) runner: &'a Runner<'a>,
    pub(super) files: &'a [InputFile],
}

impl CrashFinder<'_> {
    /// Adds the line to a crash, if it can be found.
    pub(super) fn locate(&self, failure: &mut Counterexample) -> Result<(), Error> {
        let (Some(traceback), program) = (&mut failure.traceback, &self.runner.program) else {
            return Ok(());
        };
        if traceback.error.is_some() {
            traceback.site = program.own_files.crash_site(&failure.errors);
        }
        let builds: &[_] = match program.language {
            Some(ProgrammingLanguage::C | ProgrammingLanguage::Cpp) => &[SANITIZERS, C_DEBUGGING],
            Some(ProgrammingLanguage::Rust) => &[RUST_DEBUGGING],
            // These name their line without help, and a command cannot be built again.
            Some(
                ProgrammingLanguage::Java
                | ProgrammingLanguage::Python
                | ProgrammingLanguage::JavaScript,
            )
            | None => &[],
        };
        let input = newgame_io::text::game(&failure.setup);
        for flags in builds {
            if traceback.site.is_some() {
                break;
            }
            let printed = match self.run_built_with(flags, &input) {
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                // The verdict stands without a line.
                printed => printed.unwrap_or_default(),
            };
            (traceback.site, traceback.is_rebuilt) = (program.own_files.crash_site(&printed), true);
            traceback.error = traceback.error.take().or(Traceback::read(&printed).error);
        }
        Ok(())
    }

    /// Builds the source with these flags, and runs it on the input. Returns what the sanitizers or
    /// the debugger print, which is nothing if they cannot be had.
    fn run_built_with(&self, flags: &str, input: &str) -> Result<String, Error> {
        let debugger = match which::which("gdb") {
            _ if flags == SANITIZERS => None,
            Ok(gdb) => Some(gdb),
            Err(_) => return Ok(String::new()),
        };
        let mut options = self.options.clone();
        options.compiler_flags.extend(flags.split(' ').map(OsString::from));
        (options.time_limit, options.memory_limit) = (Some(TIME_LIMIT), MEMORY_LIMIT);
        let root = tempfile::tempdir_in(self.runner.root).map_err(Error::Scratch)?;
        let program = match Program::prepare(self.submission, root.path(), &options) {
            Ok(program) => program,
            Err(Refusal::Complaint(_)) => return Ok(String::new()),
            Err(Refusal::Error(error)) => return Err(error),
        };
        let program = match &debugger {
            Some(gdb) => program.under_debugger(gdb),
            None => program,
        };
        let runner = Runner::new(program, root.path(), &options.cancel);
        let run = runner.attempt(input, self.files)?;
        Ok(match debugger {
            Some(_) => run.errors + &runner.program.own_files.with_own_names(run.output),
            None => run.errors,
        })
    }
}
