//! Finds the files that a program reads its input from, by trying it with and without them.
//!
//! A program that reads standard input gets no file. Some look for `input.txt` to tell that they
//! are on their author's machine, and then print more.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::error::Error;
use super::launcher::Launcher;
use super::run_folder::{RunFile, USUAL_NAME};
use crate::traceback::{Traceback, pattern};
use crate::{End, Run};

/// How many inputs are tried. On one alone, a program may print the same with and without its file.
pub(super) const TRIED_INPUTS: usize = 3;
/// The most names that are tried. Each is a file to write for every run, until they are narrowed
/// down.
const MOST_GUESSES: usize = 100;
/// How often the program is run again after its error has named a file that is missing.
const ROUNDS: usize = 3;

/// How Python, Node, the JVM and a shell name a file that they cannot open.
static MISSING_FILE: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"(?:\[(?:Errno|WinError) \d+\]|\bE[A-Z]+:).* '(.+)'$",
        r"(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \([^(]*\))?$",
        r"(?:cannot open |: )([^:\n]+): No such file",
    ];
    pattern(&patterns.join("|"))
});

#[derive(Default)]
pub(super) struct InputFiles {
    /// The files that each input is written to.
    pub(super) supplied: Vec<RunFile>,
    /// Whether the program was seen to depend on them.
    pub(super) are_needed: bool,
}

impl InputFiles {
    /// Returns the files, and the last run that had all of them.
    pub(super) fn find(launcher: &Launcher, inputs: &[&str]) -> Result<(Self, Run), Error> {
        let (mut guesses, mut supplied) = (Vec::new(), Run::default());
        for input in inputs {
            let bare = launcher.attempt(input, &[])?;
            if has_read(&bare) && !matches!(bare.end, End::Status(_) | End::Crash(_)) {
                return Ok((Self::default(), bare));
            }
            supplied = attempt_with_guesses(launcher, input, &mut guesses)?;
            // The files matter if they change how the program ends or, failing that, what it prints.
            let tells_by_output = ending(&bare) == ending(&supplied);
            let is_like_supplied = |other: &Run| {
                ending(other) == ending(&supplied)
                    && (!tells_by_output || other.output == supplied.output)
            };
            let suffice =
                |files: &[RunFile]| Ok(is_like_supplied(&launcher.attempt(input, files)?));
            // Both runs are repeated, since a slow first start or chance could also make them
            // differ.
            if !is_like_supplied(&bare) && suffice(&guesses)? && !suffice(&[])? {
                let needed = fewest(&guesses, suffice)?.to_vec();
                return Ok((Self { supplied: needed, are_needed: true }, supplied));
            }
            if has_read(&bare) || has_read(&supplied) || matches!(supplied.end, End::TimeLimit(_)) {
                return Ok((Self::default(), bare));
            }
        }
        // The program leaves standard input unread, so it may need the files, and they do no harm.
        Ok((Self { supplied: guesses, are_needed: false }, supplied))
    }

    /// The name of a file that the program needs, and would not find at the contest.
    pub(super) fn missing_at_the_contest(&self, launcher: &Launcher) -> Option<String> {
        // The contest ran programs in the root folder, so `dev/stdin` was standard input there.
        let standard_input = RunFile::named("dev/stdin");
        let file = self.supplied.iter().find(|&file| Some(file) != standard_input.as_ref())?;
        (self.are_needed && !launcher.program.own_files.asks_for_the_system()).then(|| file.name())
    }
}

/// The files that a standard error says could not be opened.
pub(super) fn missing_files(errors: &str) -> Vec<String> {
    // Python doubles the backslashes of a Windows path.
    let errors = errors.replace(r"\\", r"\");
    let name = |groups: Captures<'_>| Some(groups.iter().skip(1).flatten().next()?.as_str().into());
    MISSING_FILE.captures_iter(&errors).filter_map(name).collect()
}

fn has_read(run: &Run) -> bool {
    run.has_read_input == Some(true)
}

fn ending(attempt: &Run) -> (&End, Traceback) {
    (&attempt.end, Traceback::read(&attempt.errors))
}

/// Runs the program with a file for each name that its source suggests. If it then fails to open
/// another, that name is added to the `guesses`, and it is run again.
fn attempt_with_guesses(
    launcher: &Launcher,
    input: &str,
    guesses: &mut Vec<RunFile>,
) -> Result<Run, Error> {
    if guesses.is_empty() {
        add(guesses, [USUAL_NAME]);
        add(guesses, launcher.program.own_files.possible_input_names().iter().map(String::as_str));
        guesses.truncate(MOST_GUESSES);
    }
    let mut attempt = launcher.attempt(input, guesses)?;
    for _ in 0..ROUNDS {
        let known = guesses.len();
        add(guesses, missing_files(&attempt.errors).iter().map(String::as_str));
        if guesses.len() == known {
            break;
        }
        attempt = launcher.attempt(input, guesses)?;
    }
    Ok(attempt)
}

fn add<'a>(guesses: &mut Vec<RunFile>, names: impl IntoIterator<Item = &'a str>) {
    for file in names.into_iter().filter_map(RunFile::named) {
        if !guesses.contains(&file) {
            guesses.push(file);
        }
    }
}

/// Drops as many files as it can from each end of the list, by halving, while the rest still
/// suffice.
fn fewest(
    mut files: &[RunFile],
    suffice: impl Fn(&[RunFile]) -> Result<bool, Error>,
) -> Result<&[RunFile], Error> {
    for is_from_the_end in [true, false] {
        let mut count = files.len().next_power_of_two() / 2;
        while count > 0 {
            let kept = files.len().saturating_sub(count);
            let rest = if is_from_the_end { &files[..kept] } else { &files[files.len() - kept..] };
            if kept > 0 && suffice(rest)? {
                files = rest;
            }
            count /= 2;
        }
    }
    Ok(files)
}
