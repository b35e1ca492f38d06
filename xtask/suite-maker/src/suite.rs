//! Makes the suite: the games that every program is run on.
//!
//! `goals` says what the suite must test, each as a question about one game. Games that end on
//! given turns are searched for; then, for each goal still open, the random game or the example
//! is taken that meets it and the most others. A goal that is not met is listed in the file, with
//! the reason.
//!
//! The games that are stored already are kept, since the manual and many tests show what the judge
//! finds on them. An empty file is made afresh.

use std::collections::BTreeSet;

use newgame_cases::{Dice, search};
use newgame_core::{Rules, Setup};
use newgame_mistakes::examples::examples;
use newgame_mistakes::suite::NamedGame;
use newgame_mistakes::variants::changed;

use crate::candidate::Candidate;
use crate::goals::{self, Goal, Origin};
use crate::shared::{HEADER, SEED, line, shape, within};

/// The random games that are looked through for each goal.
const POOL: usize = 60_000;
/// How many games of each pool that meet a goal are compared before one is taken.
const SHORTLIST: usize = 30;
/// A search for an ending gives up after this many games.
const SEARCH_TRIES: u64 = 20_000_000;
/// A climb gives up after this many changes, and starts again this often.
const STEPS_OF_A_CLIMB: usize = 3_000;
const CLIMBS: usize = 10_000;

/// Random games, which meet many goals each, and the examples, which meet the rare ones.
fn pools(rules: Rules, dice: &mut Dice) -> [Vec<Candidate>; 2] {
    let shapes = [
        shape([4, 4], [4, 5], 35, 15),
        shape([4, 4], [5, 5], 45, 25),
        shape([4, 5], [6, 10], 45, 15),
        shape([4, 4], [9, 10], 45, 25),
        shape([5, 11], [5, 10], 40, 15),
        shape([12, 12], [10, 10], 40, 10),
    ];
    let random = shapes.iter().cycle().take(POOL).map(|shape| shape.game(dice));
    let examples = examples(rules).iter().map(|example| example.setup.clone());
    let candidate = |setup| Candidate::new(setup, rules);
    [random.map(candidate).collect(), examples.map(candidate).collect()]
}

/// Some games that meet the goal, or none if none was found.
fn shortlist(
    goal: &Goal,
    pools: &[Vec<Candidate>],
    rules: Rules,
    dice: &mut Dice,
) -> Vec<Candidate> {
    match &goal.origin {
        Origin::Pool => {
            let fitting = pools.iter().map(|pool| pool.iter().filter(|game| goal.is_met_by(game)));
            fitting.flat_map(|games| games.take(SHORTLIST)).cloned().collect()
        }
        Origin::Random(shape) => {
            let games = std::iter::repeat_with(|| Candidate::new(shape.game(dice), rules));
            games.take(POOL).filter(|game| goal.is_met_by(game)).take(SHORTLIST).collect()
        }
        Origin::Climb(shortfall) => {
            let shapes = [shape([4, 6], [4, 10], 35, 20), shape([4, 12], [4, 10], 30, 15)];
            let mut starts = shapes.iter().cycle().take(CLIMBS);
            let found = starts.find_map(|shape| climb(shape.game(dice), shortfall, dice));
            found.map(|setup| Candidate::new(setup, rules)).into_iter().collect()
        }
        Origin::Search { turn, shape, wanted } => {
            let found = std::iter::from_fn(|| {
                search::ends_on(*turn, shape, &rules, dice, within(SEARCH_TRIES)).ok()
            });
            let games = found.map(|setup| Candidate::new(setup, rules));
            games.take(100 * wanted).filter(|game| goal.is_met_by(game)).take(*wanted).collect()
        }
    }
}

fn climb(mut game: Setup, shortfall: &dyn Fn(&Setup) -> usize, dice: &mut Dice) -> Option<Setup> {
    let mut least = shortfall(&game);
    for _ in 0..STEPS_OF_A_CLIMB {
        let next = changed(&game, dice);
        match shortfall(&next) {
            0 => return Some(next),
            left if left <= least => (game, least) = (next, left),
            _ => {}
        }
    }
    None
}

/// The contents of the suite's file, and the names of the goals that have neither game nor excuse.
pub(crate) fn suite(rules: Rules) -> (String, Vec<String>) {
    let (goals, dice) = (goals::all(rules), &mut Dice::new(SEED));
    let stored = |game: NamedGame| {
        let goal = game.name.split_once('-').map_or(game.name, |(_place, goal)| goal);
        (goal, Candidate::new(game.setup, rules))
    };
    let mut chosen: Vec<_> =
        newgame_mistakes::suite::suite(rules).into_iter().map(stored).collect();
    let is_open =
        |goal: &Goal| goal.excuse.is_none() && !chosen.iter().any(|(_, game)| goal.is_met_by(game));
    let mut open: BTreeSet<_> = (0..goals.len()).filter(|&goal| is_open(&goals[goal])).collect();
    let pools = if open.is_empty() { Default::default() } else { pools(rules, dice) };
    let mut unmet = Vec::new();
    while let Some(index) = open.pop_first() {
        eprintln!("{rules}: looking for {}", goals[index].name);
        let others =
            |game: &Candidate| open.iter().filter(|&&other| goals[other].is_met_by(game)).count();
        let shortlist = shortlist(&goals[index], &pools, rules, dice);
        match shortlist
            .into_iter()
            .max_by_key(|game| (others(game), std::cmp::Reverse(game.size())))
        {
            Some(game) => {
                open.retain(|&other| !goals[other].is_met_by(&game));
                chosen.push((&goals[index].name, game));
            }
            None => unmet.push(goals[index].name.clone()),
        }
    }

    chosen.sort_by_key(|(_, game)| game.size());
    let lines = chosen.iter().zip(1..).map(|((name, game), place)| {
        line(&format!("{place:02}-{}", name.replace([':', '=', '/'], "-")), &game.setup)
    });
    (format!("{HEADER}{}{}", lines.collect::<String>(), excuses(&goals)), unmet)
}

/// The goals that no game can meet, under each reason.
pub(crate) fn excuses(goals: &[Goal]) -> String {
    let mut text = String::new();
    for reason in goals.iter().filter_map(|goal| goal.excuse).collect::<BTreeSet<_>>() {
        let excused = goals.iter().filter(|goal| goal.excuse == Some(reason));
        let names: BTreeSet<_> = excused.map(|goal| format!("#   {}\n", goal.name)).collect();
        text += &format!("# No game shows these, since {reason}:\n{}", String::from_iter(names));
    }
    text
}
