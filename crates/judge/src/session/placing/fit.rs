//! Guesses where a program goes wrong, from the games that it has failed and passed.
//!
//! It takes the simplest failing game, which here is the one with the fewest different moves, and
//! searches around each of its moves for the situation with the best `score`. For a guess of several
//! situations it then sets aside the games that have the first, and does the same with the rest.

use std::collections::HashSet;

use newgame_mistakes::Situation;
use newgame_mistakes::situation::{FIRST, Field, LAST, NO, Values};

use super::guess::Guess;
use super::score::{Claim, Observation, Sorted, counted, score, sorted};

/// The most situations in a guess. With more, any set of failures could be pieced together.
const MOST_SITUATIONS: usize = 3;

/// What a situation may hold.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    AnyBranches,
    OneBranch,
    /// Any branches, with no condition on the setting.
    KindAlone,
}

/// How much a guess may say. A plainer one may yet be confirmed where a bolder one was not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Boldness {
    SeveralSituations,
    OneSituation,
    OneKindOfMove,
}

/// The best guess that holds every failing game. There is none if "every move" is as good.
pub(super) fn guess(games: &[Observation<'_>], boldness: Boldness) -> Option<Guess> {
    let reach =
        if boldness == Boldness::OneKindOfMove { Reach::KindAlone } else { Reach::AnyBranches };
    let single = best(games, Situation::ANY, reach, Claim::AllFailures);
    // Separate bugs in several branches can look like one across them, so both readings are scored.
    let reaches = [Reach::AnyBranches, Reach::OneBranch]
        .into_iter()
        .filter(|_| boldness == Boldness::SeveralSituations);
    let several = reaches.map(|reach| covering(games, reach));
    let guesses =
        [vec![Situation::ANY], Vec::from_iter(single)].into_iter().chain(several).map(Guess);
    let all = counted(games, |_| true);
    let scored = |guess: Guess| {
        let is_whole = games.iter().all(|game| !game.fails || guess.is_among(game.moves));
        let with = counted(games, |moves| guess.is_among(moves));
        is_whole.then(|| (score(&guess.0, Claim::AllFailures, with, all), guess))
    };
    let (_, best) = guesses.filter_map(scored).max_by(|one, other| one.0.total_cmp(&other.0))?;
    let situations: Vec<_> = best.0.into_iter().map(Situation::simplified).collect();
    (!situations.is_empty() && !situations.contains(&Situation::ANY)).then_some(Guess(situations))
}

/// Adds situations until no failure is left, and then fits each again to the failures that only it
/// has.
fn covering(games: &[Observation<'_>], reach: Reach) -> Vec<Situation> {
    let mut found = Vec::new();
    while found.len() < MOST_SITUATIONS
        && let Some(next) =
            best(&without(games, &found), Situation::ANY, reach, Claim::SomeFailures)
    {
        found.push(next);
    }
    // The first situation was fitted while the other bugs' failures still counted against it.
    for claim in [Claim::SomeFailures, Claim::AllFailures] {
        for _ in 0..found.len() {
            let first = found.remove(0);
            found.extend(best(&without(games, &found), first, reach, claim));
        }
    }
    found
}

/// The games that have none of these situations.
fn without<'a>(games: &[Observation<'a>], situations: &[Situation]) -> Vec<Observation<'a>> {
    games
        .iter()
        .copied()
        .filter(|game| !situations.iter().any(|it| it.is_among(game.moves)))
        .collect()
}

/// The best situation that holds a move of the simplest failing game, among the games with a move
/// `within`. It climbs from several views of each such move, as one climb often stops short.
fn best(
    games: &[Observation<'_>],
    within: Situation,
    reach: Reach,
    claim: Claim,
) -> Option<Situation> {
    use Field::*;
    let failures = games.iter().filter(|game| game.fails && within.is_among(game.moves));
    let simplest = failures.min_by_key(|game| game.moves.len())?.moves;
    let views: &[&[Field]] = match reach {
        Reach::AnyBranches | Reach::KindAlone => {
            &[&[], &[Then], &[Then, Riders], &[Ahead, Then], &[Ahead, Then, Facing]]
        }
        Reach::OneBranch => &[&[Ahead, Then]],
    };
    let starts = simplest.iter().filter(|&&made| within.contains(made)).flat_map(|made| {
        let with_its = |situation: Situation, &field| situation.with(field, made.get(field));
        views.iter().map(move |fields| fields.iter().fold(Situation::ANY, with_its))
    });
    let is_free = |field: &Field| match reach {
        Reach::AnyBranches => true,
        Reach::OneBranch => !matches!(field, Ahead | Then),
        Reach::KindAlone => Field::OF_THE_KIND.contains(field),
    };
    let steps =
        Field::all().filter(is_free).flat_map(|field| choices(field).map(move |it| (field, it)));
    let all = counted(games, |_| true);
    let mut search =
        Search { games, simplest, claim, all, steps: steps.collect(), visited: HashSet::new() };
    let peaks = starts.filter_map(|start| search.climb(start));
    peaks.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, situation)| situation)
}

struct Search<'a> {
    games: &'a [Observation<'a>],
    /// The moves of a failing game, one of which the situation must hold.
    simplest: &'a [Situation],
    claim: Claim,
    /// The counts of all the games.
    all: Sorted<usize>,
    /// Each condition that one step may set.
    steps: Vec<(Field, Values)>,
    visited: HashSet<Situation>,
}

impl Search<'_> {
    /// Changes one field at a time for as long as the score rises. Returns the peak and its score,
    /// unless it meets the path of an earlier climb.
    fn climb(&mut self, start: Situation) -> Option<(f64, Situation)> {
        let mut best = (f64::NEG_INFINITY, start);
        while self.visited.insert(best.1) {
            let now = best.1;
            let near = sorted(self.games, |moves| Some(now.near_misses(moves)));
            let must_meet = now.near_misses(self.simplest);
            for &(field, values) in self.steps.iter().filter(|it| must_meet.meets(it.0, it.1)) {
                let count = |games: &Vec<Situation>| {
                    games.iter().filter(|it| it.meets(field, values)).count()
                };
                let with = near.each_ref().map(|games| games.each_ref().map(count));
                let next = now.with(field, values);
                let score = score(&[next], self.claim, with, self.all);
                if score > best.0 {
                    best = (score, next);
                }
            }
            if best.1 == now {
                return Some(best);
            }
        }
        None
    }
}

/// The conditions on this field that a bug may have.
fn choices(field: Field) -> impl Iterator<Item = Values> {
    let is_likely = move |&values: &Values| match field {
        Field::FromRow | Field::FromColumn | Field::ToRow | Field::ToColumn => {
            values & !(FIRST | LAST) == 0 || values == field.any()
        }
        // A short game is mostly ended by a late piece, so "the later pieces" would often fit by
        // chance.
        Field::Piece => values.is_power_of_two() || values == field.any(),
        // One size, or all from some size up, as where an array is too short.
        Field::Size => values.is_power_of_two() || values | (values - 1) == field.any(),
        Field::LastPiece => values != NO,
        _ => true,
    };
    (1..=field.any()).filter(is_likely)
}
