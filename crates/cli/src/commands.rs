//! The commands, a file each.

mod check;
mod completions;
mod generate;
mod solve;
mod trace;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Subcommand};

use crate::failure::Result;
use crate::options::RulesOption;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Check(check::Check),
    Gen(generate::Generate),
    #[cfg(feature = "judge")]
    #[command(flatten)]
    Learner(crate::learner::Command),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Solve(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Gen(command) => command.run(),
            #[cfg(feature = "judge")]
            Self::Learner(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}

/// `newgame` alone: a solution, unless a person is at the keyboard.
pub(crate) fn run_default(rules: RulesOption) -> Result {
    if io::stdin().is_terminal() {
        crate::Cli::command().print_help()?;
        return Ok(ExitCode::SUCCESS);
    }
    solve::Solve::standard_input(rules).run()
}
