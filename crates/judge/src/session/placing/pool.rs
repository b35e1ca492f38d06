//! The short games that placing chooses from, none of which need have been run.
//!
//! One half is the same for every program. The other is variants of the games that this program has
//! failed. A variant mostly keeps what set the bug off, so if one
//! without the guessed move passes, that says far more than an unrelated game's passing does.

use std::collections::HashSet;

use newgame_cases::Dice;
use newgame_core::{Rules, Setup};
use newgame_mistakes::examples::{Example, assorted, examples};

use super::guess::Guess;

/// How many variants are tried in one generation. More would hold rarer moves, and slow each round.
const GENERATION: usize = 1500;
/// A generation has at most this many for each parent, so that one failure does not crowd out later
/// ones.
const FOR_A_PARENT: usize = 150;
/// Nearly every game has a common move. While fewer games than this lack the guessed one, more are
/// bred from the same number of those that have it least often, for at most this many generations.
const LACKING: usize = 60;
const GENERATIONS: usize = 3;

pub(super) struct Pool {
    pub(super) rules: Rules,
    pub(super) from_failures: Vec<Example>,
    parents: HashSet<Setup>,
    dice: Dice,
}

impl Pool {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, from_failures: Vec::new(), parents: HashSet::new(), dice: Dice::new(1) }
    }

    pub(super) fn unrelated(&self) -> impl Iterator<Item = &Example> {
        assorted(self.rules).iter().chain(examples(self.rules))
    }

    /// Whether it says much that a program passes this game. One that ends in its first turn lacks
    /// most moves, and passes most bugs.
    pub(super) fn is_telling(&self, game: &Example) -> bool {
        newgame_core::solve(&game.setup, self.rules, 1).turn().is_none()
    }

    /// One generation of short variants of these games.
    pub(super) fn variants(&mut self, parents: &[&Setup]) -> Vec<Example> {
        let tries = GENERATION.min(FOR_A_PARENT * parents.len());
        let variant = |_| Example::near(self.dice.pick(parents), self.rules, &mut self.dice);
        (0..tries).filter_map(variant).collect()
    }

    /// Adds some variants of those failures that are new.
    pub(super) fn breed(&mut self, mut failures: Vec<&Setup>, guess: &Guess) {
        failures.retain(|&game| self.parents.insert(game.clone()));
        let mut from_failures = std::mem::take(&mut self.from_failures);
        from_failures.extend(self.variants(&failures));
        self.breed_away(guess, &mut from_failures);
        self.from_failures = from_failures;
    }

    /// Adds to the games until enough telling ones lack the guessed moves.
    pub(super) fn breed_away(&mut self, guess: &Guess, games: &mut Vec<Example>) {
        let such_moves =
            |game: &Example| game.moves.iter().filter(|&&made| guess.is_among(&[made])).count();
        for _ in 0..GENERATIONS {
            let mut nearest: Vec<_> = games.iter().filter(|game| self.is_telling(game)).collect();
            if nearest.iter().filter(|game| !guess.is_among(&game.moves)).nth(LACKING).is_some() {
                return;
            }
            nearest.sort_by_cached_key(|game| such_moves(game));
            let parents: Vec<_> = nearest.iter().take(LACKING).map(|it| &it.setup).collect();
            let variants = self.variants(&parents);
            games.extend(variants);
        }
    }
}
