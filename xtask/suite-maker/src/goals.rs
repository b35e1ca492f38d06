//! What the suite must test. The goals that are hardest to meet come first.

mod branches;
mod details;
mod endings;
mod excuses;
mod settings;
mod shortcuts;

use newgame_cases::Shape;
use newgame_core::{Answer, Rules, Setup};
use newgame_mistakes::Form;

use crate::candidate::Candidate;
use crate::shared::shape;

/// Where to look for a game.
pub(crate) enum Origin {
    Pool,
    Random(Shape),
    /// By small changes to a random game, each of which leaves it no further from the goal. This
    /// says how far a game is.
    Climb(Box<dyn Fn(&Setup) -> usize>),
    /// Among `wanted` games that end on `turn`.
    Search {
        turn: u64,
        shape: Shape,
        wanted: usize,
    },
}

pub(crate) struct Goal {
    pub(crate) name: String,
    pub(crate) origin: Origin,
    /// Why no game can meet it, if none can.
    pub(crate) excuse: Option<&'static str>,
    test: Box<dyn Fn(&Candidate) -> bool>,
}

impl Goal {
    fn new(name: impl Into<String>, test: impl Fn(&Candidate) -> bool + 'static) -> Self {
        Self { name: name.into(), excuse: None, origin: Origin::Pool, test: Box::new(test) }
    }

    fn found_in(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    fn out_of_reach(self, reason: &'static str) -> Self {
        Self { excuse: Some(reason), ..self }
    }

    pub(crate) fn is_met_by(&self, game: &Candidate) -> bool {
        (self.test)(game)
    }
}

pub(crate) fn all(rules: Rules) -> Vec<Goal> {
    let groups = [
        endings::goals(rules),
        extremes(),
        mistakes(rules),
        shortcuts::goals(rules),
        settings::goals(),
        details::goals(rules),
        branches::goals(rules),
        pairs_told_apart(rules),
    ];
    let excused =
        |goal: Goal| Goal { excuse: goal.excuse.or(excuses::by_name(&goal.name, rules)), ..goal };
    groups.into_iter().flatten().map(excused).collect()
}

fn extremes() -> Vec<Goal> {
    let all_blue = |game: &Candidate| {
        let board = game.setup.board();
        board.cells().all(|cell| board.colour(cell) == newgame_core::Colour::Blue)
    };
    let is_endless_and_largest =
        |game: &Candidate| game.size() == (12, 10, u64::MAX) && game.ending(100_000).is_none();
    vec![
        Goal::new("never-ends-on-the-largest-board", is_endless_and_largest),
        Goal::new("never-ends-on-the-smallest-board", |game| {
            game.size() == (4, 4, u64::MAX) && game.ending(100_000).is_none()
        }),
        Goal::new("everything-blocked", all_blue).found_in(Origin::Random(shape(
            [4, 4],
            [6, 6],
            0,
            100,
        ))),
    ]
}

/// The forms that change an answer by how they play. The others show at the limit.
fn forms(rules: Rules) -> impl Iterator<Item = (usize, Form)> {
    Form::everywhere(rules)
        .into_iter()
        .enumerate()
        .filter(|(_, form)| !form.changes_only_the_limit())
}

/// Each mistake shows in a game that a person can follow by hand.
fn mistakes(rules: Rules) -> Vec<Goal> {
    let goal = |form: (usize, Form)| {
        Goal::new(form.1.to_string(), move |game| {
            matches!(game.size(), (4, ..=5, ..=10)) && game.answer_with(form) != game.answer
        })
    };
    forms(rules).map(goal).collect()
}

/// Any two mistakes answer some game differently.
fn pairs_told_apart(rules: Rules) -> Vec<Goal> {
    let mut goals = Vec::new();
    for one in forms(rules) {
        // A mistake with which no game of the suite ended would look like a constant -1.
        goals.push(Goal::new(format!("{}-or-ignores-input", one.1), move |game| {
            game.answer_with(one) != Answer::NO_END
        }));
        for other in forms(rules).filter(|other| other.0 > one.0 && other.1.id() != one.1.id()) {
            let test = move |game: &Candidate| game.answer_with(one) != game.answer_with(other);
            goals.push(Goal::new(format!("{}-or-{}", one.1, other.1), test));
        }
    }
    goals
}
