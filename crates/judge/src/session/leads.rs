//! Leaves a lead for the failures that no known mistake explains: a place, or else what is known.
//!
//! One bug often gives wrong answers, crashes and hangs alike, so they are all placed together.

use newgame_mistakes::Situation;
use newgame_mistakes::examples::is_short;
use newgame_mistakes::play::longest_quiet;

use super::placing::Placement;
use super::shrink::shrink;
use super::symptom::{OutputStyle, Symptom, SymptomTest};
use super::tally::tally;
use super::trial::Trial;
use super::trials::Trials;
use super::{naming, placing};
use crate::report::Note;
use crate::{Counterexample, Verdict};

/// Adds the lead to the first of the counterexamples that needs one. Further places each bring a
/// game.
pub(super) async fn add(trials: &mut Trials, style: &OutputStyle, shown: &mut Vec<Counterexample>) {
    let Some(index) = shown.iter().position(needs_a_lead) else { return };
    let symptom = |failure: &Counterexample| style.symptom(trials.get(&failure.setup)?);
    let are_answers_named =
        shown.iter().any(|it| !needs_a_lead(it) && symptom(it) == Some(Symptom::WrongAnswer));
    let test = style.test_for(match are_answers_named {
        true => &[Symptom::Crash, Symptom::Stall],
        false => &[Symptom::Crash, Symptom::Stall, Symptom::WrongAnswer],
    });
    let failure = &trials.get(&shown[index].setup).expect("it comes from a trial").clone();

    let placed = match placing::place(trials, test).await {
        Some(placement) => placed(trials, test, placement, failure).await,
        None => Vec::new(),
    };
    if placed.is_empty() {
        let why = if trials.must_stop() { Note::TooFewAnswers } else { Note::NothingFits };
        let may_give_up = style.answer(failure) == Some(-1) && !trials.must_stop();
        let gives_up = gives_up(trials.all(), failure).filter(|_| may_give_up);
        shown[index].note = gives_up.or((failure.verdict == Verdict::WrongAnswer).then_some(why));
    } else {
        shown.splice(index..=index, placed);
    }
}

/// A program that passes every short game, and longer ones than it fails, may have a test for
/// giving up.
fn gives_up(trials: &[Trial], failure: &Trial) -> Option<Note> {
    let passes = |trial: &&Trial| trial.verdict == Verdict::Accepted;
    let latest = trials.iter().filter(passes).filter_map(|trial| trial.expected.turn()).max()?;
    let passes_short_games = trials.iter().all(|it| passes(&it) || !is_short(&it.setup, it.rules));
    (passes_short_games && latest > failure.expected.turn()?)
        .then(|| Note::GivesUp { latest, quiet: longest_quiet(&failure.setup, failure.rules) })
}

fn needs_a_lead(failure: &Counterexample) -> bool {
    failure.suspects.is_empty() && failure.note.is_none()
}

/// Ties each later counterexample that has no lead to a place that an earlier one gives.
pub(super) fn tie(trials: &Trials, shown: &mut [Counterexample]) {
    let mut places: Vec<Situation> = Vec::new();
    for failure in shown.iter_mut().filter(|it| needs_a_lead(it)) {
        let moves = trials.get(&failure.setup).map_or(&[][..], Trial::moves);
        match &failure.place {
            Some(place) => places.push(place.situation),
            None => {
                failure.note =
                    places.iter().any(|it| it.is_among(moves)).then_some(Note::HasSuchAMove)
            }
        }
    }
}

/// A counterexample for each place. The first has the same symptom and verdict as `failure`, and
/// each later one has no move in an earlier place. A failure that is in no place comes last.
async fn placed(
    trials: &mut Trials,
    test: SymptomTest<'_>,
    placement: Placement,
    failure: &Trial,
) -> Vec<Counterexample> {
    let Placement { mut places, sure } = placement;
    let is_alike = |trial: &Trial| {
        test.style.symptom(trial) == test.style.symptom(failure) && trial.may_have(failure.verdict)
    };
    let is_shown_alone = |place: &Situation| {
        trials.all().iter().any(|it| is_alike(it) && places.is_only(*place, it.moves()))
    };
    let Some(first) = places.0[..sure].iter().position(is_shown_alone) else { return Vec::new() };
    places.0.swap(0, first);

    let mut shown = Vec::new();
    for (index, &place) in places.0.iter().enumerate() {
        let shows_it = |it: &Trial| {
            test.fails(it) == Some(true)
                && places.is_only(place, it.moves())
                && (index > 0 || is_alike(it))
        };
        let Some(clearest) = clearest_game(trials, place, shows_it).await else {
            return Vec::new();
        };
        if places.0.len() == 1
            && clearest.verdict == Verdict::WrongAnswer
            && let Some(named) = naming::name_in(place, trials, test.style, &clearest).await
        {
            return vec![named];
        }
        shown.push(Counterexample { is_left_over: index > 0, ..clearest.counterexample() });
    }

    let mut results = test.results(trials.all());
    for (index, &place) in places.0.iter().enumerate() {
        shown[index].place = (index < sure).then(|| tally(place, None, &results));
        results.retain(|(trial, _)| !place.is_among(trial.moves()));
    }
    match results.into_iter().filter(|(_, fails)| *fails).min_by_key(|(trial, _)| trial.size()) {
        None => shown,
        Some((trial, _)) if placing::is_at_the_limit(trial) => {
            shown.push(Counterexample { is_left_over: true, ..trial.counterexample() });
            shown
        }
        // The games that were run after the places were confirmed have refuted them.
        Some(_) => Vec::new(),
    }
}

/// The failing game with the fewest moves in the place, shrunk. With just one such move, the game
/// points at the very spot.
async fn clearest_game(
    trials: &mut Trials,
    place: Situation,
    shows_it: impl Fn(&Trial) -> bool,
) -> Option<Trial> {
    let showing = trials.all().iter().filter(|it| shows_it(it));
    let clearest = showing.min_by_key(|it| (it.count_of(place), it.size()))?.clone();
    let most = clearest.count_of(place);
    Some(shrink(trials, clearest, |trial| shows_it(trial) && trial.count_of(place) <= most).await)
}
