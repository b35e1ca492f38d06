//! Tells the answer that a program means from the slips in how it gives it.
//!
//! Those are reported by themselves, and the logic is diagnosed from the answers within.

use newgame_core::Answer;

use super::trials::{Trial, is_endless};
use crate::mistakes::MistakeId;
use crate::output::printed::{Spelling, trimmed};
use crate::{End, Verdict};

/// A way of failing. Each that a program has gets a game of its own in the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    /// The answer that it means is wrong.
    WrongAnswer,
    /// It means the right answer, but has the mistake with this id.
    Misprint(MistakeId),
    /// It gives no answer.
    NoAnswer(Verdict),
}

/// How one program's runs are read.
pub(super) struct OutputStyle {
    /// Whether its answer comes before its other output, and not after.
    answers_first: bool,
    /// What it prints where -1 is due, if that is something else.
    for_no_end: Option<String>,
}

impl OutputStyle {
    pub(super) fn of(trials: &[Trial]) -> Self {
        let answered: Vec<_> = trials.iter().filter(|trial| has_answered(trial)).collect();
        let right = |end: fn(&Trial) -> Option<i64>| {
            answered.iter().filter(|trial| end(trial) == Some(trial.expected.number())).count()
        };
        let answers_first = right(|trial| trial.printed.first) > right(|trial| trial.printed.last);

        let prints_minus_one =
            |trial: &&Trial| [trial.printed.first, trial.printed.last].contains(&Some(-1));
        let mut for_no_end = None;
        if !answered.iter().any(prints_minus_one) {
            let endless = answered.iter().filter(|trial| is_endless(&trial.setup, trial.rules));
            let outputs: Vec<_> = endless.map(|trial| trimmed(&trial.run.output)).collect();
            let is_usual = |output: &&&str| {
                let count = outputs.iter().filter(|other| other == output).count();
                count >= 2 && 2 * count > outputs.len()
            };
            for_no_end = outputs.iter().find(is_usual).map(|&output| output.to_owned());
        }
        Self { answers_first, for_no_end }
    }

    /// The number that a run means. It is nothing if the run printed none, or did not come so far.
    pub(super) fn answer(&self, trial: &Trial) -> Option<i64> {
        let number = if self.answers_first { trial.printed.first } else { trial.printed.last };
        let number =
            if self.misprints_no_end(trial) { Some(Answer::NO_END.number()) } else { number };
        number.filter(|_| has_answered(trial))
    }

    /// The ids of the slips that a run shows.
    pub(super) fn slips(&self, trial: &Trial) -> Vec<MistakeId> {
        let spelling = match trial.printed.spelling {
            _ if self.misprints_no_end(trial) => Some(MistakeId::NoMinusOne),
            Spelling::OtherForm => Some(MistakeId::NumberFormat),
            Spelling::Invisible => Some(MistakeId::InvisibleCharacter),
            Spelling::Extra => Some(MistakeId::DebugOutput),
            Spelling::Exact | Spelling::NoNumber => None,
        };
        let status = (trial.run.end != End::Normal).then_some(MistakeId::NonzeroExit);
        status.into_iter().chain(spelling).filter(|_| has_answered(trial)).collect()
    }

    /// Nothing for a run that passes.
    pub(super) fn way(&self, trial: &Trial) -> Option<Symptom> {
        if !has_answered(trial) {
            Some(Symptom::NoAnswer(trial.verdict))
        } else if self.answer(trial) != Some(trial.expected.number()) {
            Some(Symptom::WrongAnswer)
        } else {
            self.slips(trial).first().map(|&id| Symptom::Misprint(id))
        }
    }

    /// A program that prints 1000 for -1 also prints it for a game that ends then.
    fn misprints_no_end(&self, trial: &Trial) -> bool {
        self.for_no_end.as_deref() == Some(trimmed(&trial.run.output))
            && trial.printed.last != Some(trial.expected.number())
    }
}

/// An exit status after an answer is a slip. With a complaint after other output, it is a crash.
pub(super) fn has_answered(Trial { run, printed, .. }: &Trial) -> bool {
    match run.end {
        End::Normal => true,
        End::Status(_) => printed.last.is_some() && run.errors.trim().is_empty(),
        _ => false,
    }
}
