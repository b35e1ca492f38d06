//! Places a bug: finds the situations in which a program goes wrong, from which games it fails.
//!
//! A program leaves the right game on a move that it mishandles, so every game that it fails holds
//! such a move. [`place`] runs it on short games of every situation, and then repeats three steps:
//!
//! 1. `fit` guesses the situation that every failing game has and the passing ones lack, by `score`.
//!    It takes two or three situations only where one fits far worse.
//! 2. `doubts` chooses games from the `pool` that would show the guess to be too wide, too narrow or
//!    mistaken for a rival. If any of those is new, it is run, and the guess is made again.
//! 3. Fresh games confirm the guess. All that lack its moves must pass, and some with each must
//!    fail.
//!
//! A failing game that the guess does not hold is never taken for another bug. It refutes the guess.

mod doubts;
mod fit;
mod guess;
mod loosening;
mod pool;
mod score;

use newgame_core::{Setup, TURN_LIMIT};
use newgame_mistakes::Situation;
use newgame_mistakes::examples::{Example, assorted, examples, is_short};

use super::shrink::shrink;
use super::symptom::SymptomTest;
use super::trial::Trial;
use super::trials::Trials;
use fit::Boldness::{self, *};
pub(super) use guess::Guess;
use pool::Pool;
use score::Observation;

/// How many examples are run before the first guess: about two for each kind of move, and some in
/// other settings. With fewer, a bug in a rare move would often fail none.
const FIRST_EXAMPLES: usize = 170;
const FIRST_ASSORTED: usize = 40;
/// How many long games the guess is fitted to. Each has many moves, which slows the fitting.
const LONG_FAILURES: usize = 24;
/// After this many runs no more doubts are tried, and the guess goes to be confirmed as it is. It
/// bounds the wait where each round of games changes the guess.
const MOST_GAMES: usize = 700;
/// An attempt ends when there is no guess, or one that is not confirmed.
const ATTEMPTS: [Boldness; 7] = [
    SeveralSituations,
    SeveralSituations,
    SeveralSituations,
    SeveralSituations,
    OneSituation,
    OneKindOfMove,
    OneKindOfMove,
];
/// A later attempt that fits no situation at all counts as this many. More games seldom help such a
/// program, so the search ends sooner.
const ATTEMPTS_FOR_NO_GUESS: usize = 3;
/// A program that fails more than one game in this many has its bug in a common move, if in any.
/// Games without each such move are then run before a guess is made.
const OFTEN: usize = 3;
/// How many variants of the failures are run when those are too few for a guess.
const GAMES_FOR_NO_GUESS: usize = 40;

/// How many fresh games without the guessed moves are run from each half of the pool. All must pass.
/// More would catch a guess that is too narrow more often.
const GAMES_WITHOUT: usize = 20;
/// If fewer of those can be had in all, the guess is not confirmed.
const FEWEST_GAMES_WITHOUT: usize = 12;
/// How many fresh games with a guessed move are run from each half, and how many of them all must
/// fail. More failures would leave unplaced a bug that seldom changes the answer.
const GAMES_WITH: usize = 8;
const FAILURES_TO_CONFIRM: usize = 3;

/// Where a program goes wrong. Every failure has a move in one of the situations.
pub(super) struct Placement {
    pub(super) places: Guess,
    /// How many of them, from the first, have been told from their rivals and may be reported.
    pub(super) sure: usize,
}

pub(super) async fn place(trials: &mut Trials, test: SymptomTest<'_>) -> Option<Placement> {
    let (rules, most) = (trials.rules, trials.all().len() + MOST_GAMES);
    if trials.tell_nothing() {
        return None;
    }
    trials.ask(setups(examples(rules).iter().take(FIRST_EXAMPLES))).await;
    trials.ask(setups(assorted(rules).iter().take(FIRST_ASSORTED))).await;
    let (mut pool, mut attempts) = (Pool::new(rules), 0);
    while attempts < ATTEMPTS.len() && !trials.must_stop() {
        let results = test.results(trials.all());
        let (short, long): (Vec<_>, Vec<_>) =
            results.into_iter().partition(|it| is_short(&it.0.setup, rules));
        let failures: Vec<_> = short.iter().filter(|it| it.1).map(|it| &it.0.setup).collect();
        let observations = observations(&short, long);
        let fails_often = failures.len() * OFTEN > short.len();
        let may_guess = attempts > 0 || !fails_often;
        let guess = may_guess.then(|| fit::guess(&observations, ATTEMPTS[attempts])).flatten();
        let Some(guess) = guess else {
            let games = match fails_often {
                true => doubts::games_without_common_moves(&mut pool, |game| trials.is_new(game)),
                false => setups(pool.variants(&failures).iter().take(GAMES_FOR_NO_GUESS)),
            };
            attempts += if attempts == 0 { 1 } else { ATTEMPTS_FOR_NO_GUESS };
            trials.ask(games).await;
            continue;
        };
        pool.breed(failures, &guess);
        let rivals = doubts::rivals(&guess, &observations);
        let games = doubts::games(&guess, &rivals, &observations, &pool, attempts);
        let (sure, rivalled): (Vec<Situation>, _) =
            guess.0.iter().partition(|&&it| rivals.iter().all(|rival| rival.guessed != it));
        if trials.all().len() < most && games.iter().any(|game| trials.is_new(game)) {
            trials.ask(games).await;
        } else if !sure.is_empty() && is_confirmed(&guess, &pool, trials, test).await {
            let results = test.results(trials.all());
            let mut situations = Vec::new();
            loosening::add(&sure, &results, &mut situations);
            let sure = situations.len();
            loosening::add(&rivalled, &results, &mut situations);
            return Some(Placement { places: Guess(situations), sure });
        } else {
            attempts += 1;
        }
    }
    None
}

/// The short games, and the simplest of the long ones that fail, which a guess must hold too.
fn observations<'a>(
    short: &[(&'a Trial, bool)],
    mut long: Vec<(&'a Trial, bool)>,
) -> Vec<Observation<'a>> {
    long.retain(|&(trial, fails)| fails && !is_at_the_limit(trial));
    long.sort_by_key(|(trial, _)| trial.moves().len());
    let observe = |&(trial, fails): &(&'a Trial, bool)| Observation {
        moves: trial.moves(),
        turns: trial.size().2,
        fails,
    };
    short.iter().chain(long.iter().take(LONG_FAILURES)).map(observe).collect()
}

fn setups<'a>(examples: impl Iterator<Item = &'a Example>) -> Vec<Setup> {
    examples.map(|example| example.setup.clone()).collect()
}

/// Whether the game ends so near the turn limit that a wrong limit may be why it fails.
pub(super) fn is_at_the_limit(trial: &Trial) -> bool {
    let ending = newgame_core::solve(&trial.setup, trial.rules, TURN_LIMIT + 1).turn();
    ending >= Some(TURN_LIMIT)
}

async fn is_confirmed(
    guess: &Guess,
    pool: &Pool,
    trials: &mut Trials,
    test: SymptomTest<'_>,
) -> bool {
    // The guess was not fitted to every long game. One that refutes it is shrunk, which makes it
    // simple enough for the next guess to be fitted to.
    let refutes = |it: &Trial| {
        test.fails(it) == Some(true) && !guess.is_among(it.moves()) && !is_at_the_limit(it)
    };
    if let Some(long) = trials.all().iter().filter(|it| refutes(it)).min_by_key(|it| it.size()) {
        shrink(trials, long.clone(), refutes).await;
        return false;
    }
    let lacks_it = |it: &Example| !guess.is_among(&it.moves) && pool.is_telling(it);
    let without = run_fresh(pool, trials, test, GAMES_WITHOUT, lacks_it).await;
    if without.len() < FEWEST_GAMES_WITHOUT || without.contains(&true) {
        return false;
    }
    for &situation in &guess.0 {
        let with =
            run_fresh(pool, trials, test, GAMES_WITH, |it| guess.is_only(situation, &it.moves))
                .await;
        if with.into_iter().filter(|&fails| fails).count() < FAILURES_TO_CONFIRM {
            return false;
        }
    }
    true
}

/// Runs up to `count` wanted games from each half of the pool, none of which has been run before.
/// Returns whether each fails.
async fn run_fresh(
    pool: &Pool,
    trials: &mut Trials,
    test: SymptomTest<'_>,
    count: usize,
    is_wanted: impl Fn(&Example) -> bool,
) -> Vec<bool> {
    let is_fresh = |it: &&Example| is_wanted(it) && trials.is_new(&it.setup);
    let (from_failures, others) =
        (pool.from_failures.iter().rev().filter(is_fresh), pool.unrelated().filter(is_fresh));
    let games = setups(from_failures.take(count).chain(others.take(count)));
    trials.ask(games.clone()).await;
    games.iter().filter_map(|game| test.fails(trials.get(game)?)).collect()
}
