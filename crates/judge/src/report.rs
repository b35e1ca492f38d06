//! The report: what the judge has found out about a program.
//!
//! `blocks` decides what is said and in which order, and `words` says it in each language. `text`
//! lays that out as plain lines, and `page` as a replay. `json` is the report for programs, and
//! `one_run` says less, of a run outside any judging.

mod blocks;
mod departure;
mod json;
mod one_run;
mod page;
mod text;
mod words;

use std::time::Duration;

use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Step, Trace, Turns};
use newgame_core::{Answer, Rules, Setup, State, TURN_LIMIT};
use newgame_mistakes::play::right_moves;
use newgame_mistakes::rulebook::Rulebook;
use newgame_mistakes::{Mistake, Mistakes, Situation, Versus};
use newgame_runner::traceback::{Site, Traceback, innermost_frame};
use newgame_runner::{Complaint, End, Run};

use crate::Verdict;
use crate::pasted::Names;
pub(crate) use departure::{Departure, Difference, Evidence, Line, Slip};
pub use one_run::run_blocks;
pub use text::{Emphasis, indented};

/// What the contest allowed for one game.
pub(crate) const CONTEST_CPU_TIME: Duration = Duration::from_millis(500);
/// How long the program may run in all after its first failure. With longer, slower programs would
/// get a cause, and their authors would wait. It is a sum of the runs' own times, so the number of
/// jobs has no say.
pub(crate) const SEARCH_TIME: Duration = Duration::from_secs(90);

/// A game that the program fails, as small as the judge could make it.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The game, which the contest allows.
    pub setup: Setup,
    /// The right answer.
    pub expected: Answer,
    /// The program's standard output; only its two ends if it was long.
    pub output: String,
    /// Its standard error; only its two ends if it was long.
    pub errors: String,
    /// How it fails this game.
    pub verdict: Verdict,
    /// The situation in which the program goes wrong, if its bug has been placed.
    pub place: Option<Place>,
    pub(crate) end: End,
    /// The error and its line. It is present just for a crash, or a checked build that has stopped.
    pub(crate) traceback: Option<Traceback>,
    pub(crate) check: Option<Check>,
    /// The sets of known mistakes that explain this failure, the likeliest first.
    pub(crate) suspects: Vec<Mistakes>,
    pub(crate) note: Option<Note>,
    pub(crate) departure: Option<Departure>,
    /// The lines to look at, the best first.
    pub(crate) lines: Vec<Line>,
    /// Whether it is shown for having no move in the places that the report has given before it.
    pub(crate) is_left_over: bool,
}

/// How the checked build has shown undefined behaviour.
#[derive(Clone, Debug)]
pub(crate) struct Check {
    /// Its run on the counterexample.
    pub(crate) run: Run,
    /// Whether the plain build answers that game rightly, and whether it has failed any.
    pub(crate) is_right_here: bool,
    pub(crate) fails_a_game: bool,
}

/// More on the cause of a failure, or why none is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The last turn that the program plays lies between these two, both included.
    LastTurn {
        lowest: u64,
        highest: u64,
    },
    /// The game was run again `repeats` times, and `others` of those runs went differently.
    Varies {
        others: usize,
        repeats: usize,
    },
    /// It prints -1 for a game with a `quiet` of so many turns, but has seen one end on turn
    /// `latest`.
    GivesUp {
        latest: u64,
        quiet: u64,
    },
    /// The game has a move in a place that the report has given for another symptom.
    HasSuchAMove,
    /// The program stalls on a game that never ends.
    Endless,
    TooFewAnswers,
    NothingFits,
}

/// A situation in which a program goes wrong, with the evidence. Fresh games chosen to test it have
/// borne it out.
#[derive(Clone, Debug)]
pub struct Place {
    /// The moves that it goes wrong on.
    pub situation: Situation,
    /// How many of the games that were run hold such a move.
    pub games: usize,
    /// How many of those the program got wrong.
    pub wrong: usize,
    /// How many hold none.
    pub other_games: usize,
    /// How many of those it got wrong. If any, the report shows one of them too.
    pub others_wrong: usize,
    /// A known mistake that gives every answer if it is made just there.
    pub mistake: Option<&'static Mistake>,
}

fn right_trace(setup: &Setup, rules: Rules) -> Option<Trace> {
    Trace::play::<DefaultStacks>(setup, rules, TURN_LIMIT, Turns::ALL).ok()
}

impl Counterexample {
    /// The game played by the rules and with the mistakes behind this failure, if they are known.
    pub fn versus(&self, rules: Rules) -> Option<Versus> {
        Versus::new(right_trace(&self.setup, rules)?, self.suspects.first()?, Turns::ALL).ok()
    }

    /// The standard error that its traceback is read from.
    pub(crate) fn last_words(&self) -> &str {
        self.check.as_ref().map_or(&self.errors, |check| &check.run.errors)
    }

    /// The moves that the report points at, each with the state before it. They are the right
    /// game's moves in the placed situation or, if a known mistake is made there, just the first
    /// that it spoils.
    fn placed_moves(&self, rules: Rules) -> Vec<(State, Step)> {
        let (Some(place), Some(trace)) = (&self.place, right_trace(&self.setup, rules)) else {
            return Vec::new();
        };
        if let Some(difference) = self.versus(rules).and_then(|versus| versus.difference()) {
            return vec![(difference.before, difference.right)];
        }
        let situations = right_moves(&self.setup, rules);
        let moves =
            trace.transitions().zip(situations).filter(|&(_, made)| place.situation.contains(made));
        let mut moves: Vec<_> = moves.map(|((before, step), _)| (*before, *step)).collect();
        if place.mistake.is_some() {
            // A mistake that spoils no move must miss the ending, which is the last of these moves.
            moves.drain(..moves.len().saturating_sub(1));
        }
        moves
    }
}

/// The verdict and all that goes with it.
#[derive(Clone, Debug)]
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
    /// A game for each other symptom, such as a crash beside wrong answers, and for each other
    /// place.
    pub also: Vec<Counterexample>,
    /// The smallest sets of known mistakes that the program makes throughout. They reproduce every
    /// answer seen, unless a counterexample has a [`Place`], or only mistakes in the output are
    /// named.
    pub diagnosis: Vec<Mistakes>,
    /// Why the source made no program, for [`Verdict::CompileError`].
    pub complaint: Option<Complaint>,
    /// The file that the program reads its game from, which an online judge does not provide.
    pub input_file: Option<String>,
    /// The names in a source that has its game pasted in, and reads none.
    pub pasted: Option<Names>,
    /// The most CPU time that a compiled program took for a game, if the contest allowed less.
    pub(crate) slow_cpu_time: Option<Duration>,
    /// Whether it is C or C++, of which the compiler could make no checked build.
    pub(crate) is_unchecked: bool,
    /// Whether the search ran out of time, so that another judging may find more or less.
    pub(crate) was_cut_short: bool,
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
            complaint: None,
            input_file: None,
            pasted: None,
            slow_cpu_time: None,
            is_unchecked: false,
            was_cut_short: false,
            also: Vec::new(),
        }
    }

    /// The report on a source that made no program.
    pub fn compile_error(rules: Rules, complaint: Complaint) -> Self {
        Self { verdict: Verdict::CompileError, complaint: Some(complaint), ..Self::new(rules) }
    }

    /// Finds the line of each crash, for a program that is the one `file` with this `text`.
    /// `frames` gives a failure's stack trace, where the program has not printed one itself.
    pub fn locate_crashes(
        &mut self,
        file: &str,
        text: &str,
        frames: impl Fn(&Counterexample) -> Option<String>,
    ) {
        let files = [file.to_owned()];
        for failure in self.counterexample.iter_mut().chain(&mut self.also) {
            let frames = frames(failure).unwrap_or_else(|| failure.last_words().to_owned());
            if let Some(traceback) = &mut failure.traceback {
                traceback.site = innermost_frame(&frames, &files)
                    .and_then(|(file, line)| Site::new(file, line, text));
            }
        }
    }

    /// The game as its user must give it to the program.
    fn as_input(&self, setup: &Setup) -> String {
        self.pasted
            .as_ref()
            .map_or_else(|| newgame_io::text::game(setup), |names| names.lists(setup))
    }

    /// The rule set that the program plays, if it was judged under another. Judge it again under
    /// this one.
    pub fn other_rules(&self) -> Option<Rules> {
        let (forms, right) = (&self.diagnosis.first()?.0, Rulebook::right(self.rules));
        let is_played = |&other: &Rules| {
            other != self.rules
                && forms.iter().any(|form| form.apply(right) == Rulebook::right(other))
        };
        Rules::ALL.iter().copied().find(is_played)
    }

    /// The counterexample, and then the games for the other symptoms.
    pub fn failures(&self) -> impl Iterator<Item = &Counterexample> {
        self.counterexample.iter().chain(&self.also)
    }
}
