//! Measures the judge on bugs that its authors did not choose. Run it as `cargo xtask judge-mutants`.
//!
//! Each `subject` is one of the wrong programs in `learners/`, or a right one of `programs/` in which
//! `mutating` has planted a bug. It is judged as `newgame judge` does it. `sightings` then checks the
//! report's first wrong move and its edit. `claims` checks a mutant's names and places, for which a
//! `server` runs it on a `sample` of `fresh` games.

mod claims;
mod fresh;
mod mutating;
mod referee;
mod sample;
mod server;
mod sightings;
mod subject;
mod summary;

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Parser;
use newgame_cases::Dice;
use newgame_judge::{End, Options, Report, Session, Submission, judge};
use serde_json::Value;

use claims::{Checker, Finding};
use fresh::FreshGames;
use sample::sample;
use server::Server;
use subject::Subject;
use summary::Judged;

macro_rules! programs {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../programs/", $name)))),*] };
}

/// Each file's name and text.
const TUNED_ON: [(&str, &str); 3] = programs!["padded.c", "branches.c", "lists.py"];
/// The judge is not tuned on these, nor on most of the learners, so leave their reports unread.
const SET_ASIDE: [(&str, &str); 3] = programs!["levels.c", "linked.c", "cells.py"];

/// Judges wrong programs, and checks what the judge says of each
#[derive(Parser)]
#[command(bin_name = "cargo xtask judge-mutants")]
struct Arguments {
    /// Take the programs that the judge is not tuned on, in place of the others
    #[arg(long)]
    set_aside: bool,
    /// Only the groups with this in their name, such as `learners` or `.py`
    #[arg(default_value = "")]
    only: String,
    /// How many wrong mutants of each right program
    #[arg(long, value_name = "N", default_value_t = 40)]
    mutants: usize,
    /// Decides which mutants
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Print each program, and what became of it
    #[arg(long)]
    list: bool,
}

fn main() -> Result<()> {
    let arguments = &Arguments::parse();
    let list = |judged: Judged| {
        if arguments.list {
            println!("{judged}");
        }
        judged
    };
    let mut groups = Vec::new();
    for name in
        ["learners.py", "learners.cpp"].into_iter().filter(|it| it.contains(&arguments.only))
    {
        eprintln!("Judging {name}.");
        let learners = Subject::learners(arguments.set_aside)?.into_iter();
        let learners = learners.filter(|it| it.is_python() == name.ends_with(".py"));
        groups.push((
            name.to_owned(),
            learners.map(|it| Ok(list(judge_watched(it)?.0))).collect::<Result<_>>()?,
        ));
    }
    let (games, shared) = (FreshGames::new(), Server::prepare()?);
    let programs = if arguments.set_aside { SET_ASIDE } else { TUNED_ON };
    for (name, source) in programs.into_iter().filter(|it| it.0.contains(&arguments.only)) {
        eprintln!("Judging mutants of {name}.");
        let (mut all, mut dice) =
            (mutating::mutants(source, name.ends_with(".py")), Dice::new(arguments.seed));
        let shuffled = (1..=all.len()).rev().map(|left| all.swap_remove(dice.below(left)));
        let judged = shuffled
            .map(|it| judge_mutant(Subject::of_mutant(name, source, it), shared.path(), &games));
        let wrong = judged.filter_map(Result::transpose).take(arguments.mutants);
        groups.push((name.to_owned(), wrong.map(|it| it.map(list)).collect::<Result<_>>()?));
    }
    ensure!(!groups.is_empty(), "no group has `{}` in its name", arguments.only);
    summary::print(&groups);
    Ok(())
}

fn judge_watched(subject: Subject) -> Result<(Judged, Report)> {
    let folder = tempfile::tempdir()?;
    let (path, start) = (folder.path().join(&subject.file), Instant::now());
    fs::write(&path, &subject.source)?;
    let report = judge(&Submission::Source(path), &Options::default(), &|_| {})?;
    let (time, json) = (start.elapsed(), serde_json::from_str::<Value>(&report.to_json())?);

    let lines = json["lines"].as_array().into_iter().flatten();
    let lines: Vec<_> = lines.filter_map(|it| Some(it["line"].as_u64()? as usize)).collect();
    let mends = |code| sightings::does_the_edit_mend(&subject, lines[0], code);
    let is_mended = json["lines"][0]["edit"].as_str().map(mends).transpose()?;
    let (moment, verdict) = (sightings::moment(&subject, &json)?, report.verdict);
    let (finding, unwatched) = (Finding::NoLead, Finding::NoLead);
    Ok((Judged { subject, verdict, finding, unwatched, moment, lines, is_mended, time }, report))
}

/// Returns nothing for a mutant that does not compile, or that no fresh game shows to be wrong.
fn judge_mutant(subject: Subject, shared: &Path, games: &FreshGames) -> Result<Option<Judged>> {
    let Some(server) = &mut Server::start(&subject.source, subject.is_python(), shared)? else {
        return Ok(None);
    };
    let (short, long) = (&sample(server, &games.short)?, &sample(server, &games.long)?);
    if !short.iter().chain(long).any(|it| it.fails()) {
        return Ok(None);
    }
    let ((judged, report), unwatched) = (judge_watched(subject)?, judge_unwatched(server)?);
    let mut checker = Checker { server, games, short, long };
    let (finding, unwatched) = (checker.check(&report)?, checker.check(&unwatched)?);
    Ok(Some(Judged { finding, unwatched, ..judged }))
}

fn judge_unwatched(server: &mut Server) -> Result<Report> {
    let mut session = Session::new(&Options { can_hurry: true, ..Options::default() });
    while let Some(games) = session.next_games() {
        for game in games {
            if session.awaits(&game) {
                let mut run = server.run(game.input())?;
                // The server's own limit is short already, and stands for a hurried one too.
                if let (End::TimeLimit(_), Some(hurried)) = (&run.end, game.time_limit()) {
                    run.end = End::TimeLimit(hurried);
                }
                session.record(&game, run);
            }
        }
    }
    Ok(session.report())
}
