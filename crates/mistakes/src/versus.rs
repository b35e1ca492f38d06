//! The right play of a game beside a mistaken one, and the first place where they differ.
//!
//! `contrast` puts that place into words, and `write` writes both games as text or JSON.

mod contrast;
mod words;
mod write;

use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{MAX_STEPS, Outcome, Player, Step, Trace, TraceError, Turns};
use newgame_core::{Game, Rules, Setup, State, TURN_LIMIT};

use crate::Mistakes;
use crate::catalogue::{Misprint, Scope};

pub use contrast::Contrast;

/// Where the records of two plays of one game first differ. See also [`Versus::unrecorded`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// They differ before the first recorded move.
    Opening,
    /// The step with this index leaves different states.
    Move(usize),
    /// Their moves agree as far as both go, which is this many, but they come out differently.
    Ending(usize),
    /// Neither their recorded moves nor their answers differ.
    Never,
}

/// A move that two plays make differently from the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The state that both have before it.
    pub before: State,
    /// The move by the rules.
    pub right: Step,
    /// The move with the mistake.
    pub mistaken: Step,
}

/// The right play of a game beside a mistaken one.
#[derive(Clone, Debug)]
pub struct Versus {
    /// The game by its rules.
    pub right: Trace,
    /// The same turns with the mistake.
    pub mistaken: Trace,
    /// The mistakes.
    pub mistakes: Mistakes,
    /// The first move that differs, if the recorded turns agree and do not hold it.
    pub unrecorded: Option<Box<Difference>>,
    /// Whether the two are known to differ before turn 1, which need not be recorded.
    starts_apart: bool,
}

impl Versus {
    /// Plays the game of `right` again with these mistakes. `turns` must be the turns that `right`
    /// has.
    ///
    /// # Errors
    ///
    /// If the mistaken game has too many moves to record.
    pub fn new(right: Trace, mistakes: &Mistakes, turns: Turns) -> Result<Self, TraceError> {
        let (setup, rules) = (&right.setup, right.rules);
        let play = || mistakes.play(setup, rules);
        let limit = mistakes.rulebook(rules).limit(right.outcome.limit);
        let outcome = Outcome {
            limit,
            fate: play().fate(Outcome::patience(limit)),
            answer: play().answer(right.outcome.limit),
        };
        let mistaken = Trace::record(setup, rules, outcome, turns, play())?;
        let starts_apart = setup.state() != play().state();
        let mut versus =
            Self { right, mistaken, mistakes: mistakes.clone(), unrecorded: None, starts_apart };
        if let Parting::Ending(_) | Parting::Never = versus.parting() {
            versus.unrecorded = versus.first_difference_from_the_start().map(Box::new);
        }
        Ok(versus)
    }

    fn misprint(&self) -> Option<Misprint> {
        self.mistakes.0.iter().rev().find_map(|form| match form.mistake.scope {
            Scope::Output(misprint) => Some(misprint),
            _ => None,
        })
    }

    /// Whether the mistaken program prints anything but its answer.
    pub fn misprints(&self) -> bool {
        self.misprint().is_some()
    }

    /// Plays both games again, whichever turns were recorded.
    fn first_difference_from_the_start(&self) -> Option<Difference> {
        let mut mistaken = self.mistakes.play(&self.right.setup, self.right.rules);
        let mut right: Game = Game::new(&self.right.setup, self.right.rules);
        let last_turn = self.right.outcome.last_turn().min(self.mistaken.outcome.limit);
        let mut next = || {
            let before = right.state();
            let made = right.step().filter(|made| made.turn <= last_turn)?;
            let mistaken = Step { made: mistaken.step()?, after: mistaken.state() };
            Some(Difference { before, right: Step { made, after: right.state() }, mistaken })
        };
        let mut moves = std::iter::from_fn(&mut next).take(MAX_STEPS);
        moves.find(|both| both.right.after != both.mistaken.after)
    }

    /// The first move that differs, recorded or not, unless the two differ from the opening on.
    pub fn difference(&self) -> Option<Difference> {
        let Parting::Move(index) = self.parting() else {
            return self.unrecorded.as_deref().copied();
        };
        let (right, mistaken) = (self.right.steps[index], self.mistaken.steps[index]);
        Some(Difference { before: *self.right.state_after(index), right, mistaken })
    }

    /// Where the two first differ.
    pub fn parting(&self) -> Parting {
        let (right, mistaken) = (&self.right, &self.mistaken);
        let mut pairs = right.steps.iter().zip(&mistaken.steps);
        // A game that is over before the recorded turns opens with its last state, which is from an
        // earlier turn than the other's.
        let is_over = mistaken.steps.is_empty() && !right.steps.is_empty();
        let opens_apart =
            if is_over { self.starts_apart } else { right.opening != mistaken.opening };
        if opens_apart {
            Parting::Opening
        } else if let Some(index) = pairs.position(|(one, other)| one.after != other.after) {
            Parting::Move(index)
        } else if right.outcome.answer != mistaken.outcome.answer || self.misprints() {
            Parting::Ending(right.steps.len().min(mistaken.steps.len()))
        } else {
            Parting::Never
        }
    }
}

impl Mistakes {
    /// The same mistakes, in the order in which each alone would spoil this game. So the first is
    /// the one at which the game parts from the right one.
    #[must_use]
    pub fn earliest_first(mut self, setup: &Setup, rules: Rules) -> Self {
        let right = || Trace::play::<DefaultStacks>(setup, rules, TURN_LIMIT, Turns::ALL);
        self.0.sort_by_cached_key(|&form| {
            let alone = right().and_then(|right| Versus::new(right, &Self::only(form), Turns::ALL));
            let right_states = match alone.map(|versus| versus.parting()) {
                Ok(Parting::Opening) => 0,
                Ok(Parting::Move(moves) | Parting::Ending(moves)) => 1 + moves,
                Ok(Parting::Never) | Err(_) => usize::MAX,
            };
            (form.mistake.is_a_misprint(), right_states)
        });
        self
    }
}
