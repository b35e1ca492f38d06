//! Learns to read a program: where its moves start, and which variables hold the position.
//!
//! A move starts at the statement whose visits see the right positions, one after another, for
//! longest. A view counts if it has followed the position through some changes.

use std::cmp::Reverse;

use newgame_runner::watch::Statement;

use super::guessing;
use super::play::Play;
use super::view::View;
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
    /// The plays are watched closely from their starts. `is_a_loop` tells the statements that run once
    /// more than their bodies do.
    pub(super) fn guess(plays: &[Play], is_a_loop: impl Fn(Statement) -> bool) -> Option<Self> {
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
        let statements =
            first.statements(0..first.log.steps.len()).into_iter().filter(|&it| !is_a_loop(it));
        let (score, checkpoint) =
            statements.map(|it| (agreement(it), it)).min_by_key(|it| Reverse(it.0))?;
        (score > 0).then_some(Self { checkpoint, views })
    }

    /// Keeps the views that these plays bear out. `is_used` tells whether the moves' code names a
    /// variable.
    pub(super) fn proven(self, plays: &[Play], is_used: impl Fn(&str) -> bool) -> Option<Self> {
        let visits: Vec<_> = plays.iter().map(|play| play.log.visits(self.checkpoint)).collect();
        let mut scored = Vec::new();
        for view in self.views {
            let (mut right, mut changes, mut is_read_rightly) = (0, 0, true);
            for (play, visits) in plays.iter().zip(&visits).filter(|it| !it.1.is_empty()) {
                let count = play.right_visits(&view, visits);
                is_read_rightly &= count > 0;
                (right, changes) = (right + count, changes.max(play.changes(&view, visits, count)));
            }
            let is_proven = changes >= CHANGES_TO_PROVE;
            if is_read_rightly && (is_proven || view.shows_at_the_start()) {
                scored.push((view, right, is_proven));
            }
        }
        // Of the guesses at one part of a variable, the one that is right for longest stands.
        scored.sort_by_key(|(view, right, _)| (!view.is_a_stack(), Reverse(*right)));
        let mut kept: Vec<(View, bool)> = Vec::new();
        for (view, _, is_proven) in scored {
            if !kept.iter().any(|(other, _)| other.overlaps(&view)) {
                kept.push((view, is_proven));
            }
        }
        let proven: Vec<_> = kept.iter().filter(|it| it.1).map(|it| it.0.clone()).collect();
        let mut views = proven.clone();
        // A view that follows few changes is one that the bug spoils, or a mere copy of the input.
        for (view, _) in kept {
            let is_needed =
                views.iter().all(|other| other.fact != view.fact) && is_used(view.name());
            if is_needed && !is_harmless(&view, &proven, plays.iter().zip(&visits)) {
                views.push(view);
            }
        }
        views.sort_by_key(|view| !view.is_a_stack());
        (!views.is_empty()).then_some(Self { views, ..self })
    }

    /// How many moves the program makes rightly, and what it does then. A program that is right as far
    /// as it was watched has no slip.
    pub(super) fn follow(&self, play: &Play) -> (usize, Option<Slip>) {
        let (visits, last) = (play.log.visits(self.checkpoint), play.states.len() - 1);
        let right =
            self.views.iter().map(|view| play.right_visits(view, &visits)).min().unwrap_or(0);
        let slip = if right < visits.len().min(last + 1) {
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

/// Whether, in most games where the view goes wrong, every piece moves once more and the proven views
/// are still right.
fn is_harmless<'a>(
    view: &View,
    proven: &[View],
    plays: impl Iterator<Item = (&'a Play, &'a Vec<usize>)>,
) -> bool {
    let (mut harmless, mut harmful) = (0, 0);
    for (play, visits) in plays {
        let Some(others) = proven.iter().map(|it| play.right_visits(it, visits)).min() else {
            break;
        };
        let own = play.right_visits(view, visits);
        let a_turn_later = own + play.trial.setup.starts().len() + 1;
        if own < others && a_turn_later < play.states.len() {
            *if others >= a_turn_later { &mut harmless } else { &mut harmful } += 1;
        }
    }
    harmless > harmful
}
