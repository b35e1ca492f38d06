//! A trial: a game together with the program's run on it.

use std::sync::OnceLock;
use std::time::Duration;

use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};
use newgame_mistakes::play::{different_moves_by, right_moves};
use newgame_mistakes::rulebook::FURTHEST_TURN;
use newgame_mistakes::{Situation, suite};
use newgame_runner::traceback::Traceback;
use newgame_runner::{End, Run};

use crate::printed::{Printed, Spelling};
use crate::{Counterexample, Verdict};

/// One run of the program, and how it did.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) setup: Setup,
    pub(super) rules: Rules,
    pub(super) expected: Answer,
    pub(super) run: Run,
    pub(super) printed: Printed,
    pub(super) verdict: Verdict,
    /// Whether it was stopped at a short limit of the session's, which no report may show.
    pub(super) was_hurried: bool,
    moves: OnceLock<Vec<Situation>>,
}

impl Trial {
    pub(super) fn new(setup: Setup, rules: Rules, run: Run) -> Self {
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
        Self {
            setup,
            rules,
            expected,
            run,
            printed,
            verdict,
            was_hurried: false,
            moves: OnceLock::new(),
        }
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
        self.verdict.is_a_stall()
    }

    /// Whether the run has stalled within this short limit on CPU time. A driver uses its own limit
    /// if that is shorter still, and waits for all of it if the program sleeps.
    pub(super) fn is_cut_off_at(&self, time: Duration) -> bool {
        match self.run.end {
            End::TimeLimit(limit) => {
                limit >= time && self.run.cpu_time.is_none_or(|used| used > time / 2)
            }
            _ => self.has_stalled(),
        }
    }

    /// Whether it has this verdict, or may have had it if it had not been hurried.
    pub(super) fn may_have(&self, verdict: Verdict) -> bool {
        self.verdict == verdict || self.was_hurried && verdict.is_a_stall()
    }

    /// What the run counts for on the session's clock. A program that stalls may have slept.
    pub(super) fn cost(&self) -> Duration {
        self.run.cpu_time.filter(|_| !self.has_stalled()).unwrap_or(self.run.time)
    }

    /// The situations that come up when the game is played by the rules, each once. If the program
    /// has ended the game too soon, the later turns are left out, as its bug cannot lie in them.
    pub(super) fn moves(&self) -> &[Situation] {
        self.moves.get_or_init(|| {
            let is_plain = self.has_answered() && self.printed.spelling == Spelling::Exact;
            let printed = self.printed.last.filter(|&turn| is_plain && turn > 0);
            let last_turn = printed.map_or(TURN_LIMIT, |turn| TURN_LIMIT.min(turn as u64));
            different_moves_by(last_turn, &self.setup, self.rules)
        })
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
        let has_crashed = self.verdict == Verdict::RuntimeError && !self.has_answered();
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
            check: None,
            note: None,
            departure: None,
            lines: Vec::new(),
            is_left_over: false,
        }
    }
}

/// Whether even a program with no turn limit would not see the game end.
pub(super) fn is_endless(setup: &Setup, rules: Rules) -> bool {
    newgame_core::solve(setup, rules, FURTHEST_TURN) == Answer::NO_END
}
