//! The answers that a program has given, which a suspect must reproduce.

use newgame_core::Rules;

use crate::mistakes::Mistakes;
use crate::session::symptom::OutputStyle;
use crate::session::trials::{Trial, Trials};

pub(super) struct Evidence<'a> {
    pub(super) rules: Rules,
    /// Each run that came to its end, with the number that it means, if it printed one.
    pub(super) answers: Vec<(&'a Trial, Option<i64>)>,
}

impl<'a> Evidence<'a> {
    /// Puts wrong answers first, and short games before long ones. Nearly every suspect is then
    /// refuted by the first game that it plays.
    pub(super) fn of(trials: &'a Trials, style: &OutputStyle) -> Self {
        let answered = trials.all().iter().filter(|trial| trial.has_answered());
        let mut answers: Vec<_> = answered.map(|trial| (trial, style.answer(trial))).collect();
        answers.sort_by_key(|&(trial, answer)| {
            (answer == Some(trial.expected.number()), trial.expected.turn().unwrap_or(u64::MAX))
        });
        Self { rules: trials.rules, answers }
    }

    /// Whether a program with these mistakes would give every one of the answers.
    pub(super) fn fits(&self, mistakes: &Mistakes) -> bool {
        let predicted = |trial: &Trial| mistakes.answer(&trial.setup, self.rules).number();
        self.answers.iter().all(|&(trial, answer)| answer == Some(predicted(trial)))
    }
}
