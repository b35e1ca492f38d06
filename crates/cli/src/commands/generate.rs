//! `newgame gen`

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use newgame_cases::search::{self, Progress};
use newgame_cases::{Dice, Shape, ShapeError};
use newgame_core::{Colour, Setup};
use newgame_core::{MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE};
use newgame_io::{text, words};

use crate::failure::{Failure, Result};
use crate::options::RulesOption;
use crate::{files, terminal};

/// A search gives up after this long.
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// Or after this many games, if none of them ended at all.
const TRIES_WITHOUT_AN_ENDING: u64 = 1_000_000;
/// It shows its progress this often.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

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
        let shape = self.shape().map_err(Failure::new)?;
        let mut dice = Dice::new(self.seed);
        let mut next_game = || match self.ends_on {
            Some(turn) => self.search(turn, &shape, &mut dice),
            None => Ok(shape.game(&mut dice)),
        };
        if let Some(folder) = &self.out {
            let names = (1..=self.count).map(|number| format!("seed-{}-{number:04}", self.seed));
            files::prepare(folder, names.clone())?;
            for name in names {
                files::write_pair(folder, &name, &next_game()?, self.rules.or_default())?;
            }
            terminal::tell(format!(
                "Wrote {} to {}",
                words::counted(self.count, "game"),
                terminal::name(folder)
            ));
        } else {
            let mut out = BufWriter::new(io::stdout().lock());
            for _ in 0..self.count {
                out.write_all(text::game(&next_game()?).as_bytes())?;
            }
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn shape(&self) -> std::result::Result<Shape, ShapeError> {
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

    fn search(&self, turn: u64, shape: &Shape, dice: &mut Dice) -> Result<Setup> {
        let (started, line) = (Instant::now(), terminal::progress("{spinner} {msg}"));
        let mut next_message = PROGRESS_INTERVAL;
        let watch = |progress: Progress| {
            let elapsed = started.elapsed();
            if elapsed >= SEARCH_TIME
                || (progress.closest.is_none() && progress.tries >= TRIES_WITHOUT_AN_ENDING)
            {
                return ControlFlow::Break(());
            }
            if elapsed >= next_message {
                next_message += PROGRESS_INTERVAL;
                let message = format!("Searching: {}", describe(progress));
                if line.is_hidden() { terminal::tell(message) } else { line.set_message(message) }
            }
            ControlFlow::Continue(())
        };
        search::ends_on(turn, shape, &self.rules.or_default(), dice, watch).map_err(|progress| {
            Failure::new(format_args!(
                "gave up on a game that ends on turn {turn}: {}. There may be none; try a larger board or fewer blue cells",
                describe(progress)
            ))
        })
    }
}

fn describe(Progress { tries, closest, .. }: Progress) -> String {
    match closest {
        Some(turn) => format!("{tries} games tried, the closest ending on turn {turn}"),
        None => format!("{tries} games tried, none ending near it"),
    }
}
