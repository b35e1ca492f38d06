//! Finds the line of the user's source at which a program crashes.
//!
//! An interpreter prints that line itself. Machine code does not, so a compiled source is built
//! again with sanitizers or for a debugger, and run on the same input.

use std::ffi::OsString;
use std::time::Duration;

use super::error::Error;
use super::launcher::Launcher;
use super::program::Refusal;
use super::scratch::RunFile;
use crate::source::ProgrammingLanguage;
use crate::traceback::Traceback;

/// The flags for a build that stops at its first error. It looks only for errors that can cause a
/// crash: an integer overflow, say, is often harmless, and would point at the wrong line.
const SANITIZERS: &str = "-g -O0 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all \
    -fsanitize=address,bounds,null,return,integer-divide-by-zero";
const C_DEBUGGING: &str = "-g -O0 -D_GLIBCXX_ASSERTIONS";
const RUST_DEBUGGING: &str = "-g -Copt-level=0 -Coverflow-checks=no";
/// Sanitizers and gdb are slow and large, so a run with them gets wide limits.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT: u32 = 2048;

/// The error of a run that has crashed, and its line if that can be found.
pub(super) fn find(
    launcher: &Launcher,
    files: &[RunFile],
    input: &str,
    errors: &str,
) -> Result<Traceback, Error> {
    let (mut traceback, program) = (Traceback::read(errors), &launcher.program);
    if traceback.error.is_some() {
        traceback.site = program.own_files.crash_site(errors);
    }
    let builds: &[_] = match program.language {
        Some(ProgrammingLanguage::C | ProgrammingLanguage::Cpp) => &[SANITIZERS, C_DEBUGGING],
        Some(ProgrammingLanguage::Rust) => &[RUST_DEBUGGING],
        // The other languages name their line without help, and a command cannot be built again.
        _ => &[],
    };
    for flags in builds {
        if traceback.site.is_some() {
            break;
        }
        let printed = match run_built_with(flags, launcher, files, input) {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            // The crash stands without a line.
            printed => printed.unwrap_or_default(),
        };
        (traceback.site, traceback.is_rebuilt) = (program.own_files.crash_site(&printed), true);
        traceback.error = traceback.error.or(Traceback::read(&printed).error);
    }
    Ok(traceback)
}

/// Builds the source again with these flags, and runs it on the input. Returns what the sanitizers or
/// the debugger print, which is nothing if they cannot be had.
fn run_built_with(
    flags: &str,
    usual: &Launcher,
    files: &[RunFile],
    input: &str,
) -> Result<String, Error> {
    let debugger = match which::which("gdb") {
        _ if flags == SANITIZERS => None,
        Ok(gdb) => Some(gdb),
        Err(_) => return Ok(String::new()),
    };
    let mut settings = usual.settings.clone();
    settings.compiler_flags.extend(flags.split(' ').map(OsString::from));
    (settings.time_limit, settings.memory_limit) = (Some(TIME_LIMIT), MEMORY_LIMIT);
    let mut launcher = match Launcher::build(usual.submission.clone(), settings) {
        Ok(launcher) => launcher,
        Err(Refusal::Complaint(_)) => return Ok(String::new()),
        Err(Refusal::Error(error)) => return Err(error),
    };
    if let Some(gdb) = &debugger {
        launcher.program.put_under_debugger(gdb);
    }
    let run = launcher.attempt(input, files)?;
    Ok(match debugger {
        Some(_) => run.errors + &launcher.program.own_files.with_own_names(run.output),
        None => run.errors,
    })
}
