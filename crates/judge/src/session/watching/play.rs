//! One watched game: the program's log, beside the positions by the rules.

use std::collections::HashSet;
use std::ops::Range;

use newgame_core::{Cell, Game, Rules, Setup, State, TURN_LIMIT};
use newgame_runner::watch::{Log, Statement};

use super::view::{Reading, View};
use crate::session::trial::Trial;

pub(super) struct Play {
    pub(super) trial: Trial,
    pub(super) log: Log,
    /// The position after each number of moves, up to the ending or the turn limit.
    pub(super) states: Vec<State>,
    pub(super) cells: Vec<Cell>,
}

pub(super) fn states(setup: &Setup, rules: Rules) -> Vec<State> {
    let mut game: Game = Game::new(setup, rules);
    let step = || game.step().filter(|made| made.turn <= TURN_LIMIT).map(|_| game.state());
    [setup.state()].into_iter().chain(std::iter::from_fn(step)).collect()
}

impl Play {
    pub(super) fn new(mut trial: Trial) -> Self {
        let log = Log::read(&std::mem::take(&mut trial.run.errors));
        let (states, cells) =
            (states(&trial.setup, trial.rules), trial.setup.board().cells().collect());
        Self { trial, log, states, cells }
    }

    /// A misprint is reported apart, so any output with the right last number will do.
    pub(super) fn is_answered_rightly(&self) -> bool {
        let Trial { printed, expected, .. } = &self.trial;
        self.trial.has_answered()
            && !self.log.was_stopped
            && printed.last == Some(expected.number())
    }

    /// What the view holds at this time of the log, beside the position after this many moves.
    pub(super) fn readings<'a>(
        &'a self,
        view: &'a View,
        time: usize,
        moves: usize,
    ) -> impl Iterator<Item = Reading<'a>> {
        let contents = self.log.contents(&view.variable, time);
        contents.into_iter().flat_map(move |it| view.readings(it, &self.states[moves], &self.cells))
    }

    pub(super) fn wrong_readings<'a>(
        &'a self,
        view: &'a View,
        time: usize,
        moves: usize,
    ) -> impl Iterator<Item = Reading<'a>> {
        self.readings(view, time, moves).filter(|it| !view.is_right(it))
    }

    pub(super) fn holds(&self, view: &View, time: usize, moves: usize) -> bool {
        self.log.contents(&view.variable, time).is_some()
            && self.wrong_readings(view, time, moves).next().is_none()
    }

    /// At how many visits in a row the view holds the right position, if each starts a move.
    pub(super) fn right_visits(&self, view: &View, visits: &[usize]) -> usize {
        let visits = visits.iter().take(self.states.len()).enumerate();
        visits.take_while(|&(moves, &time)| self.holds(view, time, moves)).count()
    }

    /// How many of the first `count` positions differ from the one before, in what the view holds.
    pub(super) fn changes(&self, view: &View, visits: &[usize], count: usize) -> usize {
        (1..count).filter(|&moves| !self.holds(view, visits[moves - 1], moves)).count()
    }

    /// The times of each move's steps.
    pub(super) fn moves(&self, checkpoint: Statement) -> Vec<Range<usize>> {
        let starts = self.log.visits(checkpoint);
        let ends = starts.iter().skip(1).copied().chain([self.log.steps.len()]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// The statements that have run in this time, in the order of their first runs.
    pub(super) fn statements(&self, times: Range<usize>) -> Vec<Statement> {
        let mut seen = HashSet::new();
        self.log.steps[times]
            .iter()
            .map(|step| step.statement)
            .filter(|&it| seen.insert(it))
            .collect()
    }

    /// The lines that have run from the first visit on, or all of them.
    pub(super) fn lines_from(&self, checkpoint: Option<Statement>) -> impl Iterator<Item = usize> {
        let steps = self.log.steps.iter().map(|step| step.statement);
        steps
            .skip_while(move |&it| checkpoint.is_some_and(|first| it != first))
            .map(Statement::line)
    }
}
