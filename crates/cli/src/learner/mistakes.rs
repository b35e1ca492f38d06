//! `newgame mistakes`

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::Style;
use clap::Args;
use newgame_mistakes::Mistake;

use super::words::Message;
use crate::failure::Result;
use crate::{lang, terminal};

const BOLD: Style = Style::new().bold();

/// List the mistakes that the judge can name, or explain one
#[derive(Args)]
#[command(after_help = "Examples:
  newgame mistakes
  newgame mistakes plays-turn-1001")]
pub(crate) struct Mistakes {
    /// The mistake to explain
    #[arg(value_name = "ID", value_parser = parse_mistakes)]
    chosen: Option<newgame_mistakes::Mistakes>,
}

impl Mistakes {
    pub(crate) fn run(self) -> Result {
        let mut out = terminal::styled_output();
        match self.chosen {
            Some(chosen) => chosen.iter().try_for_each(|mistake| explain(&mut out, mistake))?,
            None => list(&mut out)?,
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

fn list(out: &mut impl Write) -> io::Result<()> {
    let width = Mistake::all().iter().map(|mistake| mistake.id().len()).max().unwrap_or_default();
    let line = |mistake: &Mistake| {
        writeln!(out, "{BOLD}{:width$}{BOLD:#}  {}", mistake.id(), mistake.effect(lang::chosen()))
    };
    Mistake::all().iter().try_for_each(line)
}

fn explain(out: &mut impl Write, mistake: &Mistake) -> io::Result<()> {
    let (id, lang) = (mistake.id(), lang::chosen());
    writeln!(out, "{BOLD}{id}{BOLD:#}\n{}", newgame_judge::indented(&mistake.paragraph(lang)))?;
    for (detail, number) in mistake.forms(lang).zip(1..) {
        writeln!(out, "  {}", Message::Form { id, number, detail })?;
    }
    let command = &format!("newgame trace --versus {id} game.txt");
    writeln!(out, "  {}", Message::SeeItInAGame { command })
}

pub(super) fn parse_mistakes(
    text: &str,
) -> std::result::Result<newgame_mistakes::Mistakes, String> {
    text.parse().map_err(|error| format!("{error}; `newgame mistakes` lists the known ones"))
}
