//! The parts of playing a game that are measured apart.

use std::hint::black_box;
use std::time::Duration;

use clap::ValueEnum;
use newgame_core::{Game, Stacks, TURN_LIMIT};
use serde::{Deserialize, Serialize};

use crate::harness::{Measure, time};
use crate::sample::{Case, Sample};

/// Games are set up this many at a time, and then stepped under the clock. With more they would
/// fall out of the cache, and with fewer the clock's own cost would show.
const SET_UP_AHEAD: usize = 8;
/// The games are cut into this many lots, of about a tenth of a millisecond each. Longer lots are
/// disturbed more often, and in shorter ones the clock's own cost would show.
const LOTS_OF_PLAY: usize = 64;
/// A set-up is so quick that it takes this many to dwarf the clock's own cost.
const SETUPS_IN_A_LOT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub(crate) enum Part {
    /// Making a game and dropping it
    Setup,
    /// Playing every move up to the turn limit
    Step,
    /// Answering a game, with set-up and loop detection
    Game,
}

impl Part {
    pub(crate) const ALL: [Self; 3] = [Self::Step, Self::Setup, Self::Game];

    pub(crate) fn measure(self) -> Measure {
        let (name, title, unit) = match self {
            Self::Setup => ("setup", "Set-up and tear-down", "game"),
            Self::Step => ("step", "Stepping with loop detection off", "move"),
            Self::Game => ("game", "Whole games with set-up and loop detection", "game"),
        };
        Measure { name, title, unit }
    }

    pub(crate) fn units(self, sample: &Sample) -> u64 {
        match self {
            Self::Step => sample.moves(),
            Self::Setup | Self::Game => sample.cases.len() as u64,
        }
    }

    pub(crate) fn games_in_a_lot(self, sample: &Sample) -> usize {
        match self {
            Self::Setup => SETUPS_IN_A_LOT,
            Self::Step | Self::Game => sample.cases.len().div_ceil(LOTS_OF_PLAY),
        }
    }

    /// The time that `S` takes over this part of the games, or nothing if it gets one wrong.
    pub(crate) fn run<S: Stacks>(self, cases: &[Case]) -> Option<Duration> {
        match self {
            Self::Setup => set_up::<S>(cases),
            Self::Step => cases.chunks(SET_UP_AHEAD).map(step::<S>).sum(),
            Self::Game => solve::<S>(cases),
        }
    }
}

fn new_game<S: Stacks>(case: &Case) -> Game<S> {
    Game::new(&case.setup, case.rules)
}

/// Times making and dropping each game. To keep a game for checking would add a copy to the time,
/// so the first one is made again afterwards and checked.
fn set_up<S: Stacks>(cases: &[Case]) -> Option<Duration> {
    let elapsed = time(|| cases.iter().for_each(|case| _ = black_box(&new_game::<S>(case))));
    (new_game::<S>(&cases[0]).state() == cases[0].setup.state()).then_some(elapsed)
}

fn step<S: Stacks>(cases: &[Case]) -> Option<Duration> {
    let mut games: Vec<_> = cases.iter().map(new_game::<S>).collect();
    let elapsed = time(|| games.iter_mut().for_each(|game| _ = game.play(TURN_LIMIT, &mut ())));
    games.iter().map(Game::ended_on).eq(cases.iter().map(|case| case.ending)).then_some(elapsed)
}

fn solve<S: Stacks>(cases: &[Case]) -> Option<Duration> {
    let solve = |case: &Case| Game::<S>::solve(&case.setup, case.rules, TURN_LIMIT).turn();
    let mut endings = Vec::with_capacity(cases.len());
    let elapsed = time(|| endings.extend(cases.iter().map(solve)));
    endings.into_iter().eq(cases.iter().map(|case| case.ending)).then_some(elapsed)
}
