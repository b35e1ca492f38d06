//! Finds the turn limit that a program has, from the games that it does and does not see end.

use std::ops::{ControlFlow, RangeInclusive};

use newgame_cases::search::{self, Referee};
use newgame_cases::{Dice, Shape};
use newgame_core::{Rules, Setup, TURN_LIMIT};
use newgame_mistakes::rulebook::FURTHEST_TURN;
use newgame_mistakes::shifting::skip_turns;
use newgame_mistakes::{Form, MistakeId, Mistakes, suite};

use super::evidence::{Evidence, as_far_as_seen};

/// No lower limit is named. A program that loses track of its pieces sees endings in turn 1 and none
/// later, so its answers are just those of a limit of 1.
const LOWEST_LIMIT: u64 = 2;
/// A search for a game that ends on a given turn gives up after this many games. More would turn a
/// range of limits into one number a little more often, and delay the report.
const SEARCH_TRIES: u64 = 50_000;

/// The turn limits that give all the evidence, for a program that is otherwise right or has just
/// the `other` mistake. Each ending that it reports is within its limit, and each that it misses is
/// past it.
pub(super) fn fitting(other: Option<Form>, evidence: &Evidence<'_>) -> Option<RangeInclusive<u64>> {
    let rules = evidence.rules;
    let ending = |setup: &Setup| match other {
        Some(form) => Mistakes::only(form).play(setup, rules).answer(FURTHEST_TURN).turn(),
        None => rules.ending(setup, FURTHEST_TURN),
    };
    let (mut lowest, mut highest) = (0, FURTHEST_TURN);
    for (trial, answer) in &evidence.answers {
        match (ending(&trial.setup), (*answer)?) {
            (None, answer) if as_far_as_seen(answer) == -1 => {}
            (Some(turn), -1) => highest = highest.min(turn.checked_sub(1)?),
            (Some(turn), answer) if turn as i64 == answer => lowest = lowest.max(turn),
            _ => return None,
        }
    }
    lowest = lowest.max(LOWEST_LIMIT);
    (lowest <= highest).then_some(lowest..=highest)
}

/// The mistake in the limit that gives all the evidence. Of the limits that fit it takes the
/// roundest, because people choose round numbers.
pub(super) fn mistake(other: Option<Form>, evidence: &Evidence<'_>) -> Option<Form> {
    let limits = fitting(other, evidence)?;
    if *limits.end() == FURTHEST_TURN {
        return Some(MistakeId::NoTurnLimit.into());
    }
    let middle = limits.start().midpoint(*limits.end());
    let rounded = [10_000, 1000, 100, 10].map(|unit| (middle + unit / 2) / unit * unit);
    let turns = rounded.into_iter().find(|turns| limits.contains(turns)).unwrap_or(middle);
    Some(Form::from(MistakeId::WrongTurnLimit).with_turns(turns))
}

/// Games that end on the last turn of this limit and on the next, if such games can be found.
pub(super) fn games_around(turns: u64, rules: Rules) -> Vec<Setup> {
    [turns, turns + 1]
        .into_iter()
        .filter(|&turn| turn > 0)
        .filter_map(|turn| ending_on(turn, rules))
        .collect()
}

/// A game that ends on this turn by the rules: a stored one without its first turns, or else a new
/// one. A search past the contest's limit would take too long.
fn ending_on(turn: u64, rules: Rules) -> Option<Setup> {
    let late = suite::probes(rules, Form::from(MistakeId::NoTurnLimit));
    let mut games = suite::suite(rules).into_iter().map(|game| game.setup).chain(late);
    let shortened = |game: Setup| {
        let surplus = rules.ending(&game, FURTHEST_TURN)?.checked_sub(turn)?;
        skip_turns(&game, surplus, &rules)
    };
    let within_budget = |progress: search::Progress| {
        let goes_on = turn <= TURN_LIMIT && progress.tries < SEARCH_TRIES;
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let search =
        || search::ends_on(turn, &Shape::ANY, &rules, &mut Dice::new(1), within_budget).ok();
    games.find_map(shortened).or_else(search)
}
