//! One judging from start to finish: build, test, shrink, diagnose.

pub(crate) mod diagnosis;
pub(crate) mod printed;
pub(crate) mod report;
mod shrink;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use newgame_cases::{Shape, Workload};
use newgame_core::{Setup, parallel};

use crate::run::program::Program;
use crate::run::runner::{Runner, Trial};
use crate::{
    Counterexample, Error, Mistakes, Options, Progress, Report, Stage, Submission, Verdict, suite,
};
use diagnosis::Evidence;

/// The budgets count the program's own time, summed over its runs, so more jobs do not change them.
const SHRINKING_TIME: Duration = Duration::from_secs(6);
const SHRINKING_RUNS: usize = 300;
const DIAGNOSING_TIME: Duration = Duration::from_secs(30);
/// A program that hangs this often is not worth waiting for again.
const DIAGNOSING_TIME_OUTS: usize = 3;
/// With more suspects than this, the evidence does not point anywhere.
const MOST_SUSPECTS: usize = 4;

/// Tests a program and reports on it. `progress` may be called from other threads.
///
/// # Errors
///
/// If the program cannot be read, built for want of a tool, or started; or on cancellation.
pub fn judge(
    submission: &Submission,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    progress(Progress { stage: Stage::Building, done: 0, total: 1 });
    let folder = tempfile::Builder::new().prefix("newgame-").tempdir().map_err(Error::Scratch)?;
    let root = std::path::absolute(folder.path()).map_err(Error::Scratch)?;
    let mut report = Report::new(options.rules);
    match Program::prepare(submission, &root, options)? {
        Ok(program) => {
            let runner = &Runner::new(program, &root, options);
            Session { runner, progress, evidence: Vec::new(), report: &mut report }.run()?;
        }
        Err(complaints) => {
            (report.verdict, report.compiler_output) = (Verdict::CompileError, Some(complaints))
        }
    }
    Ok(report)
}

struct Session<'a> {
    runner: &'a Runner<'a>,
    progress: &'a (dyn Fn(Progress) + Sync),
    evidence: Evidence,
    report: &'a mut Report,
}

/// Games of every kind in turn: lively, crowded, walled in, and large.
fn random_games(seed: u64) -> impl Iterator<Item = Setup> {
    let shapes = [Shape::ANY, Workload::DENSE.shape, Workload::MIXED.shape, Workload::OPEN.shape];
    let mut dice = newgame_cases::Dice::new(seed);
    shapes.into_iter().cycle().map(move |shape| shape.game(&mut dice))
}

impl Session<'_> {
    fn run(mut self) -> Result<(), Error> {
        let failure = self.test()?;
        self.look_for_input_file()?;
        let Some(failure) = failure else { return Ok(()) };
        let failure = self.shrink(failure)?;
        if failure.verdict == Verdict::WrongAnswer {
            match self.diagnose()? {
                Some(diagnosis) => self.report.diagnosis = diagnosis,
                None => self.report.diagnosis_cut_short = true,
            }
        }
        self.report.verdict = failure.verdict;
        self.report.counterexample = Some(Counterexample::new(failure, self.runner.program.limits));
        Ok(())
    }

    /// Runs games on all the jobs, and gives `inspect` the trials in order until it breaks.
    /// Those that were run beyond that point leave no mark.
    fn run_games<B: Send>(
        &mut self,
        (stage, total): (Stage, usize),
        games: impl Iterator<Item = Setup> + Send,
        mut inspect: impl FnMut(&mut Report, Trial) -> ControlFlow<B> + Send,
    ) -> Result<Option<B>, Error> {
        let (runner, mut done) = (self.runner, 0);
        let deliver = |trial: Result<Trial, Error>| {
            let trial =
                trial.map_or_else(|error| ControlFlow::Break(Err(error)), ControlFlow::Continue)?;
            done += 1;
            (self.progress)(Progress { stage, done, total });
            self.note(&trial);
            inspect(self.report, trial).map_break(Ok)
        };
        parallel::in_order(runner.options.jobs, games, |game| runner.run(game), deliver)
            .break_value()
            .transpose()
    }

    fn note(&mut self, trial: &Trial) {
        self.evidence.extend(trial.printed().map(|printed| (trial.setup.clone(), printed)));
    }

    /// Returns the first game that the program fails.
    fn test(&mut self) -> Result<Option<Trial>, Error> {
        let (options, suite) = (self.runner.options, suite(self.report.rules));
        let games = suite
            .iter()
            .map(|game| game.setup.clone())
            .chain(random_games(options.seed).take(options.random));
        self.run_games(
            (Stage::Testing, suite.len().saturating_add(options.random)),
            games,
            |report, trial| {
                report.games += 1;
                report.slowest = report.slowest.max(trial.finished.time);
                report.peak_memory = report.peak_memory.max(trial.finished.peak_memory);
                if trial.verdict == Verdict::Accepted {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(trial)
                }
            },
        )
    }

    /// A program needs the file if it answers the first game with it, and not alike without it.
    fn look_for_input_file(&mut self) -> Result<(), Error> {
        if let Some((game, printed)) = self.evidence.first()
            && self.runner.run_without_file(game.clone())?.printed() != Some(*printed)
        {
            // One that prints something new on every run differs with the file too.
            self.report.needs_input_file =
                self.runner.run(game.clone())?.printed() == Some(*printed);
        }
        Ok(())
    }

    /// Takes the first simpler game that fails in the same way, again and again, within a budget.
    fn shrink(&mut self, mut failure: Trial) -> Result<Trial, Error> {
        let (mut tried, mut spent) = (HashSet::new(), Duration::ZERO);
        'simpler: loop {
            let game = failure.setup.clone();
            for candidate in shrink::candidates(&game, self.report.rules) {
                if tried.len() >= SHRINKING_RUNS || spent + failure.finished.time > SHRINKING_TIME {
                    break;
                }
                if tried.insert(candidate.clone()) {
                    (self.progress)(Progress {
                        stage: Stage::Shrinking,
                        done: tried.len(),
                        total: SHRINKING_RUNS,
                    });
                    let trial = self.runner.run(candidate)?;
                    self.note(&trial);
                    spent += trial.finished.time;
                    if trial.verdict == failure.verdict {
                        failure = trial;
                        continue 'simpler;
                    }
                }
            }
            return Ok(failure);
        }
    }

    /// Runs the rest of the suite, then questions the suspects until no new game is called for.
    /// Returns nothing if the budget ran out first: a wrong diagnosis is worse than none.
    fn diagnose(&mut self) -> Result<Option<Vec<Mistakes>>, Error> {
        let rules = self.report.rules;
        let mut asked: HashSet<_> = self.evidence.iter().map(|(game, _)| game.clone()).collect();
        let mut games: Vec<_> = suite(rules).into_iter().map(|game| game.setup).collect();
        let (mut spent, mut time_outs) = (Duration::ZERO, 0);
        loop {
            games.retain(|game| asked.insert(game.clone()));
            let stage = (Stage::Diagnosing, games.len());
            let overran = self.run_games(stage, games.into_iter(), |report, trial| {
                spent += trial.finished.time;
                time_outs += usize::from(trial.verdict == Verdict::TimeLimit);
                report.also = report.also.or(trial.printed().is_none().then_some(trial.verdict));
                let is_over = spent > DIAGNOSING_TIME || time_outs >= DIAGNOSING_TIME_OUTS;
                if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            let suspects = diagnosis::suspects(&self.evidence, rules);
            if overran.is_some() && !suspects.is_empty() || suspects.len() > MOST_SUSPECTS {
                return Ok(None);
            }
            games = suspects
                .iter()
                .flat_map(|suspect| diagnosis::cross_examination(suspect, &suspects, rules))
                .collect();
            if games.iter().all(|game| asked.contains(game)) {
                return Ok(Some(suspects));
            }
        }
    }
}
