//! Chooses games that put a suspect to the test.
//!
//! On most of them, a program with the suspect's mistakes gives a wrong answer of its own. So they
//! refute a bug that only looks like the suspect on the suite.

use newgame_cases::Shape;
use newgame_core::{Rules, Setup};

use super::limit;
use crate::mistakes::examples::examples;
use crate::mistakes::shifting::skip_turns;
use crate::mistakes::{MistakeId, Mistakes, Scope, suite};

/// How many games are sought on which a suspect predicts a wrong answer. The program must give that
/// answer on all that are found. Each one more costs a run, and makes a false name less likely.
const CONFIRMATIONS: usize = 8;
/// How many are sought for a confined mistake. It is picked from thousands, so it may fit by chance.
const CONFIRMATIONS_IF_CONFINED: usize = 16;
/// How many random games are searched for those. More would find games for a mistake that seldom
/// shows, and slow every round.
const SEARCHED: usize = 400;
/// The most turns that are skipped to make a probe end sooner. The time grows with the square of
/// this.
const MOST_SKIPPED_TURNS: u64 = 100;

/// Games that tell this suspect from a right program, and from each of the other suspects.
pub(super) fn games(suspect: &Mistakes, suspects: &[Mistakes], rules: Rules) -> Vec<Setup> {
    let differs =
        |other: &Mistakes, game: &Setup| suspect.answer(game, rules) != other.answer(game, rules);
    let is_spoilt = |game: &Setup| differs(&Mistakes(Vec::new()), game);
    if let Some(form) = suspect.confined() {
        let examples = examples(rules).iter().filter(|it| form.situation.contains(it.target));
        let games = examples.map(|example| example.setup.clone());
        return games.filter(is_spoilt).take(CONFIRMATIONS_IF_CONFINED).collect();
    }
    let random = || Shape::ANY.games(0).take(SEARCHED);
    let mut games = games_at_the_limit(suspect, rules);
    if suspect.iter().any(|mistake| mistake.scope != Scope::Limit) {
        games.extend(random().filter(is_spoilt).take(CONFIRMATIONS));
    }
    for other in suspects.iter().filter(|other| other.ids() != suspect.ids()) {
        games.extend(random().find(|game| differs(other, game)));
    }
    games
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
