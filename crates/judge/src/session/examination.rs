//! The steps of a judging, in order: test the program, check it, and explain how it fails.

use newgame_cases::{Dice, Shape, Workload};
use newgame_core::Setup;
use newgame_mistakes::suite::suite;
use newgame_mistakes::{Form, MistakeId, Mistakes};

use super::checking::check;
use super::shrink::shrink;
use super::symptom::{OutputStyle, Symptom};
use super::trial::{Trial, is_endless};
use super::trials::Trials;
use super::{leads, naming, watching, whole_program};
use crate::report::Note;
use crate::{Counterexample, Options, Report, Source, Verdict};

/// The whole judging. It runs the suite and then the random games, and explains the first failure.
pub(super) async fn examine(mut trials: Trials, options: Options) -> Report {
    let Options { rules, random, seed, has_checked_build, watched, .. } = options;
    let suite: Vec<_> = suite(rules).into_iter().map(|game| game.setup).collect();
    let games = suite.clone().into_iter().chain(random_games(seed).take(random));
    let failure = trials.test(games, suite.len().saturating_add(random)).await;

    let mut report = Report::new(rules);
    report.games = trials.all().len();
    for trial in trials.all() {
        report.slowest = report.slowest.max(trial.run.time);
        report.peak_memory = report.peak_memory.max(trial.run.peak_memory);
    }
    if let Some(first) = &failure {
        report.verdict = first.verdict;
        if !has_checked_build {
            trials.announce(&report, first);
        }
        if whole_program::reads_a_count(&mut trials, &suite).await {
            name_alone(&mut report, first, MistakeId::ReadsTestCount, None);
            return report;
        }
        // The rest of the suite is evidence. Games that may hang a program come last, so that the
        // others are answered before the time runs out.
        let mut rest = suite.clone();
        rest.sort_by_cached_key(|game| is_endless(game, rules));
        trials.ask(rest).await;
    }
    if has_checked_build
        && let Some((number, mut shown)) = check(&mut trials, &suite, failure.as_ref()).await
    {
        if let Some(source) = &watched {
            watching::add(&mut trials, source, &mut shown).await;
        }
        return with_undefined_behaviour(report, &trials, failure.as_ref(), number, shown);
    }
    if let Some(first) = failure {
        trials.announce(&report, &first);
        explain(&mut trials, first, watched.as_ref(), &mut report).await;
        report.was_cut_short = trials.is_out_of_time();
    }
    report
}

/// The report on a program whose checks have failed on game `number`. It has no diagnosis, except
/// that a misprint still leads: that is plain to see, whatever else the program does.
fn with_undefined_behaviour(
    mut report: Report,
    trials: &Trials,
    first: Option<&Trial>,
    number: usize,
    shown: Counterexample,
) -> Report {
    if let Some(first) = first
        && let Some(Symptom::Misprint(id)) = OutputStyle::of(trials.all()).symptom(first)
    {
        name_alone(&mut report, first, id, None);
        return Report { also: vec![shown], ..report };
    }
    Report { verdict: shown.verdict, games: number, counterexample: Some(shown), ..report }
}

/// Games of four shapes in turn, so that small, crowded, walled and large boards all come up.
fn random_games(seed: u64) -> impl Iterator<Item = Setup> {
    let shapes = [Shape::ANY, Workload::DENSE.shape, Workload::MIXED.shape, Workload::OPEN.shape];
    let mut dice = Dice::new(seed);
    shapes.into_iter().cycle().map(move |shape| shape.game(&mut dice))
}

/// Adds a counterexample to the report for each symptom of a program that has failed `first`.
async fn explain(trials: &mut Trials, first: Trial, watched: Option<&Source>, report: &mut Report) {
    if first.verdict == Verdict::WrongAnswer
        && let Some(id) = whole_program::constant_output(trials.all())
    {
        return name_alone(report, &first, id, None);
    }
    let style = &OutputStyle::of(trials.all());
    if let Some(note) = whole_program::variation(trials, style, &first).await {
        return name_alone(report, &first, MistakeId::VariesBetweenRuns, Some(note));
    }

    let (mut shown, mut symptoms) = (Vec::new(), Vec::new());
    // The games that are run for one symptom may bring up another, so the next is looked for afresh.
    while let Some(symptom) = style.next_symptom(trials.all(), &first, &symptoms) {
        let failure =
            smallest_with(symptom, trials, style, shown.is_empty().then_some(first.verdict)).await;
        if symptom == Symptom::WrongAnswer
            && failure.setup != first.setup
            && let Some(note) = whole_program::variation(trials, style, &failure).await
        {
            report.verdict = failure.verdict;
            return name_alone(report, &failure, MistakeId::VariesBetweenRuns, Some(note));
        }
        shown.push(match symptom {
            Symptom::WrongAnswer if !trials.tell_nothing() => {
                naming::name(trials, style, &failure).await
            }
            _ => unexplained(symptom, &failure),
        });
        symptoms.push(symptom);
    }
    let is_of_the_play = |it: &&mut Counterexample| !it.is_a_misprint();
    if let Some((source, failure)) = watched.zip(shown.iter_mut().find(is_of_the_play)) {
        watching::add(trials, source, failure).await;
    }
    if shown.iter().all(|it| it.departure.is_none() && it.lines.is_empty()) {
        leads::add(trials, style, &mut shown).await;
    }
    while let Some(symptom) = style.next_symptom(trials.all(), &first, &symptoms) {
        shown.push(unexplained(symptom, &smallest_with(symptom, trials, style, None).await));
        symptoms.push(symptom);
    }
    unhurry(&mut shown, trials).await;
    leads::tie(trials, &mut shown);
    report.diagnosis = diagnosis(trials.all(), style, &shown);
    for Counterexample { suspects, setup, .. } in &mut shown {
        if let Some(likeliest) = suspects.first_mut() {
            *likeliest = likeliest.clone().earliest_first(setup, trials.rules);
        }
    }
    report.counterexample = Some(shown.remove(0));
    report.also = shown;
}

/// The smallest game with this symptom, shrunk. The report's first must have the report's `verdict`.
async fn smallest_with(
    symptom: Symptom,
    trials: &mut Trials,
    style: &OutputStyle,
    verdict: Option<Verdict>,
) -> Trial {
    let has_it = |trial: &Trial| {
        style.symptom(trial) == Some(symptom) && verdict.is_none_or(|it| trial.may_have(it))
    };
    let smallest = trials.all().iter().filter(|it| has_it(it)).min_by_key(|it| it.size());
    shrink(trials, smallest.expect("each symptom comes from a trial").clone(), has_it).await
}

/// The counterexample, with only what the symptom itself tells.
fn unexplained(symptom: Symptom, failure: &Trial) -> Counterexample {
    let bare = failure.counterexample();
    match symptom {
        Symptom::Misprint(id) => Counterexample { suspects: vec![Mistakes::only(id)], ..bare },
        Symptom::Stall if is_endless(&failure.setup, failure.rules) => {
            Counterexample { note: Some(Note::Endless), ..bare }
        }
        _ => bare,
    }
}

/// Shows each hurried stall as it goes under the real limits.
///
/// If one then goes otherwise than the program's first stall, that first one is shown in its place.
/// The places are then dropped too, since they rest on hurried stalls.
async fn unhurry(shown: &mut Vec<Counterexample>, trials: &Trials) {
    let Some(first) = trials.all().iter().find(|it| it.has_stalled()) else { return };
    for index in 0..shown.len() {
        let failure = &mut shown[index];
        if !trials.get(&failure.setup).is_some_and(|trial| trial.was_hurried) {
            continue;
        }
        let Trial { run, verdict, .. } = trials.run_unhurried(&failure.setup).await;
        if verdict == first.verdict || index > 0 && verdict.is_a_stall() {
            (failure.output, failure.errors) = (run.output, run.errors);
            (failure.end, failure.verdict) = (run.end, verdict);
            continue;
        }
        *failure = Counterexample { is_left_over: failure.is_left_over, ..first.counterexample() };
        shown.retain(|it| !it.is_left_over);
        for unnamed in shown.iter_mut().filter(|it| it.suspects.is_empty()) {
            unnamed.place = None;
        }
        return;
    }
}

/// Ends the report with a mistake that makes all the program's answers worthless.
fn name_alone(report: &mut Report, failure: &Trial, id: MistakeId, note: Option<Note>) {
    report.diagnosis = vec![Mistakes::only(id)];
    let suspects = report.diagnosis.clone();
    report.counterexample = Some(Counterexample { suspects, note, ..failure.counterexample() });
}

/// The value of [`Report::diagnosis`]: each suspect for the wrong answers, joined with every
/// misprint that any run has shown.
fn diagnosis(trials: &[Trial], style: &OutputStyle, failures: &[Counterexample]) -> Vec<Mistakes> {
    let mut misprints: Vec<_> = trials.iter().flat_map(|trial| style.misprints(trial)).collect();
    misprints.sort_unstable();
    misprints.dedup();
    let with_misprints = |mut forms: Vec<Form>| {
        forms.extend(misprints.iter().copied().map(Form::from));
        forms.sort_by_key(|form| form.id());
        (!forms.is_empty()).then_some(Mistakes(forms))
    };
    let suspects = failures.iter().flat_map(|failure| &failure.suspects);
    let for_wrong_answers = suspects.filter(|suspect| !misprints.contains(&suspect.ids()[0]));
    let mut sets: Vec<_> = for_wrong_answers.map(|suspect| suspect.unconfined().0).collect();
    if sets.is_empty() {
        sets.push(Vec::new());
    }
    sets.into_iter().filter_map(with_misprints).collect()
}
