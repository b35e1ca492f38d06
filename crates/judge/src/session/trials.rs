//! The session's record of every run so far, and its ways to ask for more. No game is run twice for
//! the record.
//!
//! Each step has a budget of games, so a busy machine changes no report. Two things stop all the
//! steps: too many stalls, which is a count too, and the clock, which the report then owns up to.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use newgame_core::{Rules, Setup};
use newgame_io::text;
use newgame_mistakes::examples::is_short;
use newgame_runner::watch::Watch;

use super::mailbox::{Mailbox, Manner};
use super::trial::{Trial, is_endless};
use crate::report::SEARCH_TIME;
use crate::{Options, Report, Stage, Verdict};

/// The most games that are asked for at once. More keep more cores busy, but those after a failure
/// may be run for nothing.
const BATCH: usize = 32;
/// The search stops after this many stalls that took a whole time limit, or this many hurried ones.
/// With more, rarer hangs would be placed, and every program that hangs would wait.
const MOST_FULL_STALLS: usize = 3;
const MOST_HURRIED_STALLS: usize = 120;
/// One call of [`Trials::ask`] ends after this many stalls, so that some are left for the later
/// steps.
const STALLS_IN_A_ROUND: usize = 16;
/// A program that gives the same answer this often is taken to have no other. With fewer, a bug that
/// spoils most games would go unplaced.
const ANSWERS_OF_A_CONSTANT: usize = 60;
/// A hurried run gets this many times the longest run that has finished. With less, a slow game
/// would pass for a hang.
const PATIENCE: u32 = 10;
/// The least time that a hurried run gets, however quick the finished ones were.
const SHORTEST_HURRIED_TIME: Duration = Duration::from_millis(20);
/// The time for a hurried run while no run has finished to compare with.
const FIRST_HURRIED_TIME: Duration = Duration::from_millis(250);

pub(super) struct Trials {
    pub(super) rules: Rules,
    can_hurry: bool,
    /// How a game is run, unless it is hurried or watched.
    manner: Manner,
    mailbox: Mailbox,
    all: Vec<Trial>,
    indices: HashMap<Setup, usize>,
    /// The cost of the runs after the first failure.
    clock: Duration,
    full_stalls: usize,
    hurried_stalls: usize,
    /// Set once the program has stalled on an endless game. It is then given no other such game.
    stalls_when_endless: bool,
    /// Set once it has stalled on a game that ends, if the driver can hurry. It is then given only
    /// short games, and little time for each.
    is_hurried: bool,
}

impl Trials {
    pub(super) fn new(mailbox: Mailbox, options: &Options) -> Self {
        Self {
            rules: options.rules,
            can_hurry: options.can_hurry,
            manner: Manner::Plain,
            mailbox,
            all: Vec::new(),
            indices: HashMap::new(),
            clock: Duration::ZERO,
            full_stalls: 0,
            hurried_stalls: 0,
            stalls_when_endless: false,
            is_hurried: false,
        }
    }

    /// An empty record, for the program's checked build.
    pub(super) fn of_the_checked_build(&self) -> Self {
        let options = Options { rules: self.rules, ..Options::default() };
        Self { manner: Manner::Checked, ..Self::new(self.mailbox.clone(), &options) }
    }

    /// Every trial, in the order in which the games were asked for.
    pub(super) fn all(&self) -> &[Trial] {
        &self.all
    }

    pub(super) fn get(&self, setup: &Setup) -> Option<&Trial> {
        self.indices.get(setup).map(|&index| &self.all[index])
    }

    /// Whether this game has not been run, and may be.
    pub(super) fn is_new(&self, setup: &Setup) -> bool {
        !(self.indices.contains_key(setup)
            || self.is_hurried && !is_short(setup, self.rules)
            || self.stalls_when_endless && is_endless(setup, self.rules))
    }

    /// Whether the program has given no answer, or many and always the same. Nothing can then be
    /// named or placed.
    pub(super) fn tell_nothing(&self) -> bool {
        let answered = self.all.iter().filter(|trial| trial.has_answered());
        let outputs: Vec<_> = answered.map(|trial| &trial.run.output).collect();
        outputs.is_empty()
            || outputs.len() >= ANSWERS_OF_A_CONSTANT && outputs.iter().all(|it| *it == outputs[0])
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.clock > SEARCH_TIME
    }

    /// Whether the search must stop. It stops early for a program that has stalled on every game so
    /// far, as that gives it nothing to go on.
    pub(super) fn must_stop(&self) -> bool {
        let stalls = self.full_stalls + self.hurried_stalls;
        let has_had_its_chance = stalls >= if self.is_hurried { STALLS_IN_A_ROUND } else { 1 };
        self.is_out_of_time()
            || self.full_stalls >= MOST_FULL_STALLS
            || self.hurried_stalls >= MOST_HURRIED_STALLS
            || stalls == self.all.len() && has_had_its_chance
    }

    pub(super) fn begin(&self, stage: Stage, total: usize) {
        self.resume(stage, 0, total);
    }

    pub(super) fn resume(&self, stage: Stage, done: usize, total: usize) {
        self.mailbox.edit_progress(|it| (it.stage, it.done, it.total) = (stage, done, total));
    }

    /// Tells the driver of the verdict, before the search for its cause.
    pub(super) fn announce(&self, report: &Report, first: &Trial) {
        let report = Report { counterexample: Some(first.counterexample()), ..report.clone() };
        self.mailbox.edit_progress(|it| it.failure = Some(report.into()));
    }

    fn hurried_time(&self) -> Option<Duration> {
        let finished = || self.all.iter().filter(|trial| !trial.has_stalled()).map(Trial::cost);
        let time = |longest: Duration| longest.saturating_mul(PATIENCE).max(SHORTEST_HURRIED_TIME);
        self.is_hurried.then(|| finished().max().map_or(FIRST_HURRIED_TIME, time))
    }

    /// Has the program run on these games, each after the text `prefix`. Returns their trials up to
    /// the first for which `stops` is true, and does not add them to the record.
    ///
    /// The driver may have run later games too. Those are ignored, so that its pace changes nothing.
    pub(super) async fn run(
        &mut self,
        games: Vec<Setup>,
        prefix: &str,
        stops: impl FnMut(&Trial) -> bool,
    ) -> Vec<Trial> {
        let manner = self.hurried_time().map_or(self.manner, Manner::Hurried);
        self.run_each(games.into_iter().map(|game| (game, manner)).collect(), prefix, stops).await
    }

    /// The same, with each game under a watch.
    pub(super) async fn watch(
        &mut self,
        games: impl IntoIterator<Item = (Setup, Watch)>,
        stops: impl FnMut(&Trial) -> bool,
    ) -> Vec<Trial> {
        let games = games.into_iter().map(|(game, watch)| (game, Manner::Watched(watch))).collect();
        self.run_each(games, "", stops).await
    }

    async fn run_each(
        &mut self,
        games: Vec<(Setup, Manner)>,
        prefix: &str,
        mut stops: impl FnMut(&Trial) -> bool,
    ) -> Vec<Trial> {
        let inputs =
            games.iter().map(|(game, manner)| (format!("{prefix}{}", text::game(game)), *manner));
        let mut trials: Vec<Trial> = Vec::new();
        for (id, (game, manner)) in self.mailbox.post(inputs.collect()).zip(games) {
            let mut trial = Trial::new(game, self.rules, self.mailbox.receive(id).await);
            trial.was_hurried =
                matches!(manner, Manner::Hurried(time) if trial.is_cut_off_at(time));
            self.mailbox
                .edit_progress(|it| (it.done, it.total) = (it.done + 1, it.total.max(it.done + 1)));
            if self.mailbox.progress().stage != Stage::Testing {
                self.clock = self.clock.saturating_add(trial.cost());
            }
            let is_last = stops(&trial) || self.is_out_of_time();
            trials.push(trial);
            if is_last {
                break;
            }
        }
        trials
    }

    /// Runs a game once more, with the driver's own time limit.
    pub(super) async fn run_unhurried(&self, game: &Setup) -> Trial {
        self.begin(Stage::Diagnosing, 1);
        let ids = self.mailbox.post(vec![(text::game(game), self.manner)]);
        Trial::new(game.clone(), self.rules, self.mailbox.receive(ids.start).await)
    }

    /// Adds a trial to the record.
    pub(super) fn keep(&mut self, trial: Trial) {
        if trial.was_hurried {
            self.hurried_stalls += 1;
        } else if trial.has_stalled() {
            let is_endless = is_endless(&trial.setup, self.rules);
            self.full_stalls += 1;
            self.stalls_when_endless |= is_endless;
            self.is_hurried |= self.can_hurry && !is_endless;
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

    /// Runs and records those of the games that are new, unless the search must stop.
    pub(super) async fn ask(&mut self, mut games: Vec<Setup>) {
        let mut seen = HashSet::new();
        games.retain(|game| self.is_new(game) && seen.insert(game.clone()));
        self.begin(Stage::Diagnosing, games.len());
        let mut stalls = 0;
        while !games.is_empty() && !self.must_stop() && stalls < STALLS_IN_A_ROUND {
            // A full stall changes which games may be run, and how.
            let stops = |trial: &Trial| {
                stalls += usize::from(trial.has_stalled());
                stalls == STALLS_IN_A_ROUND || trial.has_stalled() && !trial.was_hurried
            };
            let trials = self.run(games.iter().take(BATCH).cloned().collect(), "", stops).await;
            trials.into_iter().for_each(|trial| self.keep(trial));
            games.retain(|game| self.is_new(game));
        }
    }
}
