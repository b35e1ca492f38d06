//! Makes a game end sooner, by starting it from where its pieces stand a few turns on.

use newgame_cases::search::Referee;
use newgame_core::trace::Player;
use newgame_core::{Setup, Start};

use super::play::Play;
use super::rulebook::{Counting, Rulebook};

/// The game without its first `turns` turns. There is none if a piece then rides on another, since
/// the contest gives each piece a cell of its own.
pub fn skip_turns(game: &Setup, turns: u64, referee: &impl Referee) -> Option<Setup> {
    let starts = referee.starts_after(game, turns);
    Setup::new(game.board().clone(), &starts).ok().filter(Setup::is_legal)
}

/// Lets games be shifted and searched for under a wrong rulebook. For a program whose limit is on
/// moves, a "turn" here is one move.
impl Referee for Rulebook {
    fn ending(&self, setup: &Setup, limit: u64) -> Option<u64> {
        let ending = Play::new(setup, *self).ending(limit)?;
        Some(if self.counting == Counting::MovesUpToLimit { ending.moves } else { ending.turn })
    }

    fn starts_after(&self, setup: &Setup, turns: u64) -> Vec<Start> {
        let (mut play, count) = (Play::new(setup, *self), setup.starts().len() as u64);
        let moves = if self.counting == Counting::MovesUpToLimit { turns } else { turns * count };
        (0..moves).for_each(|_| _ = play.step());
        let state = play.state();
        let mut starts: Vec<_> = state.positions().iter().map(|&at| self.read(at.into())).collect();
        // The piece whose move is due must be listed first.
        starts.rotate_left((moves % count) as usize);
        starts
    }
}
