//! A game under consideration, and what happens when a program errs somewhere in it.

use std::cell::OnceCell;
use std::collections::HashSet;

use newgame_core::trace::Player;
use newgame_core::{Answer, Cell, Colour, Piece, Rules, Setup, State, TURN_LIMIT};
use newgame_mistakes::play::{Play, different_moves};
use newgame_mistakes::rulebook::{Edit, Rulebook};
use newgame_mistakes::situation::{Field, Heights, Values};
use newgame_mistakes::{Form, Mistakes, Situation, suite};

/// The move that is due, with the details that its situation leaves out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DueMove {
    pub(crate) situation: Situation,
    pub(crate) heights: Heights,
    pub(crate) piece: Piece,
    pub(crate) standing_on: Colour,
    pub(crate) landing: Option<Cell>,
}

impl DueMove {
    fn of(play: &Play) -> Self {
        let (piece, at) = play.mover();
        Self {
            situation: play.situation().kind(),
            heights: play.heights(),
            piece,
            standing_on: play.colour(at.cell),
            landing: play.landing(),
        }
    }

    /// Whether this field of its situation has one of these values.
    pub(crate) fn has(&self, field: Field, values: Values) -> bool {
        self.situation.get(field) & values != 0
    }
}

/// Whether this mistake changes the game's answer.
///
/// A missed ending must be the turn's last move. Otherwise a program that tests the whole board
/// after its other moves would make up for it.
pub(crate) fn shows(setup: &Setup, rules: Rules, answer: Answer, form: Form) -> bool {
    let (right, limit) = (Rulebook::right(rules), answer.turn().unwrap_or(TURN_LIMIT));
    let book = form.apply(right);
    let ends_a_turn = || {
        let ending = Play::new(setup, right).ending(limit);
        ending.is_some_and(|ending| ending.moves.is_multiple_of(setup.starts().len() as u64))
    };
    let misses_an_ending = (book.height, book.test_when) != (right.height, right.test_when);
    Mistakes::only(form).play(setup, rules).answer(limit) != answer
        && (!misses_an_ending || ends_a_turn())
}

/// The state at the start and after each turn before the last. A game that does not end has none.
pub(crate) fn states(setup: &Setup, rules: Rules) -> Vec<State> {
    let last_turn = newgame_core::solve(setup, rules, TURN_LIMIT).turn().unwrap_or(0);
    let mut game: newgame_core::Game = newgame_core::Game::new(setup, rules);
    (0..last_turn).map(|_| (game.state(), game.play_turn(&mut ())).0).collect()
}

#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) setup: Setup,
    pub(crate) rules: Rules,
    pub(crate) answer: Answer,
    moves: OnceCell<Vec<Situation>>,
    details: OnceCell<Vec<DueMove>>,
    mistaken_answers: Vec<OnceCell<Answer>>,
}

impl Candidate {
    pub(crate) fn new(setup: Setup, rules: Rules) -> Self {
        let answer = newgame_core::solve(&setup, rules, TURN_LIMIT);
        let mistaken_answers = vec![OnceCell::new(); Form::everywhere(rules).len()];
        Self {
            setup,
            rules,
            answer,
            moves: OnceCell::new(),
            details: OnceCell::new(),
            mistaken_answers,
        }
    }

    /// For putting small games first.
    pub(crate) fn size(&self) -> (u8, usize, u64) {
        suite::size(&self.setup, self.answer)
    }

    fn play(&self) -> Play {
        Play::new(&self.setup, Rulebook::right(self.rules))
    }

    /// The turn of the ending and the piece that brings it, if that is within `limit`.
    pub(crate) fn ending(&self, limit: u64) -> Option<(u64, usize)> {
        let count = self.setup.starts().len() as u64;
        self.play().ending(limit).map(|ending| (ending.turn, ((ending.moves - 1) % count) as usize))
    }

    /// The answer with the mistake at this index of [`Form::everywhere`].
    pub(crate) fn answer_with(&self, (index, form): (usize, Form)) -> Answer {
        *self.mistaken_answers[index]
            .get_or_init(|| Mistakes::only(form).answer(&self.setup, self.rules))
    }

    /// See [`shows`].
    pub(crate) fn shows(&self, form: Form) -> bool {
        let moves = self.moves.get_or_init(|| different_moves(&self.setup, self.rules));
        form.situation.is_among(moves) && shows(&self.setup, self.rules, self.answer, form)
    }

    /// Whether the answer changes if the game is misread as `other`.
    pub(crate) fn differs_from(&self, other: Option<Setup>) -> bool {
        other
            .is_some_and(|other| newgame_core::solve(&other, self.rules, TURN_LIMIT) != self.answer)
    }

    /// Whether the answer changes for a program that has this bug wherever `applies`, and only
    /// there.
    pub(crate) fn exposes(&self, applies: &dyn Fn(&DueMove) -> bool, bug: Edit) -> bool {
        if !self.details().iter().any(applies) {
            return false;
        }
        let right = Rulebook::right(self.rules);
        let ending = self.play().ending_with(self.answer.turn().unwrap_or(TURN_LIMIT), |play| {
            let is_wrong = applies(&DueMove::of(play));
            play.step_by(if is_wrong { right.with(bug) } else { right });
        });
        ending.map(|ending| ending.turn) != self.answer.turn()
    }

    /// The different moves that come up, to rule most bugs out without playing them.
    fn details(&self) -> &[DueMove] {
        self.details.get_or_init(|| {
            let mut seen = HashSet::new();
            self.play().ending_with(TURN_LIMIT, |play| {
                seen.insert(DueMove::of(play));
                play.step();
            });
            seen.into_iter().collect()
        })
    }
}
