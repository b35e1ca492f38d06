//! Endings from the first turn to past the limit, by the first piece and by the last.

use newgame_core::{Rules, TURN_LIMIT};

use super::{Goal, Origin};
use crate::shared::shape;

#[derive(Clone, Copy)]
enum By {
    First,
    Last,
    Any,
}

/// Just past the round numbers and powers of two at which a program might stop.
const SPREAD: [(u64, By); 9] = [
    (1, By::Last),
    (2, By::First),
    (33, By::Last),
    (101, By::First),
    (130, By::Last),
    (260, By::First),
    (520, By::Last),
    (777, By::First),
    (999, By::Any),
];

pub(super) fn goals(rules: Rules) -> Vec<Goal> {
    let mut goals = Vec::new();
    // Where riders wait, stacks never split, so no game on the smallest board lasts so long.
    if !rules.riders_wait() {
        goals.extend(
            [TURN_LIMIT, TURN_LIMIT + 1].map(|turn| ending(turn, By::Any, [4, 4], [4, 4], 1)),
        );
    }
    for turn in [TURN_LIMIT, TURN_LIMIT + 1] {
        goals.push(ending(turn, By::First, [6, 12], [6, 10], 1));
        goals.push(ending(turn, By::Last, [12, 12], [10, 10], 1));
    }
    goals.push(ending(TURN_LIMIT + 2, By::Any, [6, 12], [6, 10], 1));
    goals.extend(SPREAD.map(|(turn, by)| match turn {
        ..=2 => ending(turn, by, [4, 4], [4, 4], 20),
        _ => ending(turn, by, [5, 12], [6, 10], 3),
    }));
    goals
}

fn ending(turn: u64, by: By, sizes: [u8; 2], pieces: [u8; 2], wanted: usize) -> Goal {
    let name = match by {
        By::First => format!("ends-on-{turn}-by-the-first-piece"),
        By::Last => format!("ends-on-{turn}-by-the-last-piece"),
        By::Any => format!("ends-on-{turn}"),
    };
    let goal = Goal::new(name, move |game| {
        let (size, count, _) = game.size();
        let is_by = |piece| match by {
            By::First => piece == 0,
            By::Last => piece == count - 1,
            By::Any => true,
        };
        (sizes[0]..=sizes[1]).contains(&size)
            && (pieces[0]..=pieces[1]).contains(&(count as u8))
            && game.ending(turn).is_some_and(|(last, piece)| last == turn && is_by(piece))
    });
    goal.found_in(Origin::Search { turn, shape: shape(sizes, pieces, 30, 10), wanted })
}
