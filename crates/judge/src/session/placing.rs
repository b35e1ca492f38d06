//! Finds the situation in which a program goes wrong, from nothing but which games it fails.
//!
//! A program leaves the right game on a move that it mishandles, so each failure holds such a move.
//! It is run on short games of every situation, `fit` says what the failures have in common, and
//! more games try each thing that could be otherwise. Fresh games must then bear the result out.

mod fit;

use newgame_core::Setup;

use super::trials::{Trial, Trials};
use crate::mistakes::Situation;
use crate::mistakes::examples::{Example, examples};
use crate::mistakes::situation::{BLUE, Field, NO};
use fit::Observation;

/// About two for each situation, whatever the direction.
const FIRST_GAMES: usize = 170;
/// A longer game holds nearly every move, and so says little.
const MOST_TURNS: u64 = 8;
/// For each way in which the situation could be wider or narrower.
const GAMES_FOR_EACH_DOUBT: usize = 7;
/// No more doubts are tried after this many games.
const MOST_GAMES: usize = 480;
const ATTEMPTS: usize = 4;

/// Fresh games without the move, which must all pass. Fewer than half would not be a test.
const FRESH_WITHOUT: usize = 24;
/// Fresh games with it come in lots, until enough have failed.
const FRESH_WITH: [usize; 3] = [10, 10, 12];
const FRESH_FAILURES: usize = 5;

/// Whether a run fails in the way that is being placed; nothing if it fails in another.
pub(super) trait Test: Fn(&Trial) -> Option<bool> + Sync {}

impl<F: Fn(&Trial) -> Option<bool> + Sync> Test for F {}

/// Where one bug lies, and where others seem to.
pub(super) struct Placement {
    pub(super) situation: Situation,
    others: Vec<Situation>,
}

impl Placement {
    /// Whether a game with these moves can fail by no other bug.
    pub(super) fn is_clear_of_others(&self, moves: &[Situation]) -> bool {
        !self.others.iter().any(|other| other.is_among(moves))
    }

    fn is_clear_of_all(&self, moves: &[Situation]) -> bool {
        !self.situation.is_among(moves) && self.is_clear_of_others(moves)
    }

    /// Games for each branch of the situation, and for what lies just outside it.
    fn doubts(&self, examples: &[Example]) -> Vec<Setup> {
        let situation = self.situation;
        let in_branch = |branch: Situation| {
            situation
                .with(Field::Ahead, branch.get(Field::Ahead))
                .with(Field::Then, branch.get(Field::Then))
        };
        let with_each_value = |field: Field| {
            let values = (0..4).map(|bit| 1 << bit).filter(move |value| field.any() & value != 0);
            let outside = values.filter(move |value| situation.get(field) & value == 0);
            outside.map(move |value| situation.with(field, value))
        };
        let other_values =
            [Field::Facing].into_iter().chain(Field::FLAGS).flat_map(with_each_value);
        let games_for = |doubt: Situation| {
            let is_apart =
                move |made: &Situation| doubt.contains(*made) || !situation.contains(*made);
            let fitting = examples.iter().filter(move |example| {
                doubt.contains(example.target)
                    && example.moves.iter().all(is_apart)
                    && self.is_clear_of_others(&example.moves)
            });
            fitting.take(GAMES_FOR_EACH_DOUBT).map(|example| example.setup.clone())
        };
        Situation::branches()
            .map(in_branch)
            .into_iter()
            .chain(other_values)
            .flat_map(games_for)
            .collect()
    }

    /// The other branches that each of its failing games has too, and that are blocked or seldom come
    /// without it. The bug may as well be in those: a piece between blue and the edge faces each in turn.
    fn rivals(&self, games: &[Observation<'_>]) -> Vec<Situation> {
        let is_rival = |branch: &Situation| {
            let clear = || games.iter().filter(|game| self.is_clear_of_others(game.moves));
            let with_it = || clear().filter(|game| branch.is_among(game.moves));
            let with_both = with_it().filter(|game| self.situation.is_among(game.moves));
            !self.situation.branch().contains(*branch)
                && clear().all(|game| !game.fails || branch.is_among(game.moves))
                && (branch.get(Field::Then) >= BLUE || 2 * with_both.count() > with_it().count())
        };
        Situation::branches().into_iter().filter(is_rival).collect()
    }

    /// Games for it that lack a rival.
    fn games_without(&self, rival: Situation, examples: &[Example]) -> Vec<Setup> {
        let fitting = examples
            .iter()
            .filter(|example| self.is_shown_by(example) && !rival.is_among(&example.moves));
        fitting.take(2 * GAMES_FOR_EACH_DOUBT).map(|example| example.setup.clone()).collect()
    }

    fn is_shown_by(&self, example: &Example) -> bool {
        self.situation.contains(example.target) && self.is_clear_of_others(&example.moves)
    }

    /// Drops the conditions that say only when the bug shows, and those that some failure lacks.
    fn loosened(mut self, trials: &Trials, fails: &impl Test) -> Self {
        // The order of a stack has no say once the game is over.
        let loose = [Field::Ends, Field::OverFour]
            .into_iter()
            .filter(|&field| self.situation.get(field) == NO);
        let loose = loose.fold(self.situation, Situation::without);
        let failures: Vec<_> =
            trials.all().iter().filter(|trial| fails(trial) == Some(true)).collect();
        let covers =
            |situation: &Situation| failures.iter().all(|trial| situation.is_among(trial.moves()));
        if let Some(wider) = widenings(loose).into_iter().rev().find(covers) {
            (self.situation, self.others) = (wider, Vec::new());
        } else if loose != Situation::ANY {
            self.situation = loose;
        }
        self
    }

    async fn is_confirmed(&self, trials: &mut Trials, fails: &impl Test) -> bool {
        let without =
            fresh_results(trials, FRESH_WITHOUT, fails, |it| self.is_clear_of_all(&it.moves)).await;
        if without.len() < FRESH_WITHOUT / 2 || without.contains(&true) {
            return false;
        }
        let has_it = |example: &Example| self.is_shown_by(example);
        let mut failures = 0;
        for count in FRESH_WITH {
            failures += fresh_results(trials, count, fails, has_it)
                .await
                .into_iter()
                .filter(|&it| it)
                .count();
            if failures >= FRESH_FAILURES {
                return true;
            }
        }
        false
    }
}

/// Runs examples that have not been run, and says which fail.
async fn fresh_results(
    trials: &mut Trials,
    count: usize,
    fails: &impl Test,
    is_wanted: impl Fn(&Example) -> bool,
) -> Vec<bool> {
    let fresh =
        examples(trials.rules).iter().filter(|it| is_wanted(it) && trials.is_new(&it.setup));
    let games: Vec<_> = fresh.take(count).map(|example| example.setup.clone()).collect();
    trials.ask(games.clone()).await;
    games.iter().filter_map(|game| fails(trials.get(game)?)).collect()
}

/// With several bugs, it is the one that fails the simplest game.
pub(super) async fn place(trials: &mut Trials, fails: &impl Test) -> Option<Placement> {
    let (examples, most) = (examples(trials.rules), trials.all().len() + MOST_GAMES);
    trials
        .ask(examples.iter().take(FIRST_GAMES).map(|example| example.setup.clone()).collect())
        .await;
    let mut attempt = 0;
    while attempt < ATTEMPTS && !trials.is_out_of_time() {
        let games = observations(trials, fails);
        let mut others = fit::situations(&games);
        // A failed confirmation adds evidence, so each situation gets a second attempt.
        let situation = others.remove((attempt / 2).checked_rem(others.len())?);
        let placement = Placement { situation, others };
        let (mut doubts, rivals) = (placement.doubts(examples), placement.rivals(&games));
        doubts.extend(rivals.iter().flat_map(|&rival| placement.games_without(rival, examples)));
        if trials.all().len() < most && doubts.iter().any(|game| trials.is_new(game)) {
            trials.ask(doubts).await;
        } else if rivals.is_empty() && placement.is_confirmed(trials, fails).await {
            return Some(placement.loosened(trials, fails));
        } else {
            attempt += 1;
        }
    }
    None
}

fn observations<'a>(trials: &'a Trials, fails: &impl Test) -> Vec<Observation<'a>> {
    let short = trials
        .all()
        .iter()
        .filter(|trial| trial.expected.turn().is_some_and(|turn| turn <= MOST_TURNS));
    short
        .filter_map(|trial| Some(Observation { fails: fails(trial)?, moves: trial.moves() }))
        .collect()
}

/// The situation without some of its true-or-false conditions, the widest first.
pub(super) fn widenings(situation: Situation) -> Vec<Situation> {
    let mut all = vec![situation];
    for field in Field::FLAGS.into_iter().filter(|&field| situation.get(field) != field.any()) {
        all = all.into_iter().flat_map(|it| [it.without(field), it]).collect();
    }
    all.retain(|&it| it != Situation::ANY);
    all
}
