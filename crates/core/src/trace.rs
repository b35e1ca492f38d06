//! An owned record of a game's moves, for showing to people.
//!
//! The record knows no rule. Anything that implements [`Player`] can fill one.

use alloc::vec::Vec;

use crate::{Action, Answer, Cell, Fate, Game, Move, Piece, Rules, Setup, Stacks, State};

/// The most moves that a trace holds, which keeps it within about 60 MB.
pub const MAX_STEPS: usize = 1_000_000;

/// A lone piece walks a line of `n` cells there and back in `2 * (n - 1)` turns. So pieces that
/// never meet are all back where they were after `2 * lcm(1, ..., 11)` turns at the most.
const LONG_LAP: u64 = 55_440;

/// Plays a game move by move.
pub trait Player {
    /// Makes one move, unless the game is over.
    fn step(&mut self) -> Option<Move>;

    /// Where every piece is now.
    fn state(&self) -> State;
}

impl<S: Stacks> Player for Game<S> {
    fn step(&mut self) -> Option<Move> {
        Game::step(self)
    }

    fn state(&self) -> State {
        Game::state(self)
    }
}

/// Which turns to record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    /// The first, counted from 1.
    pub first: u64,
    /// The last. Without one, the record runs to the ending, the limit or the end of a loop's
    /// first lap, whichever comes first.
    pub last: Option<u64>,
}

impl Turns {
    /// The whole game.
    pub const ALL: Self = Self { first: 1, last: None };
}

/// How a game comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The last turn that counts.
    pub limit: u64,
    /// Its ending or its loop.
    pub fate: Fate,
    /// What the player answers.
    pub answer: Answer,
}

impl Outcome {
    /// The turns that a search for the fate needs to see any loop whose first lap is within `limit`,
    /// and the long loops of pieces that never meet.
    pub const fn patience(limit: u64) -> u64 {
        let lap = if limit > LONG_LAP { limit } else { LONG_LAP };
        lap.saturating_mul(3).saturating_add(8)
    }

    /// The last turn worth showing: that of the ending, of the first lap's end, or the limit.
    pub fn last_turn(&self) -> u64 {
        self.limit.min(match self.fate {
            Fate::Ends { turn } => turn,
            Fate::Loops { start, period } => start + period,
            Fate::Undecided { .. } => u64::MAX,
        })
    }
}

/// A move and the state that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move.
    pub made: Move,
    /// Every piece's position afterwards.
    pub after: State,
}

impl Step {
    /// The pieces that changed cell, bottom first as they stood in the state `before`.
    pub fn carried(&self, before: &State) -> impl Iterator<Item = Piece> {
        let left = |piece: &Piece| self.after.positions()[piece.index()].cell != self.made.from;
        before.stack(self.made.from).filter(left)
    }
}

/// A game, some or all of its moves, and how it comes out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The game.
    pub setup: Setup,
    /// The rules that it is meant to be played by.
    pub rules: Rules,
    /// How it comes out, whichever turns were recorded.
    pub outcome: Outcome,
    /// The state before the first recorded move.
    pub opening: State,
    /// The recorded moves.
    pub steps: Vec<Step>,
}

/// Why a trace was not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TraceError {
    /// It would hold more than [`MAX_STEPS`] moves.
    #[error("the trace would hold more than {MAX_STEPS} moves")]
    TooLong,
    /// The turns asked for come after the game's last.
    #[error("there is no such turn: play stops with turn {0}")]
    PastTheEnd(u64),
}

impl Trace {
    /// Plays a game on the representation `S` and records it.
    ///
    /// # Errors
    ///
    /// If the turns are too many, or all come after the game's last.
    pub fn play<S: Stacks>(
        setup: &Setup,
        rules: Rules,
        limit: u64,
        turns: Turns,
    ) -> Result<Self, TraceError> {
        let fate = Game::<S>::fate(setup, rules, Outcome::patience(limit));
        let answer = fate.checked_answer(limit).expect("the search went past the limit");
        let outcome = Outcome { limit, fate, answer };
        let final_turn = outcome.answer.turn().unwrap_or(limit);
        if turns.first > final_turn.max(1) {
            return Err(TraceError::PastTheEnd(final_turn));
        }
        Self::record(setup, rules, outcome, turns, Game::<S>::new(setup, rules))
    }

    /// Records the moves of a player who has made none yet. Where `turns` starts after a loop's
    /// first lap and has no last turn, one lap is recorded.
    ///
    /// # Errors
    ///
    /// If the turns are too many.
    pub fn record(
        setup: &Setup,
        rules: Rules,
        outcome: Outcome,
        turns: Turns,
        mut player: impl Player,
    ) -> Result<Self, TraceError> {
        let last = outcome.limit.min(turns.last.unwrap_or(match outcome.fate {
            Fate::Loops { period, .. } if turns.first > outcome.last_turn() => {
                turns.first.saturating_add(period - 1)
            }
            _ => outcome.last_turn(),
        }));
        let first = turns.first.min(last.saturating_add(1));
        // Whole laps of a loop change nothing but the count of turns.
        let skipped = match outcome.fate {
            Fate::Loops { start, period: period @ 1.. } => {
                first.saturating_sub(start.saturating_add(1)) / period * period
            }
            _ => 0,
        };
        let counted = |made: Move| Some(Move { turn: made.turn.checked_add(skipped)?, ..made });
        let (mut opening, mut steps) = (player.state(), Vec::new());
        while let Some(made) = player.step().and_then(counted).filter(|made| made.turn <= last) {
            if made.turn < turns.first {
                opening = player.state();
            } else if steps.len() < MAX_STEPS {
                steps.push(Step { made, after: player.state() });
            } else {
                return Err(TraceError::TooLong);
            }
        }
        Ok(Self { setup: setup.clone(), rules, outcome, opening, steps })
    }

    /// The state after the first `moves` recorded moves, or after all if there are fewer.
    pub fn state_after(&self, moves: usize) -> &State {
        self.steps[..moves.min(self.steps.len())].last().map_or(&self.opening, |step| &step.after)
    }

    /// The turn of the first recorded move, or 1 if there is none.
    pub fn first_turn(&self) -> u64 {
        self.steps.first().map_or(1, |step| step.made.turn)
    }

    /// The turn of the last recorded move, or 0 if there is none.
    pub fn last_turn(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.made.turn)
    }

    /// The cell and the height of the stack that ends the game, if the last recorded move makes it.
    pub fn ending_stack(&self) -> Option<(Cell, u8)> {
        let made = self.steps.last()?.made;
        let Action::Stepped { to, height, .. } = made.action else { return None };
        let is_the_ending = made.ends_game() && self.outcome.fate == Fate::Ends { turn: made.turn };
        is_the_ending.then_some((to, height))
    }

    /// Each step with the state before it.
    pub fn transitions(&self) -> impl Iterator<Item = (&State, &Step)> {
        self.steps.iter().enumerate().map(|(index, step)| (self.state_after(index), step))
    }
}
