//! The `newgame` binary: arguments, files and exit codes.

mod commands;
mod failure;
mod files;
mod input;
mod interrupt;
mod options;
mod shell;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use failure::Failure;
use options::RulesOption;

/// Solve, trace and replay the stacking puzzle New Game 2, and judge solutions to it.
///
/// With no command, it answers the games on standard input, as a submitted solution would.
#[derive(Parser)]
#[command(name = "newgame", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  newgame gen | newgame
  newgame trace game.txt
  newgame judge solution.py

Exit status: 0 fine, 1 the thing tested failed, 2 bad usage or input.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    rules: RulesOption,
}

fn main() -> ExitCode {
    let Cli { command, rules } = Cli::try_parse().unwrap_or_else(|error| harmless(error).exit());
    let outcome = match command {
        Some(command) => command.run(),
        None => commands::run_default(rules),
    };
    outcome.unwrap_or_else(Failure::report)
}

/// A usage error repeats arguments, and those may be file names with escape codes in them.
fn harmless(error: clap::Error) -> clap::Error {
    let shown = std::env::args_os().map(|word| terminal::name(word.as_ref()));
    Cli::try_parse_from(shown).err().filter(|other| other.kind() == error.kind()).unwrap_or(error)
}
