//! The few situations that best tell failing games from passing ones.
//!
//! A situation is scored by how likely the results are if games with it fail at one rate and games
//! without it at another, less a price for each condition, so that chance does not add any.

use crate::mistakes::Situation;
use crate::mistakes::situation::{BLUE, EDGE, Field, RED, WHITE};

const MOST_SITUATIONS: usize = 5;
/// A share of failures that a move does not reach by only coming after the wrong one.
const SELDOM_PASSES: f64 = 0.65;
const SWEEPS: usize = 2;
/// In the units of the likelihood.
const CLEARLY_BETTER: f64 = 10.0;

#[derive(Clone, Copy)]
pub(super) struct Observation<'a> {
    pub(super) moves: &'a [Situation],
    pub(super) fails: bool,
}

/// How far one situation may reach.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    AnyBranches,
    /// A single one out of these.
    OneBranchOf(Situation),
}

/// Situations of which nearly each failing game has one. That of the simplest failure comes first.
pub(super) fn situations(games: &[Observation<'_>]) -> Vec<Situation> {
    // Bugs in several branches can pass for one that they share, until each is given its own rate.
    let [shared, apart] = [Reach::AnyBranches, Reach::OneBranchOf(Situation::ANY)]
        .map(|reach| covering(games, reach));
    let is_better_apart = total_score(&apart, games) > total_score(&shared, games) + CLEARLY_BETTER;
    let mut found = if is_better_apart { apart } else { shared };
    join_parts(&mut found);
    found
}

fn covering(games: &[Observation<'_>], reach: Reach) -> Vec<Situation> {
    let mut found = Vec::new();
    for _ in 0..SWEEPS {
        while found.len() < MOST_SITUATIONS
            && let Some(next) = best(&without(games, &found), Situation::ANY, reach)
        {
            found.push(next);
        }
        // Each is fitted again without the games of the others, which may leave it nothing to explain.
        for _ in 0..found.len() {
            let first = found.remove(0);
            let own = without(games, &found);
            found.extend(best(&own, first, reach).map(|situation| narrowed(situation, &own)));
        }
    }
    found.into_iter().map(Situation::simplified).collect()
}

/// A wrong move often shows only through a later one, which then looks guilty in every branch. So a
/// situation spans branches only if its failures have no single one in common, or it seldom passes.
fn narrowed(situation: Situation, games: &[Observation<'_>]) -> Situation {
    let branches = Situation::branches();
    if branches.iter().filter(|branch| situation.branch().contains(**branch)).count() == 1 {
        return situation;
    }
    let failures = || games.iter().filter(|game| game.fails && situation.is_among(game.moves));
    let games_with_it = games.iter().filter(|game| situation.is_among(game.moves)).count();
    if failures().count() as f64 > SELDOM_PASSES * games_with_it as f64 {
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

/// With a rate for the games of each situation that have none of those before it, and for the rest.
fn total_score(situations: &[Situation], games: &[Observation<'_>]) -> f64 {
    let mut counts = vec![[0.0; 2]; situations.len() + 1];
    for game in games {
        let first =
            situations.iter().take_while(|situation| !situation.is_among(game.moves)).count();
        counts[first][usize::from(game.fails)] += 1.0;
    }
    counts.into_iter().map(log_likelihood).sum::<f64>()
        - situations.iter().copied().map(price).sum::<f64>()
}

fn without<'a>(games: &[Observation<'a>], situations: &[Situation]) -> Vec<Observation<'a>> {
    games
        .iter()
        .copied()
        .filter(|game| !situations.iter().any(|it| it.is_among(game.moves)))
        .collect()
}

/// Two situations that differ in just one field are one.
fn join_parts(found: &mut Vec<Situation>) {
    let are_parts = |one: Situation, other: Situation| {
        Field::all().filter(|&field| one.get(field) != other.get(field)).count() <= 1
    };
    let mut whole: Vec<Situation> = Vec::new();
    for part in found.drain(..) {
        match whole.iter_mut().find(|other| are_parts(**other, part)) {
            Some(other) => *other = other.joined(part).simplified(),
            None => whole.push(part),
        }
    }
    *found = whole;
}

/// The best situation for the simplest failing game that has a move `within`, climbing from each of
/// its moves. Nothing if none is better than no situation at all.
fn best(games: &[Observation<'_>], within: Situation, reach: Reach) -> Option<Situation> {
    let simplest = games
        .iter()
        .filter(|game| game.fails && within.is_among(game.moves))
        .min_by_key(|game| game.moves.len())?;
    let climb = |made: Situation, start: Situation| {
        let mut best = (score(start, games), start);
        loop {
            let scored = neighbours(best.1, made, reach).map(|next| (score(next, games), next));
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

/// Those that hold the move `made`, and differ in their branches or in one other field.
fn neighbours(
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

fn score(situation: Situation, games: &[Observation<'_>]) -> f64 {
    // By whether a game has the situation, and whether it fails.
    let mut counts = [[0.0; 2]; 2];
    for game in games {
        counts[usize::from(situation.is_among(game.moves))][usize::from(game.fails)] += 1.0;
    }
    let [[passes_without, failures_without], [passes, failures]] = counts;
    if failures * passes_without < failures_without * passes {
        return f64::NEG_INFINITY;
    }
    counts.into_iter().map(log_likelihood).sum::<f64>() - price(situation)
}

/// Of these passes and failures, at the rate that suits them best.
fn log_likelihood([passes, failures]: [f64; 2]) -> f64 {
    let term =
        |count: f64| if count > 0.0 { count * (count / (passes + failures)).ln() } else { 0.0 };
    term(passes) + term(failures)
}

/// In the units of the likelihood. What programs usually branch on is cheap.
fn price(situation: Situation) -> f64 {
    let of_field = |field: Field| match (field, situation.get(field)) {
        (_, values) if values == field.any() => 0.0,
        (Field::Ahead | Field::Then, values) if values.count_ones() == 1 => 1.0,
        (Field::Ahead | Field::Then, values) if [WHITE | RED, BLUE | EDGE].contains(&values) => 1.5,
        (Field::Ahead | Field::Then, _) => 3.0,
        (Field::Facing, values) => 4.0 + f64::from(values.count_ones()),
        _ => 4.0,
    };
    Field::all().map(of_field).sum()
}
