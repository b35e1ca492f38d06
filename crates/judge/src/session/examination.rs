//! From a first failure to the report: a small game for each way of failing, and its cause.

use newgame_core::Setup;

use super::cause::Inquiry;
use super::symptom::{OutputStyle, Symptom};
use super::trials::{Trial, Trials, is_endless};
use super::whole_program;
use crate::Verdict;
use crate::mistakes::{MistakeId, Mistakes};
use crate::report::{Counterexample, Note, Report};

pub(super) async fn explain(
    trials: &mut Trials,
    first: Trial,
    mut suite: Vec<Setup>,
    report: &mut Report,
) {
    if whole_program::reads_a_count(trials, &suite).await {
        return name_alone(report, &first, MistakeId::ReadsTestCount, None);
    }
    // Games that may hang a program come last, so that the others are answered in time.
    suite.sort_by_cached_key(|game| is_endless(game, trials.rules));
    trials.ask(suite).await;
    if let Some(id) = whole_program::constant_output(trials.all())
        .filter(|_| first.verdict == Verdict::WrongAnswer)
    {
        return name_alone(report, &first, id, None);
    }
    let style = OutputStyle::of(trials.all());
    if let Some(note) = whole_program::variation(trials, &style, &first).await {
        return name_alone(report, &first, MistakeId::VariesBetweenRuns, Some(note));
    }

    let mut inquiry = Inquiry::new(trials, style);
    let (mut failures, mut shown) = (Vec::new(), Vec::new());
    // Looking into one way may bring up another.
    while let Some(way) = inquiry.ways(&first).into_iter().find(|way| !shown.contains(way)) {
        shown.push(way);
        let verdict = failures.is_empty().then_some(first.verdict);
        let failure = inquiry.simplest(way, verdict).await;
        if way == Symptom::WrongAnswer
            && failure.setup != first.setup
            && let Some(note) =
                whole_program::variation(inquiry.trials, &inquiry.style, &failure).await
        {
            report.verdict = failure.verdict;
            return name_alone(report, &failure, MistakeId::VariesBetweenRuns, Some(note));
        }
        failures.push(inquiry.counterexample(way, failure).await);
    }
    report.diagnosis = inquiry.mistakes_everywhere(&failures);
    report.counterexample = Some(failures.remove(0));
    report.also = failures;
}

fn name_alone(report: &mut Report, failure: &Trial, id: MistakeId, note: Option<Note>) {
    let mistakes = Mistakes::only(id);
    let mut counterexample = Counterexample::new(failure);
    (counterexample.suspects, counterexample.note) = (vec![mistakes.clone()], note);
    (report.counterexample, report.diagnosis) = (Some(counterexample), vec![mistakes]);
}
