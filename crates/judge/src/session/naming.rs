//! Which known mistakes give every answer of a program's, and the games that put that to the test.

pub(super) mod limit;

use newgame_cases::Shape;
use newgame_core::{Answer, Rules, Setup};

use super::symptom::{OutputStyle, has_answered};
use super::trials::{Trial, Trials};
use crate::mistakes::examples::examples;
use crate::mistakes::shifting::skip_turns;
use crate::mistakes::situation::Field;
use crate::mistakes::{Form, MistakeId, Mistakes, Scope, Situation, suite};

/// The fresh games on which a suspect must give the wrong answer that it predicts.
const CONFIRMATIONS: usize = 8;
/// The random games searched for those.
const SEARCHED: usize = 400;
/// With more suspects than this, the evidence does not point anywhere.
const MOST_SUSPECTS: usize = 4;
/// The last turn of an ending that counts as early.
const EARLY: u64 = 40;
const MOST_SKIPPED_TURNS: u64 = 100;
/// The commonest mistakes of all, which often come with one in a branch.
const LIMIT_SLIPS: [MistakeId; 2] = [MistakeId::PlaysTurn1001, MistakeId::MissesTurn1000];

/// Each run that came to its end, with the number that it means.
pub(super) type Evidence<'a> = Vec<(&'a Trial, Option<i64>)>;

/// What the known mistakes make of a program's wrong answers.
#[derive(Clone, Debug)]
pub(super) enum Diagnosis {
    /// Each of these gives them all.
    Named(Vec<Mistakes>),
    NothingFits,
    TooManySuspects(usize),
    OutOfTime,
}

/// Wrong answers come first and short games before long ones, so that a suspect is soon refuted.
pub(super) fn evidence<'a>(trials: &'a Trials, style: &OutputStyle) -> Evidence<'a> {
    let answered = trials.all().iter().filter(|trial| has_answered(trial));
    let mut evidence: Evidence = answered.map(|trial| (trial, style.answer(trial))).collect();
    evidence
        .sort_by_key(|(trial, answer)| (*answer == Some(trial.expected.number()), trial.size().2));
    evidence
}

/// Puts the suspects to the test until that calls for no new game. A wrong name is worse than none.
pub(super) async fn diagnose(trials: &mut Trials, style: &OutputStyle) -> Diagnosis {
    loop {
        let suspects = suspects(&evidence(trials, style), trials.rules);
        if suspects.is_empty() {
            return Diagnosis::NothingFits;
        }
        if trials.is_out_of_time() {
            return unconfirmed(suspects);
        }
        let tested = &suspects[..suspects.len().min(2 * MOST_SUSPECTS)];
        let games: Vec<_> = tested
            .iter()
            .flat_map(|suspect| telling_games(suspect, tested, trials.rules))
            .collect();
        if !games.iter().any(|game| trials.is_new(game)) {
            let is_clear = suspects.len() <= MOST_SUSPECTS;
            return if is_clear {
                Diagnosis::Named(suspects)
            } else {
                Diagnosis::TooManySuspects(suspects.len())
            };
        }
        trials.ask(games).await;
    }
}

/// An answer of 1001 to a game that ends then speaks for itself. All else needs its fresh games.
fn unconfirmed(suspects: Vec<Mistakes>) -> Diagnosis {
    match &suspects[..] {
        [only] if only.ids() == [MistakeId::PlaysTurn1001] => Diagnosis::Named(suspects),
        _ => Diagnosis::OutOfTime,
    }
}

/// The simplest explanations that give all the evidence.
fn suspects(evidence: &Evidence, rules: Rules) -> Vec<Mistakes> {
    let forms = Form::everywhere(rules);
    let singles = || fitting(forms.iter().map(|&form| vec![form]), evidence, rules);
    let pairs = || {
        let pairs = forms.iter().enumerate().flat_map(|(index, &first)| {
            let others = forms[index..].iter().filter(move |second| second.id() != first.id());
            others.map(move |&second| vec![first, second])
        });
        fitting(pairs, evidence, rules)
    };
    let with_a_limit = |other: Option<Form>| {
        let limit = limit::mistake(&limit::fitting(other, evidence, rules)?);
        Some(other.into_iter().chain([limit]).collect::<Vec<_>>())
    };
    let limit_alone = || with_a_limit(None).map(Mistakes).into_iter().collect();
    let limit_and_single = || {
        let others = forms.iter().filter(|form| !LIMIT_SLIPS.contains(&form.id()));
        fitting(others.filter_map(|&form| with_a_limit(Some(form))), evidence, rules)
    };
    let in_one_branch =
        || confined(&branches_and_directions(), evidence, rules).into_iter().collect();

    let by_simplicity: [&dyn Fn() -> Vec<Mistakes>; 5] =
        [&singles, &limit_alone, &pairs, &limit_and_single, &in_one_branch];
    by_simplicity.into_iter().map(|find| find()).find(|found| !found.is_empty()).unwrap_or_default()
}

/// Of the sets that differ only in their forms, the first is kept.
fn fitting(
    sets: impl Iterator<Item = Vec<Form>>,
    evidence: &Evidence,
    rules: Rules,
) -> Vec<Mistakes> {
    let mut fitting: Vec<Mistakes> = Vec::new();
    for set in sets.map(Mistakes) {
        if fitting.iter().all(|other| other.ids() != set.ids()) && fits(&set, evidence, rules) {
            fitting.push(set);
        }
    }
    fitting
}

fn fits(mistakes: &Mistakes, evidence: &Evidence, rules: Rules) -> bool {
    evidence
        .iter()
        .all(|(trial, answer)| *answer == Some(mistakes.answer(&trial.setup, rules).number()))
}

/// The first of these situations in which one mistake gives all the evidence, alone or with a slip
/// in the limit.
pub(super) fn confined(
    situations: &[Situation],
    evidence: &Evidence,
    rules: Rules,
) -> Option<Mistakes> {
    // Early endings refute nearly all of the thousands of faults, and are quick to play.
    let if_early =
        |answer: i64| u64::try_from(answer).ok().filter(|&turn| turn <= EARLY).map(Answer::on_turn);
    let early: Vec<_> =
        evidence.iter().filter_map(|&(trial, answer)| Some((trial, if_early(answer?)?))).collect();
    early.iter().find(|(trial, answer)| *answer != trial.expected)?;
    let fits_early = |fault: &Form| {
        early.iter().all(|&(trial, answer)| match fault.situation.is_among(trial.moves()) {
            true => Mistakes::only(*fault).play(&trial.setup, rules).answer(EARLY) == answer,
            false => trial.expected == answer,
        })
    };
    let forms = Form::in_a_branch(rules);
    let faults = situations
        .iter()
        .flat_map(|&situation| forms.iter().map(move |form| form.only_in(situation)));
    let faults: Vec<_> = faults.filter(fits_early).collect();

    let slips = [None].into_iter().chain(LIMIT_SLIPS.map(|id| Some(Form::from(id))));
    let mut sets =
        slips.flat_map(|slip| faults.iter().map(move |&fault| slip.into_iter().chain([fault])));
    sets.find_map(|set| Some(Mistakes(set.collect())).filter(|set| fits(set, evidence, rules)))
}

/// Those that hold for the most directions first, and among them the fewest branches.
fn branches_and_directions() -> Vec<Situation> {
    let all_values = || (1..=Field::Ahead.any()).rev();
    let with_then = |ahead| {
        all_values()
            .map(move |then| Situation::ANY.with(Field::Ahead, ahead).with(Field::Then, then))
    };
    let possible =
        all_values().flat_map(with_then).filter(|branches| branches.moves().next().is_some());
    let mut branches: Vec<_> = possible.map(Situation::simplified).collect();
    branches.sort_by_cached_key(|&branches| (branches.moves().count(), branches));
    branches.dedup();

    let with_facing =
        |facing| branches.iter().map(move |branches| branches.with(Field::Facing, facing));
    let mut situations: Vec<_> =
        all_values().flat_map(with_facing).filter(|&it| it != Situation::ANY).collect();
    situations.sort_by_key(|situation| situation.get(Field::Facing).count_zeros());
    situations
}

/// Games that a program with these mistakes answers in a way of its own.
///
/// They refute a bug that only looks like the suspect on the suite. The probes among them show
/// whether a slip in the turn limit hides behind it.
fn telling_games(suspect: &Mistakes, rivals: &[Mistakes], rules: Rules) -> Vec<Setup> {
    let differs =
        |other: &Mistakes, game: &Setup| suspect.answer(game, rules) != other.answer(game, rules);
    let right = Mistakes(Vec::new());
    if let Some(fault) = suspect.confined() {
        let examples =
            examples(rules).iter().filter(|example| fault.situation.contains(example.target));
        let games = examples.map(|example| example.setup.clone());
        return games.filter(|game| differs(&right, game)).take(2 * CONFIRMATIONS).collect();
    }
    let random = || Shape::ANY.games(0).take(SEARCHED);
    let mut games: Vec<_> = suspect.0.iter().flat_map(|&form| suite::probes(rules, form)).collect();
    if suspect.ids().contains(&MistakeId::MissesTurn1000) {
        // A far lower limit misses the probes too, so some must end just in time.
        let book = suspect.rulebook(rules);
        let shortened =
            |probe| (1..=MOST_SKIPPED_TURNS).find_map(|turns| skip_turns(probe, turns, &book));
        games.extend(games.clone().iter().filter_map(shortened));
    }
    games.extend(
        suspect
            .0
            .iter()
            .filter_map(|form| form.turns)
            .flat_map(|turns| limit::games_around(turns, rules)),
    );
    if suspect.0.iter().any(|form| form.mistake.scope != Scope::Limit) {
        games.extend(random().filter(|game| differs(&right, game)).take(CONFIRMATIONS));
    }
    for rival in rivals.iter().filter(|rival| rival.ids() != suspect.ids()) {
        games.extend(random().find(|game| differs(rival, game)));
    }
    games
}
