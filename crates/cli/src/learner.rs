//! All that serves learners, which is the feature `judge`: three commands, and what `trace` needs
//! for `--versus` and for a page.

mod judge;
mod mistakes;
mod shell;
mod suite;
pub(crate) mod trace;
mod words;

use clap::Subcommand;

use crate::failure::Result;

#[derive(Subcommand)]
pub(crate) enum Command {
    Suite(suite::Suite),
    Judge(judge::Judge),
    Mistakes(mistakes::Mistakes),
}

impl Command {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Suite(command) => command.run(),
            Self::Judge(command) => command.run(),
            Self::Mistakes(command) => command.run(),
        }
    }
}
