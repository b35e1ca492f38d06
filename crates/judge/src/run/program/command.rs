//! A command of the user's, made fit to run in another folder.

use std::ffi::OsString;
use std::path::{self, Path};

use super::{Environment, HOSTED_TIME, INPUT_FILE, Program};
use crate::Options;

pub(super) fn program(words: &[OsString], options: &Options) -> Program {
    let executable = words.first().cloned().unwrap_or_default();
    // A bare name is looked up on the PATH, as a shell would.
    let is_path = Path::new(&executable).components().count() > 1;
    let executable = if is_path { anchored(&executable) } else { executable };
    let program =
        Program::new(executable, words.iter().skip(1).map(anchored), HOSTED_TIME, options);
    Program { environment: Environment::for_a_command(), ..program }
}

/// The word as an absolute path, if it names a file here or is written like a folder's path.
fn anchored(word: &OsString) -> OsString {
    let path = Path::new(word);
    let is_like_a_path = word.to_string_lossy().contains(['/', '\\', '.']);
    let is_here = path.is_file() || path.is_dir() && is_like_a_path;
    let absolute =
        path::absolute(path).ok().filter(|_| is_here && path.is_relative() && word != INPUT_FILE);
    absolute.map_or_else(|| word.clone(), OsString::from)
}
