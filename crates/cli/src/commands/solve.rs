//! `newgame solve`

mod inputs;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use newgame_core::stacks::{DefaultStacks, Visitor};
use newgame_core::{Answer, Batch, Fate, Game, Stacks, TURN_LIMIT, parallel};
use newgame_io::{Chunk, Remarks, json, text};

use crate::failure::Result;
use crate::input::{self, Name, RemarkPrinter};
use crate::lang;
use crate::options::{Format, JobsOption, PlayOptions, RulesOption};
use inputs::Inputs;

/// The turns that `--explain` plays before it gives up: a few seconds' worth.
const MOST_EXPLAINED_TURNS: u64 = 100_000_000;
/// A fate can take long to find, so those games are shared out in small lots.
const EXPLAINED_CHUNK: usize = 64;

/// Print each game's answer: the turn in which it ends, or -1
#[derive(Args)]
#[command(after_help = "Examples:
  newgame solve game.txt
  newgame solve --explain --format json game.txt
  newgame solve --rules 17780 --limit 5000 game.txt")]
pub(crate) struct Solve {
    /// Files of one game or many; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    jobs: JobsOption,
    /// Also say whether the game ends, past the limit too, or loops
    #[arg(long)]
    explain: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// A chunk's output, ready to print.
struct Solved {
    name: Name,
    output: Vec<u8>,
    remarks: Vec<(Remarks, Answer)>,
    /// These are about the last game of an earlier chunk.
    late_remarks: Remarks,
    last_answer: Option<Answer>,
}

impl Solve {
    pub(crate) fn standard_input(rules: RulesOption) -> Self {
        let play = PlayOptions { rules, limit: TURN_LIMIT, stacks: None };
        Self {
            files: Vec::new(),
            play,
            jobs: JobsOption::default(),
            explain: false,
            format: Format::Text,
        }
    }

    pub(crate) fn run(mut self) -> Result {
        let jobs = self.jobs.count();
        let size = match jobs {
            _ if self.explain => EXPLAINED_CHUNK,
            // With nobody to share with, longer chunks only keep the lanes fuller.
            NonZeroUsize::MIN => 2 * Batch::CHUNK,
            _ => Batch::CHUNK,
        };
        let paths = input::paths(std::mem::take(&mut self.files));
        let mut chunks =
            Inputs::new(paths, self.play.rules.rules, size.try_into().unwrap_or(NonZeroUsize::MIN));
        let first = chunks.next();
        let jobs = if chunks.is_finished() { NonZeroUsize::MIN } else { jobs };

        let (mut printer, mut previous_answer) = (RemarkPrinter::default(), Answer::default());
        let mut print = |solved: Result<Solved>| {
            let Solved { name, output, remarks, late_remarks, last_answer } = solved?;
            printer.print(&name, &late_remarks, previous_answer);
            previous_answer = last_answer.unwrap_or(previous_answer);
            remarks.iter().for_each(|(remarks, answer)| printer.print(&name, remarks, *answer));
            Ok(io::stdout().write_all(&output)?)
        };
        let flow = parallel::in_order(
            jobs,
            first.into_iter().chain(chunks),
            |chunk| self.solve(chunk?),
            |solved| print(solved).map_or_else(ControlFlow::Break, ControlFlow::Continue),
        );
        flow.break_value().map_or(Ok(ExitCode::SUCCESS), Err)
    }

    fn solve(&self, (name, chunk): (Name, Chunk)) -> Result<Solved> {
        let one_by_one = OneByOne { options: self, chunk: &chunk };
        let (answers, fates) = match self.play.stacks {
            Some(stacks) => stacks.visit(one_by_one),
            None if self.explain => one_by_one.visit::<DefaultStacks>(),
            None => {
                let mut answers = vec![Answer::default(); chunk.games.len()];
                Batch::new(chunk.rules, self.play.limit).solve(&chunk.games, &mut answers);
                (answers, Vec::new())
            }
        };
        let (mut output, lang) = (Vec::new(), lang::chosen());
        for (index, &answer) in answers.iter().enumerate() {
            match self.format {
                Format::Text => text::answer(&mut output, answer, fates.get(index).copied(), lang)?,
                Format::Json => json::answer(&mut output, answer, fates.get(index).copied())?,
            }
        }
        let remarks = chunk.remarks.into_iter().map(|(index, remarks)| (remarks, answers[index]));
        let (late_remarks, last_answer) = (chunk.late_remarks, answers.last().copied());
        Ok(Solved { name, output, remarks: remarks.collect(), late_remarks, last_answer })
    }
}

/// Plays a chunk's games singly, for their answers and, if those are asked for, their fates.
struct OneByOne<'a> {
    options: &'a Solve,
    chunk: &'a Chunk,
}

impl Visitor for OneByOne<'_> {
    type Output = (Vec<Answer>, Vec<Fate>);

    fn visit<S: Stacks>(self) -> Self::Output {
        let (games, rules, limit) =
            (self.chunk.games.iter(), self.chunk.rules, self.options.play.limit);
        if self.options.explain {
            let fates =
                games.map(|setup| Game::<S>::fate(setup, rules, MOST_EXPLAINED_TURNS.max(limit)));
            let answer =
                |fate: Fate| fate.checked_answer(limit).expect("the search reached the limit");
            fates.map(|fate| (answer(fate), fate)).unzip()
        } else {
            (games.map(|setup| Game::<S>::solve(setup, rules, limit)).collect(), Vec::new())
        }
    }
}
