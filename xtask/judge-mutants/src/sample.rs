//! Runs a mutant on some of the fresh games.

use anyhow::Result;
use newgame_judge::{End, Run};

use crate::fresh::Game;
use crate::server::Server;

/// A sample stops at this many failures, or this many stalls. More would measure a claim more
/// finely, and a stall takes a whole time limit.
const MOST_FAILURES: usize = 100;
const MOST_STALLS: usize = 20;

/// A game, and what the mutant did with it.
pub(crate) struct Played<'a> {
    pub(crate) game: &'a Game,
    pub(crate) run: Run,
}

impl Played<'_> {
    /// The number that it printed, if it ended normally and printed nothing else.
    pub(crate) fn answer(&self) -> Option<i64> {
        self.run.output.trim().parse().ok().filter(|_| self.run.end == End::Normal)
    }

    pub(crate) fn fails(&self) -> bool {
        self.answer() != Some(self.game.answer)
    }

    pub(crate) fn stalls(&self) -> bool {
        matches!(self.run.end, End::TimeLimit(_))
    }
}

/// Runs the games in order, until enough have failed.
pub(crate) fn sample<'a>(
    server: &mut Server,
    games: impl IntoIterator<Item = &'a Game>,
) -> Result<Vec<Played<'a>>> {
    let (mut sample, mut failures, mut stalls) = (Vec::new(), 0, 0);
    for game in games {
        let played = Played { game, run: server.run(&game.input)? };
        failures += usize::from(played.fails());
        stalls += usize::from(played.stalls());
        sample.push(played);
        if failures == MOST_FAILURES || stalls == MOST_STALLS {
            break;
        }
    }
    Ok(sample)
}
