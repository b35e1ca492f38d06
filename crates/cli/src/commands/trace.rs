//! `newgame trace`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use newgame_core::stacks::{DefaultStacks, Visitor};
use newgame_core::trace::{self, TraceError, Turns};
use newgame_core::{Rules, Setup, Stacks};
use newgame_io::{json, text};

use crate::failure::{Failure, Result};
use crate::input::{self, Commentator};
use crate::options::PlayOptions;
use crate::terminal;

/// Show every move of a game
#[derive(Args)]
#[command(after_help = "Examples:
  newgame trace game.txt
  newgame trace --turns 2..3 game.txt")]
pub(crate) struct Trace {
    /// The game; none, or `-`, is standard input
    #[arg(default_value = input::STANDARD_INPUT, hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    play: PlayOptions,
    /// Show only these turns, both included: `5..9`, `5..`, `..9` or `5`
    #[arg(long, value_name = "A..B", value_parser = parse_turns)]
    turns: Option<Turns>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

fn parse_turns(text: &str) -> std::result::Result<Turns, &'static str> {
    let turn = |text: &str| match text.parse() {
        Ok(turn @ 1..) => Ok(Some(turn)),
        _ if text.is_empty() => Ok(None),
        _ => Err("turns are whole numbers from 1, as in `5..9`"),
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let turns = Turns { first: turn(first)?.unwrap_or(1), last: turn(last)? };
    let is_backwards = turns.last.is_some_and(|last| last < turns.first);
    if is_backwards { Err("the first turn comes after the last") } else { Ok(turns) }
}

impl Trace {
    pub(crate) fn run(self) -> Result {
        let (name, reader) = input::open(&self.file)?;
        let mut commentator = Commentator::default();
        for (index, entry) in reader.enumerate() {
            let entry = entry.map_err(|error| name.failure(&error))?;
            let rules =
                entry.remarks.rules(self.play.rules.rules).map_err(|error| name.failure(&error))?;
            let trace = self.record(&entry.setup, rules).map_err(refusal)?;
            commentator.comment(&name, &entry.remarks, trace.outcome.answer);
            self.show(index, &trace)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn record(&self, setup: &Setup, rules: Rules) -> std::result::Result<trace::Trace, TraceError> {
        let recording = Recording {
            setup,
            rules,
            limit: self.play.limit,
            turns: self.turns.unwrap_or(Turns::ALL),
        };
        match self.play.stacks {
            Some(stacks) => stacks.visit(recording),
            None => recording.visit::<DefaultStacks>(),
        }
    }

    fn show(&self, index: usize, trace: &trace::Trace) -> io::Result<()> {
        match self.format {
            Format::Text => {
                let mut out = terminal::styled_output();
                if index > 0 {
                    writeln!(out, "\nGame {}", index + 1)?;
                }
                text::trace(&mut out, trace)?;
                out.flush()
            }
            Format::Json => {
                let mut out = BufWriter::new(io::stdout().lock());
                json::trace(&mut out, trace)?;
                out.flush()
            }
        }
    }
}

fn refusal(reason: impl std::fmt::Display) -> Failure {
    Failure::new(format_args!("{reason}; choose the turns to show with `--turns A..B`"))
}

struct Recording<'a> {
    setup: &'a Setup,
    rules: Rules,
    limit: u64,
    turns: Turns,
}

impl Visitor for Recording<'_> {
    type Output = std::result::Result<trace::Trace, TraceError>;

    fn visit<S: Stacks>(self) -> Self::Output {
        trace::Trace::play::<S>(self.setup, self.rules, self.limit, self.turns)
    }
}
