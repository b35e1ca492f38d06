//! Chooses the lines to suspect, from what the wrong moves have run and the right ones have not.
//!
//! Most bugs lie in the branch that goes with the wrong moves, in the test that leads there, or in the
//! line that stores the wrong value. Where no branch stands out, that last line alone is right too
//! seldom, unless it has changed what the move should have left alone.

use std::collections::HashMap;
use std::ops::Range;

use newgame_core::ENDING_HEIGHT;
use newgame_runner::source::ProgrammingLanguage::Python;
use newgame_runner::watch::Statement;

use super::play::Play;
use super::reader::Reader;
use super::view::View;
use crate::Source;
use crate::report::{Departure, Evidence, Slip};

/// A branch stands out if its score is this many times that of the lines which every move runs.
const STANDS_OUT: f64 = 1.1;

type Suspect = (usize, Evidence);

/// A program's departure from the rules, in a play that is watched closely there.
pub(super) struct Case<'a> {
    pub(super) source: &'a Source,
    pub(super) reader: &'a Reader,
    pub(super) departure: &'a Departure,
    pub(super) detailed: &'a Play,
}

/// For each statement, how many right moves have run it, and how many wrong ones.
struct Tally {
    counts: HashMap<Statement, [usize; 2]>,
    /// The counts of all the moves.
    all: [usize; 2],
}

impl Tally {
    /// The Ochiai score: it is 1 for a statement that all the wrong moves run, and no right one.
    fn score(&self, statement: Statement) -> f64 {
        let [right, wrong] = self.counts.get(&statement).copied().unwrap_or_default();
        wrong as f64 / ((self.all[1] * (right + wrong)).max(1) as f64).sqrt()
    }

    fn best(&self, statements: impl Iterator<Item = Statement>) -> Option<Statement> {
        statements.max_by(|&one, &other| self.score(one).total_cmp(&self.score(other)))
    }
}

impl Case<'_> {
    /// The lines, the likeliest first. The first of the samples is the counterexample.
    pub(super) fn suspects(&self, lessons: &[Play], samples: &[Play]) -> Vec<Suspect> {
        let Departure { slip, right_moves, .. } = *self.departure;
        let moves = self.detailed.moves(self.reader.checkpoint);
        let Some(times) = moves.get(last_move(right_moves, slip)) else { return Vec::new() };
        let tally = &self.tally(samples);
        // What sets a program's last move apart from the others is only that it prints the answer.
        let is_the_last =
            times.end == self.detailed.log.steps.len() && !self.detailed.log.was_stopped;
        let branch = if is_the_last { Vec::new() } else { self.branch(times, tally) };
        let is_at_the_limit = slip == Slip::GoesOn && self.detailed.trial.expected.turn().is_none();
        match slip {
            Slip::Move if !branch.is_empty() || self.has_done_too_much(times) => {
                self.writer(times, lessons, tally).into_iter().chain(branch).collect()
            }
            Slip::GoesOn if !is_at_the_limit => self.height_tests(times, samples, branch),
            Slip::GoesOn | Slip::Stops
                if is_at_the_limit || samples[0].trial.printed.last == Some(-1) =>
            {
                self.limits(times)
            }
            _ => Vec::new(),
        }
    }

    /// A wrong move counts only if it is wrong as the counterexample's is, since another bug may spoil it.
    fn tally(&self, samples: &[Play]) -> Tally {
        let wrong_views = |play: &Play, moves: usize| -> Vec<&View> {
            let time = play
                .log
                .visits(self.reader.checkpoint)
                .get(moves)
                .copied()
                .filter(|_| moves < play.states.len());
            self.reader
                .views
                .iter()
                .filter(|view| time.is_some_and(|time| !play.holds(view, time, moves)))
                .collect()
        };
        let (right_moves, own_slip) = self.reader.follow(&samples[0]);
        let own_views = wrong_views(&samples[0], right_moves + 1);
        let mut tally = Tally { counts: HashMap::new(), all: [0; 2] };
        for play in samples {
            let (right_moves, slip) = self.reader.follow(play);
            let views = wrong_views(play, right_moves + 1);
            let is_alike = slip == own_slip
                && (slip != Some(Slip::Move) || views.iter().any(|it| own_views.contains(it)));
            let wrong = slip.map(|slip| last_move(right_moves, slip));
            let counted = wrong.map_or(right_moves + 1, |wrong| wrong + usize::from(is_alike));
            for (index, times) in
                play.moves(self.reader.checkpoint).into_iter().take(counted).enumerate()
            {
                let kind = usize::from(Some(index) == wrong);
                tally.all[kind] += 1;
                play.statements(times)
                    .into_iter()
                    .for_each(|it| tally.counts.entry(it).or_default()[kind] += 1);
            }
        }
        tally
    }

    /// The move's statements with the best score, the last first, and then the one that leads to them.
    fn branch(&self, times: &Range<usize>, tally: &Tally) -> Vec<Suspect> {
        let run = self.detailed.statements(times.clone());
        let stands_out = |&best: &Statement| {
            tally.score(best) > STANDS_OUT * tally.score(self.reader.checkpoint)
        };
        let Some(best) = tally.best(run.iter().copied()).filter(stands_out) else {
            return Vec::new();
        };
        let is_in_it = |it: &Statement| tally.counts.get(it) == tally.counts.get(&best);
        let [right, wrong] = tally.counts[&best];
        let evidence = Evidence::Branch {
            moves: right + wrong,
            wrong,
            other_moves: tally.all[0] + tally.all[1] - right - wrong,
            others_wrong: tally.all[1] - wrong,
        };
        let mut lines: Vec<_> =
            run.iter().filter(|it| is_in_it(it)).map(|it| (it.line(), evidence.clone())).collect();
        lines.sort_by_key(|it| std::cmp::Reverse(it.0));
        let before = run.iter().take_while(|it| !is_in_it(it)).last();
        lines.into_iter().chain(before.map(|it| (it.line(), Evidence::LeadsToTheBranch))).collect()
    }

    /// Whether all that is wrong after the move was right before it, and should have been left alone.
    fn has_done_too_much(&self, times: &Range<usize>) -> bool {
        let (detailed, moves) = (self.detailed, self.departure.right_moves + 1);
        self.reader.views.iter().all(|view| {
            let had_to_change: Vec<_> =
                detailed.wrong_readings(view, times.start, moves).map(|it| it.subject).collect();
            detailed
                .wrong_readings(view, times.end, moves)
                .all(|it| !had_to_change.contains(&it.subject))
        })
    }

    /// The statement that has stored a wrong value. If the move has left the value as it was, it is one that
    /// stores such values in other moves.
    fn writer(&self, times: &Range<usize>, lessons: &[Play], tally: &Tally) -> Option<Suspect> {
        let (detailed, moves) = (self.detailed, self.departure.right_moves + 1);
        let (mut writers, mut usual) = (Vec::new(), Vec::new());
        for view in &self.reader.views {
            for reading in detailed.wrong_readings(view, times.end, moves) {
                let held = |time| {
                    detailed
                        .readings(view, time, moves)
                        .find(|it| it.subject == reading.subject)
                        .map(|it| it.held)
                };
                let writes = times.clone().filter(|&time| held(time) != held(time + 1));
                writers.extend(writes.map(|time| {
                    (detailed.log.steps[time].statement, view.difference(&reading).place)
                }));
                let of_a_lesson = |lesson| self.writers_of(view, lesson);
                usual.extend(
                    lessons.iter().flat_map(of_a_lesson).map(|it| (it, view.name().to_owned())),
                );
            }
        }
        let run = detailed.statements(times.clone());
        if usual.iter().any(|it| run.contains(&it.0)) {
            usual.retain(|it| run.contains(&it.0));
        }
        let (found, evidence): (_, fn(String) -> Evidence) = if writers.is_empty() {
            (usual, Evidence::UsuallyStores)
        } else {
            (writers, Evidence::Stores)
        };
        let best = tally.best(found.iter().map(|it| it.0))?;
        found.into_iter().find(|it| it.0 == best).map(|(_, name)| (best.line(), evidence(name)))
    }

    /// The statements that change what the view holds, in the moves of a closely watched play.
    fn writers_of(&self, view: &View, play: &Play) -> Vec<Statement> {
        let start = play.log.visits(self.reader.checkpoint).first().copied().unwrap_or(usize::MAX);
        let held = |time| play.readings(view, time, 0).map(|it| it.held);
        let times = play.log.variables.get(&view.variable).into_iter().flatten().map(|it| it.time);
        let writes = times.filter(|&time| time > start && held(time - 1).ne(held(time)));
        writes.map(|time| play.log.steps[time - 1].statement).collect()
    }

    /// For an ending that is missed: the lines that compare something with its height. If the move has run
    /// none, then they stand in the wrong place, or their calls do.
    fn height_tests(
        &self,
        times: &Range<usize>,
        samples: &[Play],
        branch: Vec<Suspect>,
    ) -> Vec<Suspect> {
        let is_a_test = |line: usize| {
            let code = self.source.line(line).replace(' ', "");
            let has = |test: String| {
                code.split(&test)
                    .skip(1)
                    .any(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
            };
            let tests = [
                (">", ENDING_HEIGHT - 1),
                (">=", ENDING_HEIGHT),
                ("==", ENDING_HEIGHT),
                (">", ENDING_HEIGHT),
            ];
            tests.into_iter().map(|(sign, height)| format!("{sign}{height}")).any(has)
        };
        let run: Vec<_> =
            self.detailed.statements(times.clone()).into_iter().map(Statement::line).collect();
        if let Some(&test) = run.iter().find(|&&it| is_a_test(it)) {
            return if branch.is_empty() {
                branch
            } else {
                [(test, Evidence::HeightTest)].into_iter().chain(branch).collect()
            };
        }
        let skipped = samples.iter().find_map(|play| {
            let first_move = *play.log.visits(self.reader.checkpoint).first()?;
            let test =
                play.log.steps[first_move..].iter().find(|it| is_a_test(it.statement.line()))?;
            let call = test
                .caller
                .filter(|&time| time > first_move)
                .map(|time| play.log.steps[time].statement);
            Some(
                [test.statement]
                    .into_iter()
                    .chain(call)
                    .map(|it| (it.line(), Evidence::SkippedHeightTest)),
            )
        });
        let jumps = |&&line: &&usize| self.source.words(line).any(|word| word == "continue");
        let way_out = run.iter().rev().find(jumps).map(|&line| (line, Evidence::SkipsTheTest));
        let way_out = way_out.filter(|_| skipped.is_some() && !branch.is_empty());
        let skipped = skipped.into_iter().flatten().filter(|it| !run.contains(&it.0));
        way_out.into_iter().chain(skipped).chain(branch).collect()
    }

    /// For a program that gives up too soon or too late: the lines that hold the number of its last turn, or
    /// else the last tests that it has run.
    fn limits(&self, times: &Range<usize>) -> Vec<Suspect> {
        let turn = self.departure.right_moves / self.detailed.trial.setup.starts().len();
        let is_near = |word: &str| {
            word.parse().is_ok_and(|it: usize| it > ENDING_HEIGHT.into() && it.abs_diff(turn) <= 2)
        };
        let lines = (1..=self.source.code.lines().count())
            .filter(|&line| self.source.words(line).any(is_near));
        // A comment may hold the number too.
        let comment = if self.source.language == Python { "#" } else { "//" };
        let is_code = |&line: &usize| !self.source.line(line).trim_start().starts_with(comment);
        let limits: Vec<_> = lines.filter(is_code).map(|line| (line, Evidence::Limit)).collect();
        if !limits.is_empty() || self.departure.slip == Slip::GoesOn {
            return limits;
        }
        let last =
            self.detailed.log.steps[times.clone()].iter().rev().map(|it| it.statement.line());
        let is_a_test =
            |&line: &usize| self.source.words(line).any(|it| ["if", "elif", "while"].contains(&it));
        last.filter(is_a_test).take(1).map(|line| (line, Evidence::LastTest)).collect()
    }
}

/// The index of the move that is to blame. One that misses the ending is right in its position.
fn last_move(right_moves: usize, slip: Slip) -> usize {
    right_moves.saturating_sub(usize::from(slip == Slip::GoesOn))
}
