//! Places a bug: finds the situation in which a program goes wrong, from which games it fails.
//!
//! A program leaves the right game on a move that it mishandles, so every game that it fails holds
//! such a move. [`place`] runs it on short games of every situation, and then repeats three steps:
//!
//! 1. `fit` guesses the situation that the failing games have and the passing ones lack, by `score`.
//! 2. `doubts` chooses games that would show the guess to be too wide, too narrow or mistaken for a
//!    neighbour. If any of those is new, it is run, and the guess is made again.
//! 3. If no other branch fits the failures as well, fresh games confirm the guess. Some with such a move
//!    must fail, and all without it must pass.
//!
//! A confirmed guess may then be widened, to drop conditions that say only when the bug shows.

mod doubts;
mod fit;
mod placement;
mod score;

use super::symptom::SymptomTest;
use super::trials::Trials;
use crate::mistakes::Situation;
use crate::mistakes::examples::{Example, examples};
use crate::mistakes::situation::{Field, NO};
pub(super) use placement::Placement;
use score::Observation;

/// How many examples are run before the first guess: about two for each kind of move. With fewer, a
/// bug in a rare move would often fail none.
const FIRST_GAMES: usize = 170;
/// Only games that end by this turn are used to guess. A longer game holds nearly every kind of move,
/// so its result says little about any.
const MOST_TURNS: u64 = 8;
/// After this many runs no more doubts are tried, and the guess goes to be confirmed as it is. It
/// bounds the wait where each round of games changes the guess.
const MOST_GAMES: usize = 480;
/// How many guesses may go unconfirmed before placing gives up. Each costs up to 56 runs.
const ATTEMPTS: usize = 4;
/// A situation is tried twice before the next, as the first try's games may improve the guess.
const ATTEMPTS_FOR_EACH: usize = 2;

/// How many fresh games without such a move are run. All must pass. More would catch a guess that
/// is too narrow more often, but for a common move few examples lack it.
const GAMES_WITHOUT: usize = 24;
/// If fewer of those can be had, the guess is not confirmed.
const FEWEST_GAMES_WITHOUT: usize = 12;
/// How many fresh games with such a move are run, in three rounds that stop once enough have failed.
const GAMES_WITH: [usize; 3] = [10, 10, 12];
/// How many of those must fail. More would leave unplaced a bug that seldom changes the answer.
const FAILURES_TO_CONFIRM: usize = 5;

/// Where the bug behind a symptom lies. Of several bugs it first tries the one that fails the game
/// with the fewest kinds of move, and then the next.
pub(super) async fn place(trials: &mut Trials, test: SymptomTest<'_>) -> Option<Placement> {
    let (examples, most) = (examples(trials.rules), trials.all().len() + MOST_GAMES);
    trials.ask(examples.iter().take(FIRST_GAMES).map(|it| it.setup.clone()).collect()).await;
    let mut attempt = 0;
    while attempt < ATTEMPTS && !trials.is_out_of_time() {
        let observations = observations(trials, test);
        let mut situations = fit::situations(&observations);
        if situations.is_empty() {
            return None;
        }
        // The first attempts are on the first situation, and the later ones on the second, if there
        // is one.
        let situation = situations.remove(attempt / ATTEMPTS_FOR_EACH % situations.len());
        let guess = Placement { situation, others: situations };

        let rivals = doubts::rivals(&guess, &observations);
        let games = doubts::games(&guess, &rivals, examples);
        if trials.all().len() < most && games.iter().any(|game| trials.is_new(game)) {
            trials.ask(games).await;
        } else if rivals.is_empty() && is_confirmed(&guess, trials, test).await {
            return Some(loosened(guess, trials, test));
        } else {
            attempt += 1;
        }
    }
    None
}

fn observations<'a>(trials: &'a Trials, test: SymptomTest<'_>) -> Vec<Observation<'a>> {
    let trials = trials.all().iter();
    let short = trials.filter(|trial| trial.expected.turn().is_some_and(|turn| turn <= MOST_TURNS));
    let results = test.results(short).into_iter();
    results.map(|(trial, fails)| Observation { moves: trial.moves(), fails }).collect()
}

async fn is_confirmed(guess: &Placement, trials: &mut Trials, test: SymptomTest<'_>) -> bool {
    let lacks_it =
        |it: &Example| !guess.situation.is_among(&it.moves) && guess.is_clear_of_others(&it.moves);
    let without = run_fresh_examples(trials, test, GAMES_WITHOUT, lacks_it).await;
    if without.len() < FEWEST_GAMES_WITHOUT || without.contains(&true) {
        return false;
    }
    let mut failures = 0;
    for count in GAMES_WITH {
        let with = run_fresh_examples(trials, test, count, |it| guess.is_shown_by(it)).await;
        failures += with.into_iter().filter(|&fails| fails).count();
        if failures >= FAILURES_TO_CONFIRM {
            return true;
        }
    }
    false
}

/// Runs up to `count` wanted examples that have not been run before. Returns whether each fails.
async fn run_fresh_examples(
    trials: &mut Trials,
    test: SymptomTest<'_>,
    count: usize,
    is_wanted: impl Fn(&Example) -> bool,
) -> Vec<bool> {
    let fresh =
        examples(trials.rules).iter().filter(|it| is_wanted(it) && trials.is_new(&it.setup));
    let games: Vec<_> = fresh.take(count).map(|example| example.setup.clone()).collect();
    trials.ask(games.clone()).await;
    games.iter().filter_map(|game| test.fails(trials.get(game)?)).collect()
}

/// The placement without the conditions that would mislead a reader.
///
/// A wrong order in a stack cannot show on a game's last move, so such a bug seems to need "the
/// move does not end the game", or "no stack gets over 4 high". Those are dropped unless they are
/// all there is. Other conditions are dropped if the wider situation then accounts for every
/// failure, since one bug is likelier than two.
fn loosened(placement: Placement, trials: &Trials, test: SymptomTest<'_>) -> Placement {
    let is_ruled_out = |field: &Field| placement.situation.get(*field) == NO;
    let endings = [Field::Ends, Field::OverFour].into_iter().filter(is_ruled_out);
    let loose = endings.fold(placement.situation, Situation::without);
    let failures: Vec<_> = trials.all().iter().filter(|it| test.fails(it) == Some(true)).collect();
    let is_in_every_failure =
        |situation: &Situation| failures.iter().all(|trial| situation.is_among(trial.moves()));
    match loose.widenings().into_iter().rev().find(is_in_every_failure) {
        Some(situation) => Placement { situation, others: Vec::new() },
        None if loose == Situation::ANY => placement,
        None => Placement { situation: loose, ..placement },
    }
}
