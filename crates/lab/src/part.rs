//! The parts of playing a game that are measured apart.

use std::hint::black_box;
use std::time::Duration;

use clap::ValueEnum;
use newgame_core::{Answer, Game, Stacks, TURN_LIMIT};
use serde::{Deserialize, Serialize};

use crate::harness::{LAYOUT_ERROR, Measure, time};
use crate::sample::{Case, Sample};

/// Games are set up this many at a time, and then stepped under the clock. With more they would
/// fall out of the cache, and with fewer the clock's own cost would show.
const SET_UP_AHEAD: usize = 8;
/// The games are cut into this many lots, of about a tenth of a millisecond each. Longer lots are
/// disturbed more often, and in shorter ones the clock's own cost would show.
const LOTS_OF_PLAY: usize = 64;
/// A set-up is so quick that it takes this many to dwarf the clock's own cost.
const SETUPS_IN_A_LOT: usize = 256;
/// A set-up is mostly stores, whose speed depends on the addresses that a process is given. It can
/// differ by 14% between two processes, and two ranges of this share either way span that.
const ADDRESS_ERROR: f64 = 0.07;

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

    pub(crate) fn unseen_error(self) -> f64 {
        match self {
            Self::Setup => ADDRESS_ERROR,
            Self::Step | Self::Game => LAYOUT_ERROR,
        }
    }

    pub(crate) fn games_in_a_lot(self, sample: &Sample) -> usize {
        match self {
            Self::Setup => SETUPS_IN_A_LOT,
            Self::Step | Self::Game => sample.cases.len().div_ceil(LOTS_OF_PLAY),
        }
    }

    /// The time that `S` takes over this part of the games, or nothing if it gets one wrong. `cue` is
    /// called with each game's index just before that game is made.
    pub(crate) fn time<S: Stacks>(self, cases: &[Case], cue: impl Fn(usize)) -> Option<Duration> {
        let cued = |index| (cue(index), &cases[index]).1;
        let all = 0..cases.len();
        match self {
            Self::Setup => set_up::<S>(all.map(cued)),
            Self::Step => {
                let groups = all.step_by(SET_UP_AHEAD).zip(cases.chunks(SET_UP_AHEAD));
                let made = |(first, group): (usize, &[Case])| {
                    (first..first + group.len()).map(cued).map(new_game::<S>).collect()
                };
                groups.map(|group| step::<S>(made(group), group.1)).sum()
            }
            Self::Game => answer(cases, |index| {
                let case = cued(index);
                Game::<S>::solve(&case.setup, case.rules, TURN_LIMIT)
            }),
        }
    }

    /// Does this part of one game, with no clock and no check.
    pub(crate) fn play<S: Stacks>(self, case: &Case) {
        match self {
            Self::Setup => _ = new_game::<S>(case).state(),
            Self::Step => _ = new_game::<S>(case).play(TURN_LIMIT, &mut ()),
            Self::Game => _ = Game::<S>::solve(&case.setup, case.rules, TURN_LIMIT),
        }
    }
}

fn new_game<S: Stacks>(case: &Case) -> Game<S> {
    Game::new(&case.setup, case.rules)
}

/// Times making and dropping each game. To keep a game for checking would add a copy to the time,
/// so the first one is made again afterwards and checked.
fn set_up<'a, S: Stacks>(mut cases: impl Iterator<Item = &'a Case> + Clone) -> Option<Duration> {
    let elapsed = time(|| cases.clone().for_each(|case| _ = black_box(&new_game::<S>(case))));
    let first = cases.next()?;
    (new_game::<S>(first).state() == first.setup.state()).then_some(elapsed)
}

fn step<S: Stacks>(mut games: Vec<Game<S>>, cases: &[Case]) -> Option<Duration> {
    let elapsed = time(|| games.iter_mut().for_each(|game| _ = game.play(TURN_LIMIT, &mut ())));
    games.iter().map(Game::ended_on).eq(cases.iter().map(|case| case.ending)).then_some(elapsed)
}

/// Times `solve`, which answers the game with a given index.
pub(crate) fn answer(cases: &[Case], solve: impl Fn(usize) -> Answer) -> Option<Duration> {
    let mut endings = Vec::with_capacity(cases.len());
    let elapsed = time(|| endings.extend((0..cases.len()).map(|index| solve(index).turn())));
    endings.into_iter().eq(cases.iter().map(|case| case.ending)).then_some(elapsed)
}
