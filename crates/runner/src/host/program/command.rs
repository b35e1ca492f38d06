//! Turns a command that the user has typed into a program.
//!
//! The program runs in a scratch folder, so the command's paths are made absolute.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::{Environment, Program};
use crate::host::run_folder::USUAL_NAME;
use crate::host::settings::Settings;

pub(super) fn program(words: &[OsString], settings: &Settings) -> Program {
    let name = words.first().cloned().unwrap_or_default();
    let executable = find(&name).map_or_else(|| anchored(&name), PathBuf::into_os_string);
    let mut program =
        Program::new(&executable, words.iter().skip(1).map(anchored).collect(), None, settings);
    program.environment = Environment::for_a_command();
    let named = program.arguments.iter().chain([&executable]).map(PathBuf::from);
    program.own_files.paths = named.filter(|path| path.is_file()).collect();
    program.own_files.home = std::env::current_dir().unwrap_or_default();
    program
}

/// Looks for a bare name on the PATH and in the current folder, in the order of the system's shell.
fn find(name: &OsString) -> Option<PathBuf> {
    let on_the_path = || which::which(name).ok();
    let here = || which::which(Path::new(".").join(name)).ok();
    let found =
        if cfg!(windows) { here().or_else(on_the_path) } else { on_the_path().or_else(here) };
    path::absolute(found?).ok()
}

/// The word as an absolute path, if it names a file in the current folder, or a folder and is written
/// like a path. `input.txt` stays as it is, since the runner supplies that file.
fn anchored(word: &OsString) -> OsString {
    let path = Path::new(word);
    let is_like_a_path = word.to_string_lossy().contains(['/', '\\', '.']);
    let is_here = path.is_file() || path.is_dir() && is_like_a_path;
    let absolute =
        path::absolute(path).ok().filter(|_| is_here && path.is_relative() && word != USUAL_NAME);
    absolute.map_or_else(|| word.clone(), OsString::from)
}
