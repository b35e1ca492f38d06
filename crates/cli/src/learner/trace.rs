//! What `newgame trace` has only with the feature `judge`: `--versus`, and the replay page.

use std::path::Path;

use clap::Args;
use newgame_core::trace::{Trace, Turns};
use newgame_mistakes::{Mistakes, Versus};
use newgame_replay::{Replay, TooLong};

use super::mistakes::parse_mistakes;
use crate::failure::{Failure, Result};
use crate::words::Message;
use crate::{input, lang};

#[derive(Args)]
pub(crate) struct VersusOption {
    /// Show where a program with this mistake parts from the rules; join two with `+`, and
    /// confine one to a situation with `:`
    #[arg(long, value_name = "MISTAKE", value_parser = parse_mistakes)]
    versus: Option<Mistakes>,
}

impl VersusOption {
    /// The game beside its mistaken play, if the flag was given.
    pub(crate) fn play(&self, right: &Trace, turns: Turns) -> Result<Option<Versus>> {
        let versus = self.versus.as_ref().map(|it| Versus::new(right.clone(), it, turns));
        versus.transpose().map_err(Message::NoTrace).map_err(Failure::new)
    }
}

pub(crate) fn page(trace: &Trace, file: &Path) -> Result<String> {
    titled(Replay::new(trace, lang::chosen()), file)
}

pub(crate) fn versus_page(versus: &Versus, file: &Path) -> Result<String> {
    titled(Replay::versus(versus, lang::chosen()), file)
}

fn titled(replay: std::result::Result<Replay, TooLong>, file: &Path) -> Result<String> {
    let replay = replay.map_err(Message::PageTooLong).map_err(Failure::new)?;
    // A page may be passed on, so it names the file but not the folders above it.
    let name = file.file_name().filter(|&name| name != input::STANDARD_INPUT);
    Ok(replay.page(name.map(|name| name.to_string_lossy()).as_deref()))
}
