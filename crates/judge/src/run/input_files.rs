//! Finds the files that a program reads its game from, by trying it with and without them.
//!
//! A program that reads standard input gets none: a file could switch it to its author's own mode.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Error;
use super::runner::{Attempt, Runner};
use super::scratch::{InputFile, USUAL_NAME};
use crate::output::traceback::{Traceback, pattern};
use crate::{End, Request};

/// Without its input a program may print the answer by chance, so a few games are tried.
const GAMES: usize = 3;
const MOST_GUESSES: usize = 100;
/// How often a crash may name one more missing file.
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
    /// What each game is written to.
    pub(super) supplied: Vec<InputFile>,
    /// Whether the program was seen to depend on them.
    are_needed: bool,
}

impl InputFiles {
    pub(super) fn find(runner: &Runner<'_>, games: &[Request]) -> Result<Self, Error> {
        let mut guesses = Vec::new();
        for input in games.iter().take(GAMES).map(Request::input) {
            let bare = runner.attempt(input, &[])?;
            if bare.has_read_input && !matches!(bare.run.end, End::Status(_) | End::Crash(_)) {
                return Ok(Self::default());
            }
            let supplied = attempt_with_guesses(runner, input, &mut guesses)?;
            let tells_by_output = ending(&bare) == ending(&supplied);
            let is_like_supplied = |other: &Attempt| {
                ending(other) == ending(&supplied)
                    && (!tells_by_output || other.run.output == supplied.run.output)
            };
            let suffice =
                |files: &[InputFile]| Ok(is_like_supplied(&runner.attempt(input, files)?));
            // Both are run again, as a first start may be slow, and a program may vary by itself.
            if !is_like_supplied(&bare) && suffice(&guesses)? && !suffice(&[])? {
                return Ok(Self {
                    supplied: fewest(&guesses, suffice)?.to_vec(),
                    are_needed: true,
                });
            }
            if bare.has_read_input || supplied.has_read_input || supplied.has_timed_out() {
                return Ok(Self::default());
            }
        }
        // It leaves standard input unread, so the files can do no harm.
        Ok(Self { supplied: guesses, are_needed: false })
    }

    /// The name of a file that the program needs, and would not find at the contest.
    pub(super) fn missing_at_the_contest(&self, runner: &Runner<'_>) -> Option<String> {
        // Programs ran in the root folder there.
        let standard_input = InputFile::named("dev/stdin");
        let file = self.supplied.iter().find(|&file| Some(file) != standard_input.as_ref())?;
        (self.are_needed && !runner.program.own_files.asks_for_the_system()).then(|| file.name())
    }
}

fn ending(attempt: &Attempt) -> (&End, Traceback) {
    (&attempt.run.end, Traceback::read(&attempt.run.errors))
}

/// Runs the program with every name that its files suggest, and then with those that it misses.
fn attempt_with_guesses(
    runner: &Runner<'_>,
    input: &str,
    guesses: &mut Vec<InputFile>,
) -> Result<Attempt, Error> {
    if guesses.is_empty() {
        add(guesses, [USUAL_NAME]);
        add(guesses, runner.program.own_files.possible_input_names().iter().map(String::as_str));
        guesses.truncate(MOST_GUESSES);
    }
    let mut attempt = runner.attempt(input, guesses)?;
    for _ in 0..ROUNDS {
        // Python doubles the backslashes of a Windows path.
        let (known, errors) = (guesses.len(), attempt.run.errors.replace(r"\\", r"\"));
        let missing = MISSING_FILE.captures_iter(&errors);
        add(
            guesses,
            missing.filter_map(|groups| Some(groups.iter().skip(1).flatten().next()?.as_str())),
        );
        if guesses.len() == known {
            break;
        }
        attempt = runner.attempt(input, guesses)?;
    }
    Ok(attempt)
}

fn add<'a>(guesses: &mut Vec<InputFile>, names: impl IntoIterator<Item = &'a str>) {
    for file in names.into_iter().filter_map(InputFile::named) {
        if !guesses.contains(&file) {
            guesses.push(file);
        }
    }
}

/// Drops files from the end, and then from the start, for as long as the rest suffice.
fn fewest(
    mut files: &[InputFile],
    suffice: impl Fn(&[InputFile]) -> Result<bool, Error>,
) -> Result<&[InputFile], Error> {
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
