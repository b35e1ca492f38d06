//! Games that end, although a home-made test for giving up says that they never will.
//!
//! Such a test compares positions but leaves something out, or waits for something to happen. A game
//! that fools a test also fools any that leaves out more or waits less, so each goal asks for the
//! most careful test that a game was found to fool.

use std::collections::HashMap;

use newgame_core::{Position, Rules, Setup, State};

use super::{Goal, Origin};
use crate::candidate::states;

/// What a test keeps of a position.
type Key = fn(&State) -> Vec<Position>;
/// How far a game fools a test, given that test's key at the start and after each turn.
type Measure = fn(&[Vec<Position>]) -> usize;

fn each(state: &State, keep: fn(Position) -> Position) -> Vec<Position> {
    state.positions().iter().copied().map(keep).collect()
}

fn unnumbered(mut positions: Vec<Position>) -> Vec<Position> {
    positions.sort_unstable_by_key(|at| (at.cell.index(), at.level, at.direction.index()));
    positions
}

const BUT_FOR_ORDER: Key = |state| each(state, |at| Position { level: 0, ..at });
const BUT_FOR_DIRECTIONS: Key =
    |state| each(state, |at| Position { direction: Default::default(), ..at });
const BUT_FOR_NUMBERS: Key = |state| unnumbered(each(state, |at| at));
const BUT_FOR_THE_FIRST_PIECE: Key = |state| state.positions()[1..].to_vec();
const BUT_FOR_THE_LAST_PIECE: Key =
    |state| state.positions()[..state.positions().len() - 1].to_vec();
const HEIGHTS: Key = |state| unnumbered(BUT_FOR_DIRECTIONS(state));
// These two stay the same while no stack is so high, or such a stack is stuck.
const RIDERS: Key = |state| state.positions().iter().copied().filter(|at| at.level == 1).collect();
const THIRD_PIECES: Key =
    |state| state.positions().iter().copied().filter(|at| at.level == 2).collect();

/// The most times that one key comes again. A test may not note the start, so that is left out.
const REPEATS: Measure = |keys| {
    let mut counts = HashMap::new();
    keys.iter().skip(1).for_each(|key| *counts.entry(key).or_insert(0) += 1);
    counts.into_values().max().map_or(0, |count| count - 1)
};
const RETURNS_TO_THE_START: Measure =
    |keys| keys.iter().skip(1).filter(|&key| *key == keys[0]).count();
const TURNS_UNCHANGED: Measure = |keys| longest_run(keys, 1);
const TURNS_AS_TWO_BEFORE: Measure = |keys| longest_run(keys, 2);

/// The most turns in a row whose key is that of `lag` turns before.
fn longest_run(keys: &[Vec<Position>], lag: usize) -> usize {
    let are_alike: Vec<_> =
        keys.iter().skip(1).zip(keys.iter().skip(1 + lag)).map(|(a, b)| a == b).collect();
    are_alike.split(|is_alike| !is_alike).map(<[bool]>::len).max().unwrap_or(0)
}

/// Each test, with the most that it was fooled in a search: in general, and where riders wait.
const TESTS: [(&str, Key, Measure, [usize; 2]); 14] = [
    ("repeats-but-for-order", BUT_FOR_ORDER, REPEATS, [4, 3]),
    ("unchanged-but-for-order", BUT_FOR_ORDER, TURNS_UNCHANGED, [1, 1]),
    ("alternates-but-for-order", BUT_FOR_ORDER, TURNS_AS_TWO_BEFORE, [2, 1]),
    ("repeats-but-for-numbers", BUT_FOR_NUMBERS, REPEATS, [3, 1]),
    ("back-at-the-start-but-for-numbers", BUT_FOR_NUMBERS, RETURNS_TO_THE_START, [1, 0]),
    ("alternates-but-for-numbers", BUT_FOR_NUMBERS, TURNS_AS_TWO_BEFORE, [2, 0]),
    ("repeats-but-for-directions", BUT_FOR_DIRECTIONS, REPEATS, [15, 15]),
    ("back-at-the-start-but-for-directions", BUT_FOR_DIRECTIONS, RETURNS_TO_THE_START, [7, 3]),
    ("alternates-but-for-directions", BUT_FOR_DIRECTIONS, TURNS_AS_TWO_BEFORE, [1, 1]),
    ("unchanged-but-for-the-first-piece", BUT_FOR_THE_FIRST_PIECE, TURNS_UNCHANGED, [12, 12]),
    ("unchanged-but-for-the-last-piece", BUT_FOR_THE_LAST_PIECE, TURNS_UNCHANGED, [12, 12]),
    ("heights-alternate", HEIGHTS, TURNS_AS_TWO_BEFORE, [3, 2]),
    ("nobody-rides-for-long", RIDERS, TURNS_UNCHANGED, [150, 150]),
    ("no-third-piece-for-long", THIRD_PIECES, TURNS_UNCHANGED, [990, 990]),
];

pub(super) fn goals(rules: Rules) -> Vec<Goal> {
    let goal = |(name, key, measure, most): (&str, Key, Measure, [usize; 2])| {
        let wanted = most[usize::from(rules.riders_wait())];
        let shortfall = move |setup: &Setup| {
            wanted
                .saturating_sub(measure(&states(setup, rules).iter().map(key).collect::<Vec<_>>()))
        };
        let goal = Goal::new(name, move |game| shortfall(&game.setup) == 0);
        (wanted > 0).then(|| goal.found_in(Origin::Climb(Box::new(shortfall))))
    };
    TESTS.into_iter().filter_map(goal).collect()
}
