//! Learns to read a program: where its moves start, and which variables hold the position.
//!
//! A move starts at the statement whose visits see the right positions, one after another, for
//! longest. A view counts if it has followed the position through some changes.

use std::cmp::Reverse;
use std::collections::HashSet;

use newgame_runner::source::ProgrammingLanguage::Python;
use newgame_runner::watch::Statement;

use super::guessing;
use super::play::Play;
use super::view::{Fact, Keys, View};
use crate::Source;
use crate::report::Slip;

/// A view that is no more than a guess at the start must follow this many changes, in one game. With
/// fewer, a flag or a counter could pass for a level.
const CHANGES_TO_PROVE: usize = 3;

pub(super) struct Reader {
    /// The statement that starts each move.
    pub(super) checkpoint: Statement,
    pub(super) views: Vec<View>,
}

impl Reader {
    /// The plays are watched closely from their starts.
    pub(super) fn guess(source: &Source, plays: &[Play]) -> Option<Self> {
        let first = plays.first()?;
        let of_a_variable = |(name, versions): (&String, &Vec<_>)| {
            guessing::views(name, versions, &first.trial.setup)
        };
        let mut views: Vec<_> = first.log.variables.iter().flat_map(of_a_variable).collect();
        views.sort();
        let agreement = |statement: Statement| -> usize {
            let of_a_play = |play: &Play| -> usize {
                let visits = play.log.visits(statement);
                views
                    .iter()
                    .filter(|it| it.shows_at_the_start())
                    .map(|it| play.right_visits(it, &visits))
                    .sum()
            };
            plays.iter().map(of_a_play).sum()
        };
        // In Python, the head of a loop runs once more than its body does.
        let is_a_loop = |it: Statement| {
            source.language == Python
                && matches!(source.words(it.line()).next(), Some("for" | "while"))
        };
        let statements =
            first.statements(0..first.log.steps.len()).into_iter().filter(|&it| !is_a_loop(it));
        let (score, checkpoint) =
            statements.map(|it| (agreement(it), it)).min_by_key(|it| Reverse(it.0))?;
        (score > 0).then_some(Self { checkpoint, views })
    }

    /// Keeps the views that these plays bear out.
    pub(super) fn proven(self, source: &Source, plays: &[Play]) -> Option<Self> {
        let mut records: Vec<_> = self
            .views
            .into_iter()
            .filter_map(|it| Record::of(it, self.checkpoint, plays))
            .collect();
        // Of the guesses at one part of a variable, the one that is right for longest stands.
        records.sort_by_key(|it| (!it.view.is_a_stack(), Reverse(it.score())));
        let mut kept: Vec<Record> = Vec::new();
        for record in records {
            // A second view of a fact may be a copy that is made once a turn.
            let has_the_fact = |it: &Record| {
                it.is_proven && it.view.fact == record.view.fact && !it.view.is_half_a_direction()
            };
            if !kept.iter().any(|other| other.view.overlaps(&record.view) || has_the_fact(other)) {
                kept.push(record);
            }
        }

        // The other views are held to those that say where the pieces are.
        let proven = |facts: &[Fact]| {
            Vec::from_iter(kept.iter().filter(|it| it.is_proven && facts.contains(&it.view.fact)))
        };
        let anchors = Some(proven(&[Fact::Number])).filter(|it| !it.is_empty());
        let anchors = anchors.unwrap_or_else(|| proven(&[Fact::Row, Fact::Column, Fact::Cell]));
        let in_moves: HashSet<_> =
            plays.iter().flat_map(|it| it.lines_from(Some(self.checkpoint))).collect();
        let is_used =
            |name: &str| in_moves.iter().any(|&line| source.words(line).any(|word| word == name));
        let mut views = Vec::new();
        for record in &kept {
            // A view that follows few changes is one that the bug spoils, or a mere copy of the input.
            let has_a_better = views.iter().any(|other: &View| other.fact == record.view.fact);
            let counts = record.is_proven || !has_a_better && is_used(record.view.name());
            // A wrong direction may do no harm for long, if its piece is blocked both ways.
            let is_sure = record.view.fact == Fact::Direction
                && record.is_proven
                && !record.holds_an_unknown_name;
            if counts && (is_sure || !record.is_harmless(&anchors, plays)) {
                views.push(record.view.clone());
            }
        }
        // With no view that follows the moves, the checkpoint itself may be any statement that runs often.
        (!views.is_empty() && kept.iter().any(|it| it.is_proven))
            .then_some(Self { views, checkpoint: self.checkpoint })
    }

    /// How many moves the program makes rightly, and what it does then. A program that is right as far
    /// as it was watched has no slip.
    pub(super) fn follow(&self, play: &Play) -> (usize, Option<Slip>) {
        let (visits, last) = (play.log.visits(self.checkpoint), play.states.len() - 1);
        let right =
            self.views.iter().map(|view| play.right_visits(view, &visits)).min().unwrap_or(0);
        // A program that sees the ending need not finish that move.
        let checked = if play.is_answered_rightly() { last } else { last + 1 };
        let slip = if right < visits.len().min(checked) {
            Some(if right == 0 { Slip::Start } else { Slip::Move })
        } else if play.is_answered_rightly() {
            None
        } else if right > last {
            Some(Slip::GoesOn)
        } else if play.log.was_stopped || !play.trial.has_answered() {
            Some(Slip::Halts)
        } else {
            Some(if right == last { Slip::Answer } else { Slip::Stops })
        };
        (right.saturating_sub(1), slip)
    }
}

/// How a view has done in some plays.
struct Record {
    view: View,
    /// For each play, at how many visits in a row it was right.
    right_visits: Vec<usize>,
    is_proven: bool,
    /// Whether it goes wrong with a value that stands for nothing. A direction of 5 may be read as `% 4`.
    holds_an_unknown_name: bool,
}

impl Record {
    /// There is none for a view that is wrong at some game's start, or that is a mere guess.
    fn of(view: View, checkpoint: Statement, plays: &[Play]) -> Option<Self> {
        let (mut right_visits, mut is_proven) = (Vec::new(), false);
        let mut holds_an_unknown_name = false;
        for play in plays {
            let visits = play.log.visits(checkpoint);
            let count = Some(play.right_visits(&view, &visits))
                .filter(|&it| it > 0 || visits.is_empty())?;
            is_proven |= play.changes(&view, &visits, count) >= CHANGES_TO_PROVE;
            if let Some(&time) = visits.get(count) {
                let mut held = play.readings(&view, time, 0).flat_map(|it| it.held);
                holds_an_unknown_name |= held.any(|it| view.names.iter().all(|name| name != it));
            }
            right_visits.push(count);
        }
        (is_proven || view.shows_at_the_start()).then_some(Self {
            view,
            right_visits,
            is_proven,
            holds_an_unknown_name,
        })
    }

    /// Few programs keep a stack top first, and one that puts its blocks underneath looks so for a while.
    fn score(&self) -> usize {
        let is_top_first = matches!(self.view.keys, Keys::Stack { is_top_first: true, .. });
        self.right_visits.iter().sum::<usize>() / if is_top_first { 2 } else { 1 }
    }

    /// Whether, in most games where the view goes wrong, every piece moves once more and the anchors are
    /// still right. A program need not keep up what it does not use.
    fn is_harmless(&self, anchors: &[&Self], plays: &[Play]) -> bool {
        let (mut harmless, mut harmful) = (0, 0);
        for (index, (play, &own)) in plays.iter().zip(&self.right_visits).enumerate() {
            let others = anchors.iter().map(|it| it.right_visits[index]).min().unwrap_or(0);
            let a_turn_later = own + play.trial.setup.starts().len() + 1;
            if own < others && a_turn_later < play.states.len() {
                *if others >= a_turn_later { &mut harmless } else { &mut harmful } += 1;
            }
        }
        harmless > harmful
    }
}
