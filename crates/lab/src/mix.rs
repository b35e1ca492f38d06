//! What a workload asks of a representation: how often each kind of move comes up.

use newgame_core::{Action, ENDING_HEIGHT, Game, Move, TURN_LIMIT};
use serde::Serialize;

use crate::sample::Sample;

const _: () = assert!(ENDING_HEIGHT == 4, "a `Mix` counts up to two riders");

/// Each share is of all the moves. The first five add up to 1.
#[derive(Default, Serialize)]
pub(crate) struct Mix {
    pub(crate) workload: String,
    /// The piece is blocked both ways, so `carry` is not called.
    pub(crate) blocked: f64,
    /// It rides on another under the sibling's rules, so `carry` is not called either.
    pub(crate) waiting: f64,
    pub(crate) alone: f64,
    pub(crate) one_rider: f64,
    pub(crate) two_riders: f64,
    /// It lands on red, with riders or without.
    pub(crate) reversed: f64,
    pub(crate) onto_stack: f64,
    pub(crate) moves_per_game: f64,
}

impl Mix {
    pub(crate) fn of(sample: &Sample) -> Self {
        let moves = sample.moves() as f64;
        let mut mix = Self {
            workload: sample.name.clone(),
            moves_per_game: moves / sample.cases.len() as f64,
            ..Self::default()
        };
        for case in sample.cases.iter() {
            let mut before = case.setup.state();
            let mut game: Game = Game::new(&case.setup, case.rules);
            game.play(TURN_LIMIT, &mut |game: &Game, made: &Move| {
                match made.action {
                    Action::Stepped { to, height, .. } => {
                        let below = before.positions().iter().filter(|at| at.cell == to).count();
                        let riders = usize::from(height) - below - 1;
                        *[&mut mix.alone, &mut mix.one_rider, &mut mix.two_riders][riders] += 1.0;
                        mix.reversed += f64::from(made.reversed());
                        mix.onto_stack += f64::from(below > 0);
                    }
                    Action::Waited => mix.waiting += 1.0,
                    _ => mix.blocked += 1.0,
                }
                before = game.state();
            });
        }
        mix.shares_mut().into_iter().for_each(|count| *count /= moves);
        mix
    }

    fn shares_mut(&mut self) -> [&mut f64; 7] {
        let Self { blocked, waiting, alone, one_rider, two_riders, reversed, onto_stack, .. } =
            self;
        [blocked, waiting, alone, one_rider, two_riders, reversed, onto_stack]
    }
}
