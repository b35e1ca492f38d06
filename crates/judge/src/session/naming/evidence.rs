//! The answers that a program has given, which a suspect must reproduce.

use newgame_core::{Rules, TURN_LIMIT};
use newgame_mistakes::rulebook::FURTHEST_TURN;
use newgame_mistakes::{Form, MistakeId, Mistakes};

use crate::session::symptom::OutputStyle;
use crate::session::trial::Trial;
use crate::session::trials::Trials;

/// A suspect must have foretold this many endings, and each of its mistakes in the play this many
/// wrong answers. With fewer, a program that prints -1 for most games would fit one by chance.
/// With more, a mistake that seldom shows would go unnamed.
const FEWEST_FORETOLD: usize = 4;
/// No suspect is borne out unless the program answers this many games for each that it crashes on.
/// The games that it survives are no fair sample: if the long ones crash, the rest look like a low
/// turn limit.
const ANSWERS_FOR_A_CRASH: usize = 3;

pub(super) struct Evidence<'a> {
    pub(super) rules: Rules,
    /// Each run that came to its end, with the number that it means, if it printed one.
    pub(super) answers: Vec<(&'a Trial, Option<i64>)>,
    /// How many runs have crashed.
    crashes: usize,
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
        let crashes =
            trials.all().iter().filter(|it| !it.has_answered() && !it.has_stalled()).count();
        Self { rules: trials.rules, answers, crashes }
    }

    /// Whether a program with these mistakes would give every one of the answers.
    ///
    /// A program that tests its limit in the middle of a turn plays only a part of turn 1001. It
    /// has that mistake all the same, if it has answered 1001 to some game.
    pub(super) fn fits(&self, mistakes: &Mistakes) -> bool {
        let (ids, one_more) = (mistakes.ids(), TURN_LIMIT as i64 + 1);
        let has_seen_one_more = || self.answers.iter().any(|it| it.1 == Some(one_more));
        self.answers.iter().all(|&(trial, answer)| {
            let foretold = mistakes.answer(&trial.setup, self.rules).number();
            match answer {
                Some(-1) if foretold == one_more && ids == [MistakeId::PlaysTurn1001] => {
                    has_seen_one_more()
                }
                Some(answer) if ids.contains(&MistakeId::NoTurnLimit) => {
                    as_far_as_seen(answer) == foretold
                }
                answer => answer == Some(foretold),
            }
        })
    }

    /// Whether a suspect that fits has been put to enough of a test.
    pub(super) fn bears_out(&self, suspect: &Mistakes) -> bool {
        let is_needed = |form: &Form| {
            let rest =
                Mistakes(suspect.0.iter().copied().filter(|it| it.id() != form.id()).collect());
            let is_its_doing = |(trial, answer): &&(&Trial, Option<i64>)| {
                *answer != Some(rest.answer(&trial.setup, self.rules).number())
            };
            form.changes_only_the_limit()
                || self.answers.iter().filter(is_its_doing).nth(FEWEST_FORETOLD - 1).is_some()
        };
        self.answers.iter().filter(|it| it.1 != Some(-1)).count() >= FEWEST_FORETOLD
            && self.answers.len() >= ANSWERS_FOR_A_CRASH * self.crashes
            && suspect.0.iter().all(is_needed)
    }
}

/// The answer of a program with no turn limit, as the judge would give it. The program may see an
/// ending on turn 15,000, where the judge has stopped playing and says -1.
pub(super) fn as_far_as_seen(answer: i64) -> i64 {
    if answer > FURTHEST_TURN as i64 { -1 } else { answer }
}
