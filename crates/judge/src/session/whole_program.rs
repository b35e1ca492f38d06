//! Mistakes that leave no answer to be trusted, so that nothing else can be said of the program.

use newgame_core::Setup;

use super::symptom::{OutputStyle, has_answered};
use super::trials::{Trial, Trials};
use crate::Stage;
use crate::mistakes::MistakeId;
use crate::output::printed::trimmed;
use crate::report::Note;

/// How often a failing game is run again.
const REPEATS: usize = 5;

/// Whether the program, which failed its very first game, answers games that come after a `1`.
pub(super) async fn reads_a_count(trials: &Trials, suite: &[Setup]) -> bool {
    let is_right =
        |trial: &Trial| has_answered(trial) && trial.printed.last == Some(trial.expected.number());
    if !matches!(trials.all(), [only] if !is_right(only)) {
        return false;
    }
    trials.begin(Stage::Diagnosing, 3);
    let counted =
        trials.run(suite.iter().take(3).cloned().collect(), "1\n", |trial| !is_right(trial)).await;
    counted.iter().filter(|trial| is_right(trial)).count() >= 2
}

/// The id of the mistake, if the program prints the same for every game.
pub(super) fn constant_output(trials: &[Trial]) -> Option<MistakeId> {
    let answered: Vec<_> = trials.iter().filter(|trial| has_answered(trial)).collect();
    let (first, others) = answered.split_first()?;
    let is_constant = others.iter().all(|other| other.run.output == first.run.output)
        && others.iter().any(|other| other.expected != first.expected);
    is_constant.then_some(match trimmed(&first.run.output) {
        "" if first.run.wrote_a_file => MistakeId::WritesToFile,
        "" => MistakeId::PrintsNothing,
        _ => MistakeId::IgnoresInput,
    })
}

/// Runs a failing game again. There is a note if the result varies.
pub(super) async fn variation(
    trials: &Trials,
    style: &OutputStyle,
    failure: &Trial,
) -> Option<Note> {
    if failure.has_stalled() || trials.is_out_of_time() {
        return None;
    }
    trials.begin(Stage::Diagnosing, REPEATS);
    let mut repeats =
        trials.run(vec![failure.setup.clone(); REPEATS], "", Trial::has_stalled).await;
    // A busy machine can stall any program.
    repeats.retain(|trial| !trial.has_stalled());
    let result = |trial: &Trial| (style.answer(trial), style.way(trial));
    let others = repeats.iter().filter(|&trial| result(trial) != result(failure)).count();
    (others > 0).then_some(Note::Varies { others, repeats: repeats.len() })
}
