//! Scores how well a situation tells the games that a program fails from those that it passes.
//!
//! Suppose that games with a move in the situation fail at one rate, and the other games at another.
//! The score is the logarithm of how likely the results then are, less a price for each of the
//! situation's conditions. Without the prices, chance would add conditions that mean nothing.

use crate::mistakes::Situation;
use crate::mistakes::situation::{BLUE, EDGE, Field, RED, WHITE};

// A condition is worth its price if it makes the results `e` to that power times as likely. A
// higher price drops more true conditions, and a lower one keeps more false ones. What programs
// usually branch on is cheap.
/// One colour or the edge, such as "red is ahead".
const PRICE_OF_ONE_GROUND: f64 = 1.0;
/// "White or red", or "blue or the edge", which programs often treat together.
const PRICE_OF_A_USUAL_PAIR: f64 = 1.5;
/// Any other choice of colours, such as "red or blue".
const PRICE_OF_OTHER_GROUNDS: f64 = 3.0;
/// A true-or-false condition. One on the direction costs this, and 1 more for each direction in it.
const PRICE_OF_A_DETAIL: f64 = 4.0;

/// What placing knows of one game.
#[derive(Clone, Copy)]
pub(super) struct Observation<'a> {
    /// The situations of its moves by the rules, each once.
    pub(super) moves: &'a [Situation],
    pub(super) fails: bool,
}

/// Higher is better. A situation whose games fail less often than the others has the lowest score.
pub(super) fn score(situation: Situation, games: &[Observation<'_>]) -> f64 {
    // The first index is whether a game has the situation, and the second whether it fails.
    let mut counts = [[0.0; 2]; 2];
    for game in games {
        counts[usize::from(situation.is_among(game.moves))][usize::from(game.fails)] += 1.0;
    }
    let [[passes_without, failures_without], [passes, failures]] = counts;
    if failures * passes_without < failures_without * passes {
        return f64::NEG_INFINITY;
    }
    counts.into_iter().map(log_likelihood).sum::<f64>() - price(situation)
}

/// The score of several situations together. Each game counts for the first situation that it has,
/// and each situation has a rate of its own.
pub(super) fn total_score(situations: &[Situation], games: &[Observation<'_>]) -> f64 {
    let mut counts = vec![[0.0; 2]; situations.len() + 1];
    for game in games {
        let first =
            situations.iter().take_while(|situation| !situation.is_among(game.moves)).count();
        counts[first][usize::from(game.fails)] += 1.0;
    }
    counts.into_iter().map(log_likelihood).sum::<f64>()
        - situations.iter().copied().map(price).sum::<f64>()
}

/// The logarithm of how likely these counts are, if games fail at just the rate that they show.
fn log_likelihood([passes, failures]: [f64; 2]) -> f64 {
    let term =
        |count: f64| if count > 0.0 { count * (count / (passes + failures)).ln() } else { 0.0 };
    term(passes) + term(failures)
}

fn price(situation: Situation) -> f64 {
    let of_field = |field: Field| match (field, situation.get(field)) {
        (_, values) if values == field.any() => 0.0,
        (Field::Ahead | Field::Then, values) if values.count_ones() == 1 => PRICE_OF_ONE_GROUND,
        (Field::Ahead | Field::Then, values) if [WHITE | RED, BLUE | EDGE].contains(&values) => {
            PRICE_OF_A_USUAL_PAIR
        }
        (Field::Ahead | Field::Then, _) => PRICE_OF_OTHER_GROUNDS,
        (Field::Facing, values) => PRICE_OF_A_DETAIL + f64::from(values.count_ones()),
        _ => PRICE_OF_A_DETAIL,
    };
    Field::all().map(of_field).sum()
}
