//! Guesses the situations that a program's bugs lie in, from the games that it has failed and passed.
//!
//! It takes the simplest failing game, which here is the one with the fewest kinds of move, and
//! searches around each of its moves for the situation with the best `score`. It then sets aside
//! the games that have that situation, and does the same with the rest.

use super::score::{Observation, score, total_score};
use crate::mistakes::Situation;
use crate::mistakes::situation::Field;

/// The most bugs that are told apart in one program. Each one more makes every guess slower.
const MOST_SITUATIONS: usize = 5;
/// How often the search is made. The first situation is fitted while the other bugs' failures still
/// count against it, and the second time they no longer do.
const SWEEPS: usize = 2;
/// A situation that spans several branches is believed if more than this share of its games fail.
/// At or below it, the bug is looked for in one branch that all its failures have. A higher share
/// would narrow true bugs in shared code, and a lower one would blame moves that only reveal
/// earlier damage.
const CONVINCING_FAILURE_RATE: f64 = 0.65;
/// How much more a bug in each of several branches must score than one bug across them. With less,
/// one bug in shared code would be reported as several, as it shows more often in some branches.
const MARGIN_FOR_SEPARATE_BUGS: f64 = 10.0;

/// Which branches a situation may hold.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    AnyBranches,
    /// A single branch, out of those in this situation.
    OneBranchOf(Situation),
}

/// A situation for each bug, so that nearly every failing game has one. The simplest failing game's
/// situation comes first.
pub(super) fn situations(games: &[Observation<'_>]) -> Vec<Situation> {
    // Separate bugs in several branches can look like one across them, so both readings are scored.
    let [shared, apart] = [Reach::AnyBranches, Reach::OneBranchOf(Situation::ANY)]
        .map(|reach| covering(games, reach));
    let is_better_apart =
        total_score(&apart, games) > total_score(&shared, games) + MARGIN_FOR_SEPARATE_BUGS;
    joined(if is_better_apart { apart } else { shared })
}

/// Adds situations until no failure is left that one could explain.
fn covering(games: &[Observation<'_>], reach: Reach) -> Vec<Situation> {
    let mut found = Vec::new();
    for _ in 0..SWEEPS {
        while found.len() < MOST_SITUATIONS
            && let Some(next) = best(&without(games, &found), Situation::ANY, reach)
        {
            found.push(next);
        }
        // Each situation is fitted again without the others' games, and dropped if no failure is
        // left.
        for _ in 0..found.len() {
            let first = found.remove(0);
            let own = without(games, &found);
            found.extend(best(&own, first, reach).map(|situation| in_one_branch(situation, &own)));
        }
    }
    found.into_iter().map(Situation::simplified).collect()
}

/// Replaces a doubtful situation by one in the rarest branch that all its failing games have, if
/// there is such a branch. It may be a branch that the situation does not hold.
///
/// A block that lands in the wrong order changes the answer only when the stack later splits. So "the
/// piece has pieces under it" is in every failure too, whatever the branch, and looks guilty.
fn in_one_branch(situation: Situation, games: &[Observation<'_>]) -> Situation {
    let branches = Situation::branches();
    if branches.iter().filter(|branch| situation.branch().contains(**branch)).count() == 1 {
        return situation;
    }
    let failures = || games.iter().filter(|game| game.fails && situation.is_among(game.moves));
    let games_with_it = games.iter().filter(|game| situation.is_among(game.moves)).count();
    if failures().count() as f64 > CONVINCING_FAILURE_RATE * games_with_it as f64 {
        return situation;
    }
    let common =
        branches.into_iter().filter(|branch| failures().all(|game| branch.is_among(game.moves)));
    let rarest =
        common.min_by_key(|branch| games.iter().filter(|game| branch.is_among(game.moves)).count());
    rarest
        .and_then(|branch| best(games, situation, Reach::OneBranchOf(branch)))
        .unwrap_or(situation)
}

/// The games that have none of these situations.
fn without<'a>(games: &[Observation<'a>], situations: &[Situation]) -> Vec<Observation<'a>> {
    games
        .iter()
        .copied()
        .filter(|game| !situations.iter().any(|it| it.is_among(game.moves)))
        .collect()
}

/// Joins situations that differ in just one field, such as "white is ahead" and "red is ahead".
fn joined(found: Vec<Situation>) -> Vec<Situation> {
    let are_parts = |one: Situation, other: Situation| {
        Field::all().filter(|&field| one.get(field) != other.get(field)).count() <= 1
    };
    let mut whole: Vec<Situation> = Vec::new();
    for part in found {
        match whole.iter_mut().find(|other| are_parts(**other, part)) {
            Some(other) => *other = other.joined(part).simplified(),
            None => whole.push(part),
        }
    }
    whole
}

/// The best situation that holds a move of the simplest failing game, among the games with a move
/// `within`. There is none if no situation scores more than "every move".
///
/// For each move of that game it climbs twice, from the widest situation and from the narrowest, and
/// each step changes the branches or one other condition.
fn best(games: &[Observation<'_>], within: Situation, reach: Reach) -> Option<Situation> {
    let simplest = games
        .iter()
        .filter(|game| game.fails && within.is_among(game.moves))
        .min_by_key(|game| game.moves.len())?;
    let climb = |made: Situation, start: Situation| {
        let mut best = (score(start, games), start);
        loop {
            let scored = steps_from(best.1, made, reach).map(|next| (score(next, games), next));
            match scored.max_by(|one, other| one.0.total_cmp(&other.0)) {
                Some(next) if next.0 > best.0 => best = next,
                _ => return best,
            }
        }
    };
    let starts = |&made: &Situation| match reach {
        Reach::AnyBranches => vec![(made, Situation::ANY), (made, made)],
        Reach::OneBranchOf(branches) if branches.contains(made) => {
            vec![(made, made.branch()), (made, made)]
        }
        Reach::OneBranchOf(_) => Vec::new(),
    };
    let peaks = simplest.moves.iter().flat_map(starts).map(|(made, start)| climb(made, start));
    let unexplained = score(Situation::ANY, games);
    let peaks = peaks.filter(|&(score, _)| score > unexplained);
    peaks.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, situation)| situation)
}

/// The situations that hold the move `made`, and differ from this one in their branches or in one
/// other field.
fn steps_from(
    situation: Situation,
    made: Situation,
    reach: Reach,
) -> impl Iterator<Item = Situation> {
    let changed = move |situation: Situation, field: Field| {
        let values = (1..=field.any()).filter(move |values| values & made.get(field) != 0);
        values.map(move |values| situation.with(field, values))
    };
    let branches =
        changed(situation, Field::Ahead).flat_map(move |ahead| changed(ahead, Field::Then));
    let others = [Field::Facing].into_iter().chain(Field::FLAGS);
    branches
        .filter(move |_| reach == Reach::AnyBranches)
        .chain(others.flat_map(move |field| changed(situation, field)))
}
