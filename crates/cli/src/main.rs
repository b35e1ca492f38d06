//! The `newgame` binary: arguments, files and exit codes.
//!
//! Start reading at `commands`, which has a file for each. `learner` has those of the feature `judge`.

mod commands;
mod failure;
mod files;
mod input;
mod interrupt;
mod lang;
#[cfg(feature = "judge")]
mod learner;
mod options;
mod terminal;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use newgame_locale::{Lang, printable};

use commands::Command;
use failure::Failure;
use options::RulesOption;
use words::Message;

/// Tools for the stacking puzzle New Game 2.
///
/// With no command, it answers the games on standard input, as a submitted solution would.
#[derive(Parser)]
#[command(name = "newgame", version)]
#[command(after_help = format!("Examples:
  newgame gen | newgame
  newgame trace game.txt{}

Exit status: 0 fine, 1 the thing tested failed, 2 bad usage or input.",
    if cfg!(feature = "judge") { "\n  newgame judge solution.py" } else { "" }))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    rules: RulesOption,
    /// The language of reports and errors [default: `NEWGAME_LANG`, or else the system's]
    #[arg(long, global = true, display_order = 100, value_parser = lang::parser())]
    lang: Option<Lang>,
}

fn main() -> ExitCode {
    let Cli { command, rules, lang } = match Cli::try_parse().map_err(harmless) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => error.exit(),
        // It is the help or the version. clap's own `exit` would not mind if printing it failed.
        Err(text) => {
            let printed = text.print().and_then(|()| io::stdout().flush());
            return printed
                .map_or_else(|error| Failure::from(error).report(), |()| ExitCode::SUCCESS);
        }
    };
    if let Some(value) = &lang::choose(lang) {
        terminal::tell(Message::UnknownLang { variable: lang::VARIABLE, value });
    }
    let outcome = match command {
        Some(_) if rules.rules.is_some() => Cli::command()
            .error(ErrorKind::ArgumentConflict, "`--rules` goes after the command")
            .exit(),
        Some(command) => command.run(),
        None => commands::run_default(rules),
    };
    outcome.unwrap_or_else(Failure::report)
}

/// A usage error repeats arguments, and those may be file names with escape codes in them.
fn harmless(error: clap::Error) -> clap::Error {
    let shown = std::env::args_os().map(printable);
    Cli::try_parse_from(shown).err().filter(|other| other.kind() == error.kind()).unwrap_or(error)
}
