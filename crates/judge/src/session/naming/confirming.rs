//! Chooses games that put a suspect to the test.
//!
//! On most of them, a program with the suspect's mistakes gives a wrong answer of its own. So they
//! refute a bug that only looks like the suspect on the suite.

use newgame_cases::{Shape, Workload};
use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};
use newgame_mistakes::examples::{Example, assorted, made_for};
use newgame_mistakes::shifting::skip_turns;
use newgame_mistakes::{Form, MistakeId, Mistakes, Situation, suite};

use super::limit;

/// How many games of each sort are sought for a suspect. The program must give the suspect's answer
/// on all that are found. Each one more costs a run, and makes a false name less likely.
const CONFIRMATIONS: usize = 8;
/// How many games tell a confined mistake from the same one in a neighbour of its situation.
const GAMES_FOR_A_NEIGHBOUR: usize = 2;
/// How many games are searched for each sort. More would find games for a mistake that seldom shows,
/// and slow every round.
const SEARCHED: usize = 400;
/// The most turns that are skipped to make a probe end sooner. The time grows with the square of
/// this.
const MOST_SKIPPED_TURNS: u64 = 100;

fn random() -> impl Iterator<Item = Setup> {
    Shape::ANY.games(0).take(SEARCHED)
}

/// Games that tell this suspect from a right program, and from the other suspects.
pub(super) fn games(suspect: &Mistakes, suspects: &[Mistakes], rules: Rules) -> Vec<Setup> {
    if let Some(form) = suspect.confined() {
        return games_for_a_confined(form, rules);
    }
    let mut games = games_at_the_limit(suspect, rules);
    if !suspect.0.iter().all(|form| form.changes_only_the_limit()) {
        games.extend(spoilt(suspect, random(), rules).take(CONFIRMATIONS));
        games.extend(
            spoilt(suspect, with(Situation::ANY, assorted(rules)), rules).take(CONFIRMATIONS),
        );
    }
    // A program that nearly always prints -1 fits a low limit by default. On crowded boards, pieces
    // carry each other to an ending in the very first turns.
    let crowded = Workload::TALL.shape.games(0).take(SEARCHED);
    let ending = crowded.filter(|game| suspect.answer(game, rules) != Answer::NO_END);
    games.extend(ending.take(2 * CONFIRMATIONS));
    for other in suspects.iter().filter(|other| other.ids() != suspect.ids()) {
        games
            .extend(random().find(|game| suspect.answer(game, rules) != other.answer(game, rules)));
    }
    games
}

/// A confined mistake is picked from thousands, so it may fit by chance. It may really be the same
/// mistake in a narrower situation, which fails fewer of the first games here, or in a wider one,
/// which fails some of the others.
fn games_for_a_confined(form: Form, rules: Rules) -> Vec<Setup> {
    let (suspect, own) = (Mistakes::only(form), form.situation);
    let mut games: Vec<_> =
        spoilt(&suspect, with(own, made_for(own, rules)), rules).take(2 * CONFIRMATIONS).collect();
    games.extend(spoilt(&suspect, with(own, assorted(rules)), rules).take(CONFIRMATIONS));
    for neighbour in own.neighbours() {
        let candidates =
            made_for(neighbour, rules).chain(assorted(rules)).filter(|it| !own.is_among(&it.moves));
        let rival = Mistakes::only(form.only_in(neighbour));
        games
            .extend(spoilt(&rival, with(neighbour, candidates), rules).take(GAMES_FOR_A_NEIGHBOUR));
    }
    games
}

/// The first of the examples that have a move in this situation.
fn with<'a>(
    situation: Situation,
    examples: impl IntoIterator<Item = &'a Example>,
) -> impl Iterator<Item = Setup> {
    let examples = examples.into_iter().filter(move |it| situation.is_among(&it.moves));
    examples.take(SEARCHED).map(|example| example.setup.clone())
}

/// Those of the games whose answer these mistakes change.
fn spoilt(
    mistakes: &Mistakes,
    games: impl Iterator<Item = Setup>,
    rules: Rules,
) -> impl Iterator<Item = Setup> {
    games.filter(move |game| {
        mistakes.answer(game, rules) != newgame_core::solve(game, rules, TURN_LIMIT)
    })
}

/// Games that end around the turn limit when played with these mistakes. They show whether the limit
/// is wrong too, and whether it is wrong in the way that the suspect says.
fn games_at_the_limit(suspect: &Mistakes, rules: Rules) -> Vec<Setup> {
    let mut games: Vec<_> = suspect.0.iter().flat_map(|&form| suite::probes(rules, form)).collect();
    if suspect.ids().contains(&MistakeId::MissesTurn1000) {
        // A limit of 600 misses turn 1000 as well, so some games must end shortly before it.
        let book = suspect.rulebook(rules);
        let sooner =
            |probe| (1..=MOST_SKIPPED_TURNS).find_map(|turns| skip_turns(probe, turns, &book));
        games.extend(games.clone().iter().filter_map(sooner));
    }
    for turns in suspect.0.iter().filter_map(|form| form.turns) {
        games.extend(limit::games_around(turns, rules));
    }
    games
}
