//! The session's record of every run so far, and its ways to ask for more.
//!
//! A trial is a game together with the program's run on it. No game is run twice for the record.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;
use std::time::Duration;

use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};
use newgame_io::text;

use super::mailbox::Mailbox;
use crate::mistakes::play::{different_moves, right_moves};
use crate::mistakes::rulebook::FURTHEST_TURN;
use crate::mistakes::{Situation, suite};
use crate::output::printed::{Printed, Spelling};
use crate::output::traceback::Traceback;
use crate::{Counterexample, End, Progress, Run, Stage, Verdict};

/// The most games that are asked for at once. More keep more cores busy, but those after a failure
/// may be run for nothing.
const BATCH: usize = 32;
/// How long the program may run after its first failure, shrinking aside. With longer, slower
/// programs would get a cause, and their authors would wait. It is a sum of the runs' own times, so
/// the number of jobs has no say.
const DIAGNOSING_TIME: Duration = Duration::from_secs(60);
/// The search for a cause also stops once this many trials of any stage have stalled, since each
/// stall takes a whole time limit.
const MOST_STALLS: usize = 3;

/// One run of the program, and how it did.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) setup: Setup,
    pub(super) rules: Rules,
    pub(super) expected: Answer,
    pub(super) run: Run,
    pub(super) printed: Printed,
    pub(super) verdict: Verdict,
    moves: OnceLock<Vec<Situation>>,
}

impl Trial {
    fn new(setup: Setup, rules: Rules, run: Run) -> Self {
        let (expected, printed) =
            (newgame_core::solve(&setup, rules, TURN_LIMIT), Printed::new(&run.output));
        let is_right =
            printed.spelling == Spelling::Exact && printed.last == Some(expected.number());
        let verdict = match run.end {
            End::Normal if is_right => Verdict::Accepted,
            End::Normal => Verdict::WrongAnswer,
            End::Status(_) | End::Crash(_) => Verdict::RuntimeError,
            End::TimeLimit(_) => Verdict::TimeLimit,
            End::MemoryLimit => Verdict::MemoryLimit,
            End::OutputLimit(_) => Verdict::OutputLimit,
        };
        Self { setup, rules, expected, run, printed, verdict, moves: OnceLock::new() }
    }

    /// Whether the program came as far as giving its answer. It may still exit with a status other
    /// than 0, unless it also prints an error: that is a crash after some debugging output.
    pub(super) fn has_answered(&self) -> bool {
        match self.run.end {
            End::Normal => true,
            End::Status(_) => self.printed.last.is_some() && self.run.errors.trim().is_empty(),
            _ => false,
        }
    }

    /// Whether the program ran into a limit, which takes long to reach.
    pub(super) fn has_stalled(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// The situations that come up when the game is played by the rules, each once.
    pub(super) fn moves(&self) -> &[Situation] {
        self.moves.get_or_init(|| different_moves(&self.setup, self.rules))
    }

    /// How many of the right game's moves are in this situation.
    pub(super) fn count_of(&self, situation: Situation) -> usize {
        let moves = right_moves(&self.setup, self.rules);
        moves.into_iter().filter(|&made| situation.contains(made)).count()
    }

    /// A key that sorts simple games first.
    pub(super) fn size(&self) -> (u8, usize, u64) {
        suite::size(&self.setup, self.expected)
    }

    /// This trial as a report shows it, with nothing yet on its cause.
    pub(super) fn counterexample(&self) -> Counterexample {
        let has_crashed = self.verdict == Verdict::RuntimeError;
        Counterexample {
            setup: self.setup.clone(),
            expected: self.expected,
            output: self.run.output.clone(),
            errors: self.run.errors.clone(),
            verdict: self.verdict,
            place: None,
            end: self.run.end.clone(),
            traceback: has_crashed.then(|| Traceback::read(&self.run.errors)),
            suspects: Vec::new(),
            note: None,
        }
    }
}

/// Whether even a program with no turn limit would not see the game end.
pub(super) fn is_endless(setup: &Setup, rules: Rules) -> bool {
    newgame_core::solve(setup, rules, FURTHEST_TURN) == Answer::NO_END
}

pub(super) struct Trials {
    pub(super) rules: Rules,
    mailbox: Mailbox,
    all: Vec<Trial>,
    indices: HashMap<Setup, usize>,
    diagnosing_time: Duration,
    stalls: usize,
    /// Set once the program has stalled on an endless game. It is then given no other such game.
    stalls_when_endless: bool,
}

impl Trials {
    pub(super) fn new(mailbox: Mailbox, rules: Rules) -> Self {
        let (all, indices, diagnosing_time) = Default::default();
        Self {
            rules,
            mailbox,
            all,
            indices,
            diagnosing_time,
            stalls: 0,
            stalls_when_endless: false,
        }
    }

    /// Every trial, in the order in which the games were asked for.
    pub(super) fn all(&self) -> &[Trial] {
        &self.all
    }

    pub(super) fn get(&self, setup: &Setup) -> Option<&Trial> {
        self.indices.get(setup).map(|&index| &self.all[index])
    }

    /// Whether running this game could tell anything new.
    pub(super) fn is_new(&self, setup: &Setup) -> bool {
        !(self.indices.contains_key(setup)
            || self.stalls_when_endless && is_endless(setup, self.rules))
    }

    /// Whether naming and placing must stop. They stop early for a program that has stalled on every
    /// game so far, as it gives them nothing to go on.
    pub(super) fn is_out_of_time(&self) -> bool {
        self.diagnosing_time > DIAGNOSING_TIME || self.stalls >= MOST_STALLS.min(self.all.len())
    }

    pub(super) fn begin(&self, stage: Stage, total: usize) {
        self.mailbox.set_progress(Progress { stage, done: 0, total });
    }

    /// Has the program run on these games, each after the text `prefix`. Returns their trials up to
    /// the first for which `stops` is true, and does not add them to the record.
    ///
    /// The driver may have run later games too. Those are ignored, so that its pace changes nothing.
    pub(super) async fn run(
        &self,
        games: Vec<Setup>,
        prefix: &str,
        mut stops: impl FnMut(&Trial) -> bool,
    ) -> Vec<Trial> {
        let ids = self
            .mailbox
            .post(games.iter().map(|game| format!("{prefix}{}", text::game(game))).collect());
        let mut trials: Vec<Trial> = Vec::new();
        for (id, game) in ids.zip(games) {
            trials.push(Trial::new(game, self.rules, self.mailbox.receive(id).await));
            let Progress { stage, done, total } = self.mailbox.progress();
            self.mailbox.set_progress(Progress {
                stage,
                done: done + 1,
                total: total.max(done + 1),
            });
            if trials.last().is_some_and(&mut stops) {
                break;
            }
        }
        trials
    }

    /// Adds a trial to the record.
    pub(super) fn keep(&mut self, trial: Trial) {
        if trial.has_stalled() {
            self.stalls += 1;
            self.stalls_when_endless |= is_endless(&trial.setup, self.rules);
        }
        self.indices.insert(trial.setup.clone(), self.all.len());
        self.all.push(trial);
    }

    /// Runs and records games until the program fails one, and returns that trial.
    pub(super) async fn test(
        &mut self,
        mut games: impl Iterator<Item = Setup>,
        total: usize,
    ) -> Option<Trial> {
        self.begin(Stage::Testing, total);
        let fails = |trial: &Trial| trial.verdict != Verdict::Accepted;
        loop {
            let trials = self.run(games.by_ref().take(BATCH).collect(), "", fails).await;
            let last = trials.last()?.clone();
            trials.into_iter().for_each(|trial| self.keep(trial));
            if fails(&last) {
                return Some(last);
            }
        }
    }

    /// Runs and records those of the games that are new, until the time for the diagnosis is out.
    pub(super) async fn ask(&mut self, mut games: Vec<Setup>) {
        let mut seen = HashSet::new();
        games.retain(|game| self.is_new(game) && seen.insert(game.clone()));
        self.begin(Stage::Diagnosing, games.len());
        while !games.is_empty() && !self.is_out_of_time() {
            let mut spent = self.diagnosing_time;
            let stops = |trial: &Trial| {
                spent = spent.saturating_add(trial.run.time);
                spent > DIAGNOSING_TIME || trial.has_stalled()
            };
            let trials = self.run(games.iter().take(BATCH).cloned().collect(), "", stops).await;
            self.diagnosing_time = spent;
            trials.into_iter().for_each(|trial| self.keep(trial));
            games.retain(|game| self.is_new(game));
        }
    }
}
