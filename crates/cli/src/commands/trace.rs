//! `newgame trace`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::StripStream;
use clap::{Args, ValueEnum};
use newgame_core::stacks::{DefaultStacks, Visitor};
use newgame_core::trace::{self, TraceError, Turns};
use newgame_core::{Rules, Setup, Stacks};
use newgame_io::{json, text};

use crate::failure::{Failure, Result};
use crate::input::{self, RemarkPrinter};
use crate::options::PlayOptions;
use crate::words::Message;
use crate::{files, lang, terminal};

#[cfg(feature = "judge")]
use crate::learner;

const LEARNERS_EXAMPLES: &str = "
  newgame trace --versus ignores-red game.txt
  newgame trace --versus ignores-red:ahead=edge game.txt
  newgame trace --out replay.html game.txt";

/// Show every move of a game
#[derive(Args)]
#[command(after_help = format!("Examples:
  newgame trace game.txt
  newgame trace --turns 2..3 game.txt{}", if cfg!(feature = "judge") { LEARNERS_EXAMPLES } else { "" }))]
pub(crate) struct Trace {
    /// The game; none, or `-`, is standard input
    #[arg(default_value = input::STANDARD_INPUT, hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    play: PlayOptions,
    /// Show only these turns, both included: `5..9`, `5..`, `..9` or `5`
    #[arg(long, value_name = "A..B", value_parser = parse_turns)]
    turns: Option<Turns>,
    #[cfg(feature = "judge")]
    #[command(flatten)]
    versus: learner::trace::VersusOption,
    /// The form of the output [default: by the extension of --out, otherwise text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this new file, in UTF-8; `-` is standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    // Every build knows it, so that `--out a.html` never gets plain text.
    #[value(hide = !cfg!(feature = "judge"))]
    Html,
}

impl Format {
    /// Those of an `--out` file that choose this format.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &[],
            Self::Json => &["json", "jsonl"],
            Self::Html => &["html", "htm"],
        }
    }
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
        let file = self.out.as_ref().filter(|path| files::is_a_file(path));
        match (file, self.format()) {
            (Some(path), Format::Text) => {
                files::write_new_with(path, |out| self.write(&mut StripStream::new(out)))
            }
            (Some(path), _) => files::write_new_with(path, |out| self.write(out)),
            (None, Format::Text) => self.write(&mut terminal::styled_output()),
            (None, _) => self.write(&mut BufWriter::new(io::stdout())),
        }?;
        Ok(ExitCode::SUCCESS)
    }

    fn format(&self) -> Format {
        let extension = self.out.as_deref().and_then(Path::extension).unwrap_or_default();
        let fits = |format: &Format| {
            format.extensions().iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        let by_extension = || Format::value_variants().iter().copied().find(fits);
        self.format.or_else(by_extension).unwrap_or(Format::Text)
    }

    fn write(&self, out: &mut dyn Write) -> Result<()> {
        let (name, reader) = input::open(&self.file)?;
        let mut printer = RemarkPrinter::default();
        for (index, entry) in reader.enumerate() {
            let entry = entry.map_err(|error| name.failure(&error))?;
            if index > 0 && self.format() == Format::Html {
                terminal::tell(Message::OnlyTheFirstGame(name.as_str()));
                break;
            }
            let rules =
                entry.remarks.rules(self.play.rules.rules).map_err(|error| name.failure(&error))?;
            let trace = self.record(&entry.setup, rules)?;
            printer.print(&name, &entry.remarks, trace.outcome.answer);
            self.show(out, index, &trace)?;
            out.flush()?;
        }
        Ok(())
    }

    fn turns(&self) -> Turns {
        self.turns.unwrap_or(Turns::ALL)
    }

    fn record(&self, setup: &Setup, rules: Rules) -> Result<trace::Trace> {
        let recording = Recording { setup, rules, limit: self.play.limit, turns: self.turns() };
        let trace = match self.play.stacks {
            Some(stacks) => stacks.visit(recording),
            None => recording.visit::<DefaultStacks>(),
        };
        trace.map_err(Message::NoTrace).map_err(Failure::new)
    }

    /// Writes one game. It is called for each game of the input, and `index` counts those from 0.
    fn show(&self, mut out: &mut dyn Write, index: usize, trace: &trace::Trace) -> Result<()> {
        if index > 0 && self.format() == Format::Text {
            writeln!(out, "\n{}", Message::Game(index + 1))?;
        }
        #[cfg(feature = "judge")]
        if let Some(versus) = &self.versus.play(trace, self.turns())? {
            return Ok(match self.format() {
                Format::Text => versus.write_text(&mut out, lang::chosen()),
                Format::Json => versus.write_json(&mut out),
                Format::Html => write!(out, "{}", learner::trace::versus_page(versus, &self.file)?),
            }?);
        }
        Ok(match self.format() {
            Format::Text => text::trace(&mut out, trace, lang::chosen()),
            Format::Json => json::trace(&mut out, trace),
            #[cfg(feature = "judge")]
            Format::Html => write!(out, "{}", learner::trace::page(trace, &self.file)?),
            #[cfg(not(feature = "judge"))]
            Format::Html => return Err(Failure::new(Message::NoPagesInThisBuild)),
        }?)
    }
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
