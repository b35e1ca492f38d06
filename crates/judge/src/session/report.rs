//! What the judge found.

mod json;
mod text;

use std::time::Duration;

use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns, Versus};
use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};

use crate::Mistakes;
use crate::run::process::{self, Limits};
use crate::run::program::MIB;
use crate::run::runner::Trial;

/// How a program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It answered every game rightly.
    Accepted,
    /// It printed something other than the answer.
    WrongAnswer,
    /// It ran for too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It crashed, or exited with a status other than 0.
    RuntimeError,
    /// It did not build.
    CompileError,
}

/// A game that the program fails, as small as the judge could make it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The game, which the contest allows.
    pub setup: Setup,
    /// The right answer.
    pub expected: Answer,
    /// The program's standard output; only its two ends if it was long.
    pub output: String,
    /// Its standard error, likewise.
    pub errors: String,
    /// What went wrong other than the answer, as the rest of a sentence.
    mishap: Option<String>,
}

impl Counterexample {
    pub(crate) fn new(trial: Trial, limits: Limits) -> Self {
        let Trial { setup, expected, verdict, finished } = trial;
        let mishap = match verdict {
            Verdict::TimeLimit => {
                Some(format!("was still running after {} s", limits.time.as_secs_f64()))
            }
            Verdict::MemoryLimit => Some("needed more memory than the limit".to_owned()),
            Verdict::OutputLimit => Some(format!("printed more than {} MiB", limits.output / MIB)),
            Verdict::RuntimeError => Some(process::describe(finished.status)),
            _ => None,
        };
        Self {
            setup,
            expected,
            output: finished.stdout.text(),
            errors: finished.stderr.text(),
            mishap,
        }
    }
}

/// The verdict and all that goes with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How the program did.
    pub verdict: Verdict,
    /// The rules that it was held to.
    pub rules: Rules,
    /// The games run up to and including the first that failed.
    pub games: usize,
    /// The longest of those runs.
    pub slowest: Duration,
    /// The most bytes of memory that one of them held, where the system tells.
    pub peak_memory: Option<u64>,
    /// Present for every failing verdict but [`Verdict::CompileError`].
    pub counterexample: Option<Counterexample>,
    /// The smallest sets of known mistakes that reproduce every answer seen. Empty if none does.
    pub diagnosis: Vec<Mistakes>,
    /// The compiler's complaints, for [`Verdict::CompileError`].
    pub compiler_output: Option<String>,
    /// Whether the program depends on `input.txt`, which an online judge does not provide.
    pub needs_input_file: bool,
    /// Whether too few answers could be had to name a mistake safely.
    pub(crate) diagnosis_cut_short: bool,
    /// Another way of failing that came up on the way to the diagnosis.
    pub(crate) also: Option<Verdict>,
}

impl Report {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            verdict: Verdict::Accepted,
            rules,
            games: 0,
            slowest: Duration::ZERO,
            peak_memory: None,
            counterexample: None,
            diagnosis: Vec::new(),
            compiler_output: None,
            needs_input_file: false,
            diagnosis_cut_short: false,
            also: None,
        }
    }

    /// The counterexample, played by the rules.
    pub fn trace(&self) -> Option<Trace> {
        let setup = &self.counterexample.as_ref()?.setup;
        Trace::play::<DefaultStacks>(setup, self.rules, TURN_LIMIT, Turns::ALL).ok()
    }

    /// The counterexample played by the rules and with the first diagnosis, if there is one.
    pub fn versus(&self) -> Option<Versus> {
        self.diagnosis.first()?.versus(self.trace()?, Turns::ALL).ok()
    }
}
