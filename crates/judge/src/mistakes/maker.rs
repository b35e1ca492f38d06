//! Makes the built-in games from a seed.
//!
//! `goals` says what the suite must test, each as a question about one game. Games that end on
//! given turns are searched for; then, for each goal still open, the random game is taken that
//! meets it and the most others. A goal that no game of the pool meets is listed in the file.

mod candidate;
mod examples;
mod goals;
mod probes;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use newgame_cases::{Dice, Shape, search};
use newgame_core::{Rules, Setup};
use newgame_io::text;

use candidate::Candidate;
pub use examples::examples;
use goals::{Goal, Source};
pub use probes::probes;

const SEED: u64 = 1;
const HEADER: &str = "# Written by `cargo xtask suite`.\n";
/// The random games that are looked through for each goal.
const POOL: usize = 120_000;
/// How many games that meet a goal are compared before one is taken.
const SHORTLIST: usize = 60;
/// A search for an ending gives up after this many games.
const SEARCH_TRIES: u64 = 20_000_000;

fn line(name: &str, setup: &Setup) -> String {
    format!("{name}: {}\n", text::game_on_one_line(setup))
}

/// A legal shape with these sizes, piece counts and shares of red and blue.
fn shape(sizes: [u8; 2], pieces: [u8; 2], red: u8, blue: u8) -> Shape {
    let shape = Shape::ANY
        .with_sizes(sizes[0]..=sizes[1])
        .and_then(|shape| shape.with_pieces(pieces[0]..=pieces[1]));
    shape.and_then(|shape| shape.with_colours(red, blue)).expect("the maker's shapes are legal")
}

/// Stops a search after this many tries, so that its result does not depend on the clock.
fn within(tries: u64) -> impl FnMut(search::Progress) -> ControlFlow<()> {
    move |progress| {
        if progress.tries < tries { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

fn pool(rules: Rules, dice: &mut Dice) -> Vec<Candidate> {
    let shapes = [
        shape([4, 4], [4, 5], 35, 15),
        shape([4, 4], [5, 5], 45, 25),
        shape([4, 5], [6, 10], 45, 15),
        shape([4, 4], [9, 10], 45, 25),
        shape([5, 11], [5, 10], 40, 15),
        shape([12, 12], [10, 10], 40, 10),
    ];
    shapes.iter().cycle().take(POOL).map(|shape| Candidate::new(shape.game(dice), rules)).collect()
}

/// Some games that meet the goal, or none if none was found.
fn shortlist(goal: &Goal, pool: &[Candidate], rules: Rules, dice: &mut Dice) -> Vec<Candidate> {
    match &goal.source {
        Source::Pool => {
            pool.iter().filter(|game| goal.is_met_by(game)).take(SHORTLIST).cloned().collect()
        }
        Source::Random(shape) => {
            let games = std::iter::repeat_with(|| Candidate::new(shape.game(dice), rules));
            games.take(POOL).filter(|game| goal.is_met_by(game)).take(SHORTLIST).collect()
        }
        Source::Search { turn, shape, wanted } => {
            let found = std::iter::from_fn(|| {
                search::ends_on(*turn, shape, &rules, dice, within(SEARCH_TRIES)).ok()
            });
            let games = found.map(|setup| Candidate::new(setup, rules));
            games.take(100 * wanted).filter(|game| goal.is_met_by(game)).take(*wanted).collect()
        }
    }
}

/// The contents of the suite's file.
pub fn suite(rules: Rules) -> String {
    let (goals, dice) = (goals::all(rules), &mut Dice::new(SEED));
    let pool = pool(rules, dice);
    let mut open: BTreeSet<_> = (0..goals.len()).collect();
    let (mut chosen, mut unmet) = (Vec::new(), String::new());
    while let Some(index) = open.pop_first() {
        let others =
            |game: &Candidate| open.iter().filter(|&&other| goals[other].is_met_by(game)).count();
        let shortlist = shortlist(&goals[index], &pool, rules, dice);
        match shortlist
            .into_iter()
            .max_by_key(|game| (others(game), std::cmp::Reverse(game.size())))
        {
            Some(game) => {
                open.retain(|&other| !goals[other].is_met_by(&game));
                chosen.push((&goals[index].name, game));
            }
            None => unmet += &format!("# No game was found for {}\n", goals[index].name),
        }
    }

    chosen.sort_by_key(|(_, game)| game.size());
    let lines = chosen
        .iter()
        .zip(1..)
        .map(|((name, game), place)| line(&format!("{place:02}-{name}"), &game.setup));
    format!("{HEADER}{}{unmet}", lines.collect::<String>())
}

#[cfg(test)]
mod tests;
