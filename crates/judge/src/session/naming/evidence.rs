//! The answers that a program has given, which a suspect must reproduce.

use newgame_core::Rules;

use crate::mistakes::rulebook::FURTHEST_TURN;
use crate::mistakes::{MistakeId, Mistakes};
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
        let has_no_limit = mistakes.ids().contains(&MistakeId::NoTurnLimit);
        self.answers.iter().all(|&(trial, answer)| {
            let answer = if has_no_limit { answer.map(as_far_as_seen) } else { answer };
            answer == Some(mistakes.answer(&trial.setup, self.rules).number())
        })
    }
}

/// The answer of a program with no turn limit, as the judge would give it. The program may see an
/// ending on turn 15,000, where the judge has stopped playing and says -1.
pub(super) fn as_far_as_seen(answer: i64) -> i64 {
    if answer > FURTHEST_TURN as i64 { -1 } else { answer }
}
