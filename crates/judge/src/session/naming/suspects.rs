//! Finds the sets of known mistakes that give all of a program's answers, by playing its games with
//! each.

use newgame_core::{Answer, MAX_PIECES, MAX_SIZE};
use newgame_mistakes::situation::{BLUE, FIRST, Field, LAST, RED, WHITE, YES};
use newgame_mistakes::{Form, MistakeId, Mistakes, Situation};

use super::evidence::Evidence;
use super::limit;

/// The commonest mistakes of all, which programs often have beside another.
const OFF_BY_ONE_TURN: [MistakeId; 2] = [MistakeId::PlaysTurn1001, MistakeId::MissesTurn1000];
/// Thousands of confined mistakes are first sifted on the games that end by this turn. A
/// higher number would let fewer through, but make each game slower to play.
const EARLY: u64 = 40;

/// The suspects of the simplest kind that has any.
pub(super) fn simplest(evidence: &Evidence<'_>) -> Vec<Mistakes> {
    let forms = Form::everywhere(evidence.rules);
    let one_mistake = || fitting(forms.iter().map(|&form| vec![form]), evidence);
    let a_limit = || limit::mistake(None, evidence).map(Mistakes::only).into_iter().collect();
    let two_mistakes = || {
        let pairs = forms.iter().enumerate().flat_map(|(index, &first)| {
            let goes_with = move |it: &&Form| it.id() != first.id() && !it.clashes_with(first);
            let others = forms[index..].iter().filter(goes_with);
            others.map(move |&second| vec![first, second])
        });
        fitting(pairs, evidence)
    };
    let a_mistake_and_a_limit = || {
        let others = forms.iter().filter(|form| !OFF_BY_ONE_TURN.contains(&form.id()));
        let sets = others.filter_map(|&it| Some(vec![it, limit::mistake(Some(it), evidence)?]));
        fitting(sets, evidence)
    };
    let in_some_branches = || {
        confined(&[branches_and_directions(), settings()].concat(), evidence).into_iter().collect()
    };

    let kinds: [&dyn Fn() -> Vec<Mistakes>; 5] =
        [&one_mistake, &a_limit, &two_mistakes, &a_mistake_and_a_limit, &in_some_branches];
    kinds.into_iter().map(|find| find()).find(|found| !found.is_empty()).unwrap_or_default()
}

/// The sets that fit the evidence. Where several differ only in their forms, the first stands for
/// all.
fn fitting(sets: impl Iterator<Item = Vec<Form>>, evidence: &Evidence<'_>) -> Vec<Mistakes> {
    let mut fitting: Vec<Mistakes> = Vec::new();
    for set in sets.map(Mistakes) {
        if fitting.iter().all(|other| other.ids() != set.ids()) && evidence.fits(&set) {
            fitting.push(set);
        }
    }
    fitting
}

/// The first mistake that fits the evidence when it is confined to one of these situations. If none
/// does so alone, each is tried again with a turn limit that is off by one.
pub(super) fn confined(situations: &[Situation], evidence: &Evidence<'_>) -> Option<Mistakes> {
    let if_early = |answer: i64| {
        u64::try_from(answer)
            .ok()
            .filter(|&turn| turn <= EARLY)
            .map_or(Answer::NO_END, Answer::on_turn)
    };
    let answers = evidence.answers.iter();
    let early =
        answers.filter_map(|&(it, got)| Some((it, if_early(it.expected.number()), if_early(got?))));
    let mut early: Vec<_> =
        early.filter(|&(_, right, got)| [right, got] != [Answer::NO_END; 2]).collect();
    if early.iter().all(|(_, right, got)| got == right) {
        return None;
    }
    // The games that the program ends soonest are the quickest to refute a mistake.
    early.sort_by_key(|&(_, right, got)| (got == right, got.turn().unwrap_or(u64::MAX)));
    let wrong = || early.iter().take_while(|(_, right, got)| got != right);
    let possible =
        situations.iter().filter(|it| wrong().all(|(trial, ..)| it.is_among(trial.moves())));
    let fits_early = |&form: &Form| {
        early.iter().all(|&(trial, right, got)| match form.situation.is_among(trial.moves()) {
            true => {
                Mistakes::only(form)
                    .play(&trial.setup, evidence.rules)
                    .answer(got.turn().unwrap_or(EARLY))
                    == got
            }
            false => right == got,
        })
    };
    let forms = Form::in_a_branch(evidence.rules);
    let in_each = possible.flat_map(|&it| forms.iter().map(move |form| form.only_in(it)));
    let mut sifted = Vec::new();
    let alone = in_each.filter(fits_early).inspect(|&form| sifted.push(form));
    alone.map(Mistakes::only).find(|set| evidence.fits(set)).or_else(|| {
        let with_each =
            |limit: MistakeId| sifted.iter().map(move |&form| Mistakes(vec![limit.into(), form]));
        OFF_BY_ONE_TURN.into_iter().flat_map(with_each).find(|set| evidence.fits(set))
    })
}

/// Every situation that depends on nothing but the branch and the direction, the likeliest first. A
/// bug usually holds in all directions, and lies in few branches.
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

/// The settings that programs single out, by a bound that is off by one or an array that is too
/// short.
fn settings() -> Vec<Situation> {
    use Field::*;
    let mut conditions = vec![
        (Piece, 1),
        (LastPiece, YES),
        (Piece, 1 << (MAX_PIECES - 1)),
        (Size, 1 << (MAX_SIZE - 1)),
    ];
    conditions.extend([WHITE, RED, BLUE].map(|colour| (Under, colour)));
    conditions.extend(
        [ToRow, ToColumn, FromRow, FromColumn].into_iter().flat_map(|it| [(it, FIRST), (it, LAST)]),
    );
    let corner = |line| Situation::ANY.with(ToRow, line).with(ToColumn, line);
    let single = conditions.into_iter().map(|(field, values)| Situation::ANY.with(field, values));
    single.chain([FIRST, LAST].map(corner)).collect()
}
