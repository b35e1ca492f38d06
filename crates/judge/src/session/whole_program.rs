//! Looks for the mistakes that spoil every answer, such as ignoring the input.
//!
//! They are looked for before any cause is. A program with one of them is told just that, as
//! nothing can be learnt from its answers.

use newgame_core::Setup;
use newgame_mistakes::MistakeId;

use super::symptom::OutputStyle;
use super::trial::Trial;
use super::trials::Trials;
use crate::Stage;
use crate::printed::trimmed;
use crate::report::Note;

/// How many games are given with a line `1` before them, for a program that expects a count of
/// tests.
const COUNTED_GAMES: usize = 3;
/// How many of those it must answer rightly in a row. One could be luck, and with three, another bug
/// would more often hide this one.
const RIGHT_AFTER_A_COUNT: usize = 2;
/// How often a failing game is run again. More would catch rarer chance, and delay every report.
const REPEATS: usize = 5;

/// Whether the program failed its very first game, but answers games that come after a line `1`.
pub(super) async fn reads_a_count(trials: &mut Trials, suite: &[Setup]) -> bool {
    let is_right =
        |trial: &Trial| trial.has_answered() && trial.printed.last == Some(trial.expected.number());
    if !matches!(trials.all(), [only] if !is_right(only)) {
        return false;
    }
    trials.begin(Stage::Diagnosing, COUNTED_GAMES);
    let games = suite.iter().take(COUNTED_GAMES).cloned().collect();
    let counted = trials.run(games, "1\n", |trial| !is_right(trial)).await;
    counted.iter().filter(|trial| is_right(trial)).count() >= RIGHT_AFTER_A_COUNT
}

/// The program's mistake, if it prints the same for games that have different answers.
///
/// A program that reads its game and never sees an ending does that too, and is not said to ignore
/// its input. Where the driver cannot tell what was read, a constant -1 is taken to be that.
pub(super) fn constant_output(trials: &[Trial]) -> Option<MistakeId> {
    let answered: Vec<_> = trials.iter().filter(|trial| trial.has_answered()).collect();
    let (first, others) = answered.split_first()?;
    let is_constant = others.iter().all(|other| other.run.output == first.run.output)
        && others.iter().any(|other| other.expected != first.expected);
    let id = match trimmed(&first.run.output) {
        "" if first.run.wrote_a_file => MistakeId::WritesToFile,
        "" => MistakeId::PrintsNothing,
        output if first.run.has_read_input.unwrap_or(output == "-1") => return None,
        _ => MistakeId::IgnoresInput,
    };
    is_constant.then_some(id)
}

/// Runs a failing game a few times more. Returns a note for the report if any run goes differently.
pub(super) async fn variation(
    trials: &mut Trials,
    style: &OutputStyle,
    failure: &Trial,
) -> Option<Note> {
    if failure.has_stalled() || trials.must_stop() {
        return None;
    }
    trials.begin(Stage::Diagnosing, REPEATS);
    let mut repeats =
        trials.run(vec![failure.setup.clone(); REPEATS], "", Trial::has_stalled).await;
    // A busy machine can stall any program, so a stall is no sign of chance in this one.
    repeats.retain(|trial| !trial.has_stalled());
    let result = |trial: &Trial| (style.answer(trial), style.symptom(trial));
    let others = repeats.iter().filter(|&trial| result(trial) != result(failure)).count();
    (others > 0).then_some(Note::Varies { others, repeats: repeats.len() })
}
