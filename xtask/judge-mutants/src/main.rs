//! Measures the judge on bugs that nobody chose. Run it as `cargo xtask judge-mutants`.
//!
//! `mutating` plants one bug at a time in the right programs of `programs/`. Each mutant is judged,
//! and run by a `server` on a `sample` of `fresh` games. `claims` then says whether the report was
//! true.

mod claims;
mod fresh;
mod mutating;
mod referee;
mod sample;
mod server;
mod summary;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::thread;

use anyhow::{Result, ensure};
use clap::Parser;
use newgame_cases::Dice;
use newgame_core::parallel;
use newgame_judge::{End, Options, Report, Session, Verdict};

use claims::{Checker, Finding};
use fresh::FreshGames;
use mutating::Mutant;
use sample::sample;
use server::Server;
use summary::Judged;

macro_rules! programs {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../programs/", $name)))),*] };
}

/// Each file's name and text. The judge is not tuned on the last two, so leave their reports unread.
const PROGRAMS: [(&str, &str); 6] =
    programs!["padded.c", "levels.c", "branches.c", "lists.py", "linked.c", "cells.py"];

/// Plants bugs in right solutions, and checks what the judge says of each
#[derive(Parser)]
#[command(bin_name = "cargo xtask judge-mutants")]
struct Arguments {
    /// Only these programs, such as padded.c
    programs: Vec<String>,
    /// How many wrong mutants of each
    #[arg(long, value_name = "N", default_value_t = 90)]
    mutants: usize,
    /// Decides which mutants
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many of each program's are also judged as `newgame judge` does it, and timed
    #[arg(long, value_name = "N", default_value_t = 5)]
    timed: usize,
    /// Print each mutant, and what became of it
    #[arg(long)]
    list: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    for name in &arguments.programs {
        ensure!(PROGRAMS.iter().any(|it| it.0 == name), "there is no program `{name}`");
    }
    let is_chosen = |name: &str| {
        arguments.programs.is_empty() || arguments.programs.iter().any(|it| it == name)
    };
    let (games, mut results) = (FreshGames::new(), Vec::new());
    for (name, source) in PROGRAMS.into_iter().filter(|it| is_chosen(it.0)) {
        eprintln!("Judging mutants of {name}.");
        results.push((name, judge_mutants(name, source, &arguments, &games)?));
    }
    summary::print_findings(&results);
    summary::print_times(&results, arguments.timed)
}

/// Takes mutants at random, until enough of them have been wrong.
fn judge_mutants(
    name: &str,
    source: &str,
    arguments: &Arguments,
    games: &FreshGames,
) -> Result<Vec<Judged>> {
    let is_python = name.ends_with(".py");
    let shared = Server::prepare()?;
    let judge = |mutant| judge_one(mutant, is_python, shared.path(), games);
    let unchanged = Mutant { source: source.to_owned(), line: 0, code: String::new() };
    ensure!(judge(unchanged)?.is_none(), "{name} is wrong with no bug planted");

    let (mut all, mut dice) = (mutating::mutants(source, is_python), Dice::new(arguments.seed));
    let shuffled = (1..=all.len()).rev().map(|left| all.swap_remove(dice.below(left)));
    let mut wrong = Vec::new();
    let keep = |judged: Result<Option<Judged>>| {
        match judged {
            Err(error) => return ControlFlow::Break(Err(error)),
            Ok(None) => {}
            Ok(Some(judged)) => {
                if arguments.list {
                    println!("{name}:{judged}");
                }
                wrong.push(judged);
            }
        }
        if wrong.len() < arguments.mutants {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Ok(()))
        }
    };
    let jobs = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    parallel::in_order(jobs, shuffled, judge, keep).break_value().transpose()?;
    Ok(wrong)
}

/// Returns nothing for a mutant that does not compile, or that no game shows to be wrong.
fn judge_one(
    mutant: Mutant,
    is_python: bool,
    shared: &Path,
    games: &FreshGames,
) -> Result<Option<Judged>> {
    let Some(server) = &mut Server::start(&mutant.source, is_python, shared)? else {
        return Ok(None);
    };
    let report = report_on(server)?;
    let (short, long) = (&sample(server, &games.short)?, &sample(server, &games.long)?);
    let all = || short.iter().chain(long);
    let finding = match report.verdict {
        Verdict::Accepted if all().any(|it| it.fails()) => Finding::NoLead,
        Verdict::Accepted => return Ok(None),
        _ => Checker { server, games, short, long }.check(&report)?,
    };
    let is_mostly_right = 2 * short.iter().filter(|it| it.fails()).count() < short.len();
    Ok(Some(Judged { mutant, report, finding, is_mostly_right }))
}

fn report_on(server: &mut Server) -> Result<Report> {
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
