//! Checks what a report says it has seen: the first wrong move, and an edit that mends the program.
//!
//! The first wrong move is the first after which the probes of the wrong and the mended program differ.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use newgame_judge::{Options, Submission, Verdict, judge};
use serde_json::Value;

use crate::fresh::Game;
use crate::subject::Subject;

/// A turn more than any game has.
const MOST_MOVES: usize = 10_020;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Unsaid,
    /// It is the first wrong move, or the ending is truly at fault.
    First,
    /// The probes differ sooner. That is no fault if the program only numbers things in another way.
    Later,
    False,
    /// With undefined behaviour, a build with probes may do something else.
    Unchecked,
}

pub(crate) fn moment(subject: &Subject, report: &Value) -> Result<Moment> {
    let (said, failure) = (&report["first_wrong"], &report["counterexample"]);
    let Some(kind) = said["kind"].as_str() else { return Ok(Moment::Unsaid) };
    if !subject.is_python() && report["verdict"] != "wrong-answer" {
        return Ok(Moment::Unchecked);
    }
    let input = failure["input"].as_str().context("a report has its game")?;
    let game = Game::new(newgame_io::parse(input)?);
    let pieces = game.setup.starts().len() as u64;
    let number = |field: &str| said[field].as_u64();
    let moves = number("turn")
        .zip(number("piece"))
        .map_or(0, |(turn, piece)| (turn - 1) * pieces + piece) as usize;

    let (wrong, right) = (positions(subject, 0, input)?, positions(subject, 1, input)?);
    let parting = wrong.iter().zip(&right).position(|(one, other)| one != other);
    let is_true = match (kind, parting) {
        (_, Some(first)) if first < moves => return Ok(Moment::Later),
        ("start" | "move", Some(first)) => first == moves,
        // The probes do not see the position after the last move.
        ("move", None) => moves == wrong.len().min(right.len()),
        ("goes-on", None) => moves == game.moves.len() && wrong.len() > moves,
        ("answer", None) => moves == game.moves.len() && wrong.len() == moves,
        ("stops" | "halts", None) => moves == wrong.len(),
        _ => false,
    };
    Ok(if is_true { Moment::First } else { Moment::False })
}

/// What the probes of the wrong program print, or those of the mended one.
fn positions(subject: &Subject, which: usize, input: &str) -> Result<Vec<String>> {
    let folder = tempfile::tempdir()?;
    let (source, game) = (folder.path().join(&subject.file), folder.path().join("game"));
    fs::write(&source, &subject.probed[which]).and(fs::write(&game, input))?;
    let mut command = Command::new("timeout");
    if subject.is_python() {
        command.args(["5", "python3"]).arg(source);
    } else {
        let compiler = if subject.file.ends_with(".c") { "gcc" } else { "g++" };
        let built = Command::new(compiler).arg("-w").arg(source).current_dir(&folder).status()?;
        ensure!(built.success(), "{} does not build with its probes", subject.file);
        command.args(["5", "./a.out"]);
    }
    command
        .current_dir(&folder)
        .stdin(fs::File::open(game)?)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let lines =
        BufReader::new(child.stderr.take().context("it is piped")?).lines().map_while(Result::ok);
    let positions =
        lines.take_while(|line| !line.starts_with("Traceback")).take(MOST_MOVES).collect();
    child.wait()?;
    Ok(positions)
}

/// Whether the program is accepted once the report's edit is made, on other random games.
pub(crate) fn does_the_edit_mend(subject: &Subject, line: usize, code: &str) -> Result<bool> {
    let edit = |(number, old): (usize, &str)| match number == line {
        true => format!("{}{code}\n", &old[..old.len() - old.trim_start().len()]),
        false => format!("{old}\n"),
    };
    let edited: String = (1..).zip(subject.source.lines()).map(edit).collect();
    if edited == subject.mended {
        return Ok(true);
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(&subject.file);
    fs::write(&path, edited)?;
    let options = Options { seed: 99, ..Options::default() };
    Ok(judge(&Submission::Source(path), &options, &|_| {})?.verdict == Verdict::Accepted)
}
