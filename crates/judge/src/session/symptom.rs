//! Sorts failed runs by their symptom: a wrong answer, a misprint, or no answer at all.
//!
//! A program that prints `turn 3` and then `7` means 7. Its extra output is reported as a misprint,
//! and its logic is diagnosed from the 7.

use newgame_core::Answer;
use newgame_mistakes::MistakeId;
use newgame_runner::End;

use super::trial::{Trial, is_endless};
use crate::printed::{Spelling, trimmed};

/// How a run fails. Each symptom that a program has gets a counterexample of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    /// The answer that the program means is wrong.
    WrongAnswer,
    /// The program means the right answer, but gives it with this mistake.
    Misprint(MistakeId),
    Crash,
    /// The program hits the limit on time, memory or output.
    Stall,
}

/// How one program prints its answers, as learnt from its runs on the suite.
pub(super) struct OutputStyle {
    /// Whether its answer comes before its other output, and not after.
    answers_first: bool,
    /// What it prints where -1 is due, if that is something else, such as `0` or `None`.
    for_no_end: Option<String>,
}

impl OutputStyle {
    pub(super) fn of(trials: &[Trial]) -> Self {
        let answered: Vec<_> = trials.iter().filter(|trial| trial.has_answered()).collect();
        let right = |end: fn(&Trial) -> Option<i64>| {
            answered.iter().filter(|trial| end(trial) == Some(trial.expected.number())).count()
        };
        let answers_first = right(|trial| trial.printed.first) > right(|trial| trial.printed.last);
        Self { answers_first, for_no_end: stand_in_for_minus_one(&answered) }
    }

    /// The number that a run means. There is none if the run printed no number, or crashed.
    pub(super) fn answer(&self, trial: &Trial) -> Option<i64> {
        let number = if self.answers_first { trial.printed.first } else { trial.printed.last };
        let number =
            if self.misprints_no_end(trial) { Some(Answer::NO_END.number()) } else { number };
        number.filter(|_| trial.has_answered())
    }

    /// Every misprint that a run shows.
    pub(super) fn misprints(&self, trial: &Trial) -> Vec<MistakeId> {
        let spelling = match trial.printed.spelling {
            _ if self.misprints_no_end(trial) => Some(MistakeId::NoMinusOne),
            Spelling::OtherForm => Some(MistakeId::NumberFormat),
            Spelling::Invisible => Some(MistakeId::InvisibleCharacter),
            Spelling::Extra => Some(MistakeId::DebugOutput),
            Spelling::Exact | Spelling::NoNumber => None,
        };
        let status = (trial.run.end != End::Normal).then_some(MistakeId::NonzeroExit);
        status.into_iter().chain(spelling).filter(|_| trial.has_answered()).collect()
    }

    /// The gravest symptom of a run. A run that passes has none.
    pub(super) fn symptom(&self, trial: &Trial) -> Option<Symptom> {
        if trial.has_stalled() {
            Some(Symptom::Stall)
        } else if !trial.has_answered() {
            Some(Symptom::Crash)
        } else if self.answer(trial) != Some(trial.expected.number()) {
            Some(Symptom::WrongAnswer)
        } else {
            self.misprints(trial).first().copied().map(Symptom::Misprint)
        }
    }

    /// The symptom that the report should explain next, given those that it has `explained`.
    ///
    /// The first failure's symptom leads. But if that is a misprint and another run has a wrong
    /// answer under the same verdict, the wrong answer leads, because it matters more.
    pub(super) fn next_symptom(
        &self,
        trials: &[Trial],
        first: &Trial,
        explained: &[Symptom],
    ) -> Option<Symptom> {
        let is_wrong = |trial: &&Trial| {
            trial.verdict == first.verdict && self.symptom(trial) == Some(Symptom::WrongAnswer)
        };
        let leading = trials.iter().find(is_wrong).unwrap_or(first);
        let mut symptoms = [leading].into_iter().chain(trials).filter_map(|it| self.symptom(it));
        symptoms.find(|symptom| !explained.contains(symptom))
    }

    pub(super) fn test_for(&self, symptoms: &'static [Symptom]) -> SymptomTest<'_> {
        SymptomTest { style: self, symptoms }
    }

    /// Whether the run prints the program's stand-in for -1. Where the stand-in is 1000 and the game
    /// does end on turn 1000, the run is simply right.
    fn misprints_no_end(&self, trial: &Trial) -> bool {
        self.for_no_end.as_deref() == Some(trimmed(&trial.run.output))
            && trial.printed.last != Some(trial.expected.number())
    }
}

/// What a program that never prints -1 prints for most endless games, and for two of them at least.
/// It is no stand-in if the program prints it for most other games too.
fn stand_in_for_minus_one(answered: &[&Trial]) -> Option<String> {
    if answered.iter().any(|trial| [trial.printed.first, trial.printed.last].contains(&Some(-1))) {
        return None;
    }
    let endless = answered.iter().filter(|trial| is_endless(&trial.setup, trial.rules));
    let outputs: Vec<_> = endless.map(|trial| trimmed(&trial.run.output)).collect();
    let is_usual = |output: &&&str| {
        let count = outputs.iter().filter(|other| other == output).count();
        let in_all = answered.iter().filter(|trial| trimmed(&trial.run.output) == **output).count();
        count >= 2 && 2 * count > outputs.len() && 2 * in_all < answered.len()
    };
    outputs.iter().find(is_usual).map(|&output| output.to_owned())
}

/// Tells which of a program's runs have one of the symptoms whose cause is being sought.
#[derive(Clone, Copy)]
pub(super) struct SymptomTest<'a> {
    pub(super) style: &'a OutputStyle,
    pub(super) symptoms: &'static [Symptom],
}

impl SymptomTest<'_> {
    /// Whether the run has such a symptom. That is unknown where another hides it, as a crash hides
    /// a wrong answer. A misprint hides nothing. A stall on an endless game is the turn limit's
    /// doing, and no move's.
    pub(super) fn fails(self, trial: &Trial) -> Option<bool> {
        match self.style.symptom(trial) {
            None | Some(Symptom::Misprint(_)) => Some(false),
            Some(Symptom::Stall) if is_endless(&trial.setup, trial.rules) => None,
            Some(other) => self.symptoms.contains(&other).then_some(true),
        }
    }

    /// The trials for which that is known, each with whether it has such a symptom.
    pub(super) fn results<'t>(
        self,
        trials: impl IntoIterator<Item = &'t Trial>,
    ) -> Vec<(&'t Trial, bool)> {
        trials.into_iter().filter_map(|trial| Some((trial, self.fails(trial)?))).collect()
    }
}
