//! Finds out whether a program's input or output is a file at an absolute path.
//!
//! That is the user's own file, or one of another machine. The runner cannot put an input there, so
//! what such a program prints says nothing of its logic.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::error::Error;
use super::input_files::{InputFiles, missing_files};
use super::launcher::Launcher;
use super::own_files::{is_named_like_data, without_the_users_home};
use crate::source::ProgrammingLanguage;
use crate::traceback::{Traceback, pattern};
use crate::{End, Run};

/// A path from a root, a drive or the home folder, on any system.
static ABSOLUTE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\A(?:[A-Za-z]:[/\\]|~/|/[\w.]+/)"));

/// The path, if the program depends on one. `tried` is its run on one of the `inputs`.
pub(super) fn find(
    launcher: &Launcher,
    files: &InputFiles,
    tried: &Run,
    inputs: &[&str],
) -> Result<Option<String>, Error> {
    let is_absolute = |name: &String| ABSOLUTE.is_match(name) && !name.starts_with("/dev/");
    let has_failed = tried.end != End::Normal;
    // What is still missing is out of the runner's reach, however the error writes it.
    let missing = missing_files(&tried.errors).into_iter().next();
    if has_failed && (missing.is_some() || Traceback::read(&tried.errors).error.is_some()) {
        return Ok(missing);
    }

    // C does not say what it failed to open, and a file that is there brings no error at all.
    let program = &launcher.program;
    let is_in_the_build = |name: &String| {
        // A string under `#ifdef LOCAL` is not.
        !program.language.is_some_and(ProgrammingLanguage::is_native)
            || fs::read(&program.executable)
                .is_ok_and(|it| String::from_utf8_lossy(&it).contains(name))
    };
    // A folder is no input, and a command may be a wrapper that is full of paths.
    let may_be_data = |name: &String| {
        is_named_like_data(name) || program.language.is_some() && !Path::new(name).is_dir()
    };
    let named = program.own_files.strings().into_iter().filter(is_absolute).filter(may_be_data);
    // A command's script is not copied, so a file beside it is the user's own too.
    let beside = program.own_files.data_files_beside().filter(|_| program.language.is_none());
    let mut named = named.chain(beside);
    let Some(path) = named.find(is_in_the_build).map(without_the_users_home) else {
        return Ok(None);
    };
    if !files.are_needed && tried.has_read_input != Some(true) {
        return Ok(Some(path));
    }
    // It has its input, so the path can only be that of its output.
    let is_silent =
        |run: &Run| matches!(run.end, End::Normal | End::Status(_)) && run.output.is_empty();
    for input in inputs {
        if !is_silent(tried) || !is_silent(&launcher.attempt(input, &files.supplied)?) {
            return Ok(None);
        }
    }
    Ok(Some(path))
}
