//! Finds the line of the user's source at which a program crashes.
//!
//! An interpreter prints that line itself. Machine code does not, so another build of the source is run
//! on the same input: first for what its sanitizers print, and then under a debugger.

use std::ffi::OsString;
use std::time::Duration;

use super::error::Error;
use super::launcher::Launcher;
use super::program::{MIB, Program, Refusal};
use super::run_folder::RunFile;
use crate::source::ProgrammingLanguage;
use crate::traceback::Traceback;

const RUST_DEBUGGING: [&str; 3] = ["-g", "-Copt-level=0", "-Coverflow-checks=no"];
/// Sanitizers and gdb are slow and large, so a run with them gets wide limits.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT: u64 = 2048 * MIB;

/// The error of a run that has crashed, and its line if that can be found.
pub(super) fn find(
    launcher: &Launcher,
    files: &[RunFile],
    input: &str,
    errors: &str,
) -> Result<Traceback, Error> {
    let (mut traceback, own_files) = (Traceback::read(errors), &launcher.program.own_files);
    if traceback.error.is_some() {
        traceback.site = own_files.crash_site(errors);
    }
    if traceback.site.is_some() {
        return Ok(traceback);
    }
    let rust = rust_for_debugging(launcher)?;
    let other = launcher.program.checked.as_deref().or(rust.as_ref().map(|it| &it.program));
    for program in other.into_iter().flat_map(talkative) {
        let printed = match launcher.attempt_as(&program, TIME_LIMIT, input, files) {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            // The crash stands without a line.
            run => {
                run.map(|it| it.errors + &own_files.with_own_names(it.output)).unwrap_or_default()
            }
        };
        (traceback.site, traceback.is_rebuilt) = (own_files.crash_site(&printed), true);
        traceback.error = traceback.error.or(Traceback::read(&printed).error);
        if traceback.site.is_some() {
            break;
        }
    }
    Ok(traceback)
}

/// The ways to run a build so that it prints the lines of its crash, the quickest first.
fn talkative(build: &Program) -> impl Iterator<Item = Program> {
    let mut alone = build.clone();
    alone.ask_for_lines();
    alone.limits.memory = alone.limits.memory.max(MEMORY_LIMIT);
    let under_gdb = which::which("gdb").map(|gdb| alone.clone().under_debugger(&gdb));
    [alone].into_iter().chain(under_gdb)
}

fn rust_for_debugging(usual: &Launcher) -> Result<Option<Launcher>, Error> {
    if usual.program.language != Some(ProgrammingLanguage::Rust) {
        return Ok(None);
    }
    let mut settings = usual.settings.clone();
    settings.compiler_flags.extend(RUST_DEBUGGING.map(OsString::from));
    match Launcher::build(usual.submission.clone(), settings) {
        Err(Refusal::Error(Error::Cancelled)) => Err(Error::Cancelled),
        built => Ok(built.ok()),
    }
}
