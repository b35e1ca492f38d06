//! `newgame suite`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use newgame_locale::printable;

use crate::failure::Result;
use crate::options::RulesOption;
use crate::words::Message;
use crate::{files, interrupt, terminal};

/// Write the judge's games as NAME.in and NAME.out, the layout that online-judge-tools reads
#[derive(Args)]
#[command(after_help = "Examples:
  newgame suite --out test
  newgame suite --rules new-game --out sibling")]
pub(crate) struct Suite {
    /// The folder, which is made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    rules: RulesOption,
}

impl Suite {
    pub(crate) fn run(self) -> Result {
        let rules = self.rules.or_default();
        let games = newgame_mistakes::suite::suite(rules);
        files::prepare(&self.out, |name| games.iter().any(|game| game.name == name))?;
        // It takes a moment, so it is finished rather than left in part.
        interrupt::catch(&Arc::default())?;
        games
            .iter()
            .try_for_each(|game| files::write_pair(&self.out, game.name, &game.setup, rules))?;
        terminal::tell(Message::Wrote { games: games.len() as u64, folder: &printable(&self.out) });
        Ok(ExitCode::SUCCESS)
    }
}
