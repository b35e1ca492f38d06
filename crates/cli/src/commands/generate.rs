//! `newgame gen`

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use newgame_cases::search::{self, Progress};
use newgame_cases::{Dice, Shape, ShapeError, Workload};
use newgame_core::{Colour, Setup};
use newgame_core::{MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE};
use newgame_io::text;
use newgame_locale::printable;

use crate::failure::{Failure, Result};
use crate::options::RulesOption;
use crate::terminal::Status;
use crate::words::Message;
use crate::{files, interrupt, terminal};

/// A search gives up after this long.
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// Or after this many games, if none of them ended at all.
const TRIES_WITHOUT_AN_ENDING: u64 = 1_000_000;

/// Make random games that the contest allows; the same seed gives the same games
#[derive(Args)]
#[command(after_help = "Examples:
  newgame gen --seed 7 --size 6 --pieces 10
  newgame gen --ends-on 1001
  newgame gen --count 20 --out games")]
pub(crate) struct Generate {
    /// Decides the games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many games to make
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,
    #[arg(long, value_name = "N")]
    #[arg(help = format!("The side of the board, {MIN_SIZE} to {MAX_SIZE} [default: any]"))]
    size: Option<u8>,
    #[arg(long, value_name = "K")]
    #[arg(help = format!("The number of pieces, {MIN_PIECES} to {MAX_PIECES} [default: any]"))]
    pieces: Option<u8>,
    /// Each cell's chance of being red [default: 30, or what blue leaves]
    #[arg(long, value_name = "PCT", value_parser = value_parser!(u8).range(..=100))]
    red: Option<u8>,
    /// Each cell's chance of being blue [default: 10, or what red leaves]
    #[arg(long, value_name = "PCT", value_parser = value_parser!(u8).range(..=100))]
    blue: Option<u8>,
    /// Make the games of a benchmark's workload, such as `open`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "pieces", "red", "blue"])]
    workload: Option<Workload>,
    /// Search for games that end on exactly this turn
    #[arg(long, value_name = "T", value_parser = value_parser!(u64).range(1..=1_000_000))]
    ends_on: Option<u64>,
    /// Write each game and its answer there as `.in` and `.out`, not to standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
}

impl Generate {
    pub(crate) fn run(self) -> Result {
        let shape = self.shape().map_err(Message::BadShape).map_err(Failure::new)?;
        let (mut dice, stop) = (Dice::new(self.seed), Arc::<AtomicBool>::default());
        let mut status = Status::new();
        let mut next_game = |status: &mut Status| match self.ends_on {
            Some(turn) => self.search(turn, &shape, &mut dice, status, &stop),
            None => Ok(shape.game(&mut dice)),
        };
        let Some(folder) = &self.out else {
            let mut out = BufWriter::new(io::stdout().lock());
            for _ in 0..self.count {
                out.write_all(text::game(&next_game(&mut status)?).as_bytes())?;
                if self.ends_on.is_some() {
                    out.flush()?;
                }
            }
            return Ok(out.flush().map(|()| ExitCode::SUCCESS)?);
        };

        files::prepare(folder, |name| self.is_name_of_a_game(name))?;
        interrupt::catch(&stop)?;
        let mut written = 0;
        while written < self.count {
            let game = next_game(&mut status);
            if stop.load(Ordering::Relaxed) {
                break;
            }
            files::write_pair(folder, &self.name(written + 1), &game?, self.rules.or_default())?;
            written += 1;
            status.show(|| Message::Writing { done: written, total: self.count }.to_string());
        }
        drop(status);
        terminal::tell(Message::Wrote { games: written, folder: &printable(folder) });
        Ok(if written < self.count { interrupt::STATUS.into() } else { ExitCode::SUCCESS })
    }

    fn name(&self, number: u64) -> String {
        format!("seed-{}-{number:04}", self.seed)
    }

    fn is_name_of_a_game(&self, name: &str) -> bool {
        let number = name.rsplit('-').next().and_then(|number| number.parse().ok());
        number.is_some_and(|number| (1..=self.count).contains(&number) && self.name(number) == name)
    }

    fn shape(&self) -> std::result::Result<Shape, ShapeError> {
        if let Some(workload) = &self.workload {
            return Ok(workload.shape.clone());
        }
        let usual =
            |colour, other: Option<u8>| Shape::ANY.share(colour).min(100 - other.unwrap_or(0));
        let red = self.red.unwrap_or_else(|| usual(Colour::Red, self.blue));
        let blue = self.blue.unwrap_or_else(|| usual(Colour::Blue, self.red));
        let mut shape = Shape::ANY.with_colours(red, blue)?;
        if let Some(size) = self.size {
            shape = shape.with_sizes(size..=size)?;
        }
        if let Some(pieces) = self.pieces {
            shape = shape.with_pieces(pieces..=pieces)?;
        }
        Ok(shape)
    }

    fn search(
        &self,
        turn: u64,
        shape: &Shape,
        dice: &mut Dice,
        status: &mut Status,
        stop: &AtomicBool,
    ) -> Result<Setup> {
        let started = Instant::now();
        let watch = |progress: Progress| {
            status.show(|| Message::Searching(progress).to_string());
            let is_hopeless =
                progress.closest.is_none() && progress.tries >= TRIES_WITHOUT_AN_ENDING;
            let is_over =
                is_hopeless || started.elapsed() >= SEARCH_TIME || stop.load(Ordering::Relaxed);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        search::ends_on(turn, shape, &self.rules.or_default(), dice, watch)
            .map_err(|progress| Failure::new(Message::GaveUp { turn, progress }))
    }
}
