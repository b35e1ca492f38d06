//! Scores how well a situation tells the games that a program fails from those that it passes.
//!
//! Suppose that games with a move in the situation fail at one rate, and the other games at another.
//! The score is the logarithm of how likely the results then are, less a price for each of the
//! situation's conditions. Without the prices, chance would add conditions that mean nothing.
//!
//! Games of each length have rates of their own. A longer game fails more often whatever the bug,
//! and otherwise any move that very short games lack, such as the last piece's, would look guilty.

use newgame_mistakes::Situation;
use newgame_mistakes::situation::{BLUE, EDGE, Field, NO, RED, WHITE};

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
/// A condition that something is not so, or one on where the move is made or by which piece.
/// Programs seldom branch on these, and there are many to choose from.
const PRICE_OF_A_RARITY: f64 = 8.0;
/// Each situation. With less, one bug would be cut into parts around the moves in which
/// it has not happened to show.
const PRICE_OF_A_SITUATION: f64 = 12.0;
/// Each failing game that a whole guess does not hold. It is a price, and no ban, so that a search
/// can climb from a guess that misses many to one that misses none.
const PRICE_OF_A_MISS: f64 = 20.0;

/// The lengths that are told apart: an ending in turn 1, in turn 2, or later.
const LENGTHS: usize = 3;

/// What placing knows of one game.
#[derive(Clone, Copy)]
pub(super) struct Observation<'a> {
    /// The situations of its moves by the rules, each once.
    pub(super) moves: &'a [Situation],
    pub(super) turns: u64,
    pub(super) fails: bool,
}

/// Something for the games of each length: first for those that pass, and then for those that fail.
pub(super) type Sorted<T> = [[T; 2]; LENGTHS];

/// Whether a situation is meant to hold every failing game, or only those of one bug among several.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    AllFailures,
    SomeFailures,
}

/// Sorts the games, and keeps what `keep` gives of each.
pub(super) fn sorted<T>(
    games: &[Observation<'_>],
    keep: impl Fn(&[Situation]) -> Option<T>,
) -> Sorted<Vec<T>> {
    let mut sorted = Sorted::<Vec<T>>::default();
    for game in games {
        sorted[game.turns.min(LENGTHS as u64) as usize - 1][usize::from(game.fails)]
            .extend(keep(game.moves));
    }
    sorted
}

/// How many of the games have moves like this.
pub(super) fn counted(
    games: &[Observation<'_>],
    has_it: impl Fn(&[Situation]) -> bool,
) -> Sorted<usize> {
    sorted(games, |moves| has_it(moves).then_some(())).map(|games| games.map(|it| it.len()))
}

/// The score of some situations, from the counts of the games `with` a move in any, and of `all` the
/// games. Higher is better.
pub(super) fn score(
    situations: &[Situation],
    claim: Claim,
    with: Sorted<usize>,
    all: Sorted<usize>,
) -> f64 {
    let of_a_length = |(with, all): ([usize; 2], [usize; 2])| {
        let without = [all[0] - with[0], all[1] - with[1]];
        match claim {
            Claim::AllFailures => log_likelihood(with) - PRICE_OF_A_MISS * without[1] as f64,
            // A situation gains nothing if its games fail less often than the others.
            Claim::SomeFailures if with[1] * without[0] < without[1] * with[0] => {
                log_likelihood(all)
            }
            Claim::SomeFailures => log_likelihood(with) + log_likelihood(without),
        }
    };
    let prices: f64 = situations.iter().map(|&it| price(it) + PRICE_OF_A_SITUATION).sum();
    with.into_iter().zip(all).map(of_a_length).sum::<f64>() - prices
}

/// The logarithm of how likely these counts are, if games fail at just the rate that they show.
fn log_likelihood(results: [usize; 2]) -> f64 {
    let [passes, failures] = results.map(|count| count as f64);
    let term =
        |count: f64| if count > 0.0 { count * (count / (passes + failures)).ln() } else { 0.0 };
    term(passes) + term(failures)
}

fn price(situation: Situation) -> f64 {
    let of_field = |field: Field| match (field, situation.get(field)) {
        (Field::Ahead | Field::Then, values) if values.count_ones() == 1 => PRICE_OF_ONE_GROUND,
        (Field::Ahead | Field::Then, values) if [WHITE | RED, BLUE | EDGE].contains(&values) => {
            PRICE_OF_A_USUAL_PAIR
        }
        (Field::Ahead | Field::Then, _) => PRICE_OF_OTHER_GROUNDS,
        (Field::Facing, values) => PRICE_OF_A_DETAIL + f64::from(values.count_ones()),
        (_, values) if values == NO || Field::OF_THE_SETTING.contains(&field) => PRICE_OF_A_RARITY,
        _ => PRICE_OF_A_DETAIL,
    };
    situation.conditions().map(of_field).sum()
}
