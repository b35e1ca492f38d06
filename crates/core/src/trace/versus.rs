//! Two records of one game side by side, and the first place where they differ.
//!
//! The second record comes from a [`Player`] with a mistake. This file knows the mistake only by
//! name.

use alloc::boxed::Box;
use alloc::string::String;

use super::{MAX_STEPS, Player, Step, Trace};
use crate::{Game, State};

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

/// How a program's output differs from its answer alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misprint {
    /// It prints more.
    Extra,
    /// It prints the same for every game.
    Constant,
    /// It prints or ends in some other wrong way.
    Other,
}

/// The right play of a game beside a mistaken one.
#[derive(Clone, Debug)]
pub struct Versus {
    /// The game by its rules.
    pub right: Trace,
    /// The same turns with the mistake.
    pub mistaken: Trace,
    /// What the mistake is called.
    pub mistake: String,
    /// How the mistaken program's output differs from its answer, if it does.
    pub misprint: Option<Misprint>,
    /// The first move that differs, if the recorded turns agree and do not hold it.
    pub unrecorded: Option<Box<Difference>>,
    /// Whether the two are known to differ before turn 1, which need not be recorded.
    starts_apart: bool,
}

impl Versus {
    /// Pairs two traces of one game.
    pub fn new(right: Trace, mistaken: Trace, mistake: String, misprint: Option<Misprint>) -> Self {
        Self { right, mistaken, mistake, misprint, unrecorded: None, starts_apart: false }
    }

    /// Whether the mistaken program prints anything but its answer.
    pub fn misprints(&self) -> bool {
        self.misprint.is_some()
    }

    /// Fills [`Versus::unrecorded`], given the mistaken player before any move.
    pub fn look_past_the_record(&mut self, mut mistaken: impl Player) {
        let mut right: Game = Game::new(&self.right.setup, self.right.rules);
        self.starts_apart = right.state() != mistaken.state();
        if let Parting::Opening | Parting::Move(_) = self.parting() {
            return;
        }
        let last_turn = self.right.outcome.last_turn().min(self.mistaken.outcome.limit);
        let mut next = || {
            let before = right.state();
            let made = right.step().filter(|made| made.turn <= last_turn)?;
            let mistaken = Step { made: mistaken.step()?, after: mistaken.state() };
            Some(Difference { before, right: Step { made, after: right.state() }, mistaken })
        };
        let mut moves = core::iter::from_fn(&mut next).take(MAX_STEPS);
        self.unrecorded = moves.find(|both| both.right.after != both.mistaken.after).map(Box::new);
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
