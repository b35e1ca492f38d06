//! A watched run: the program logs the statements that it runs, and the contents of its variables.
//!
//! `watch.py` does that for Python, and `watch.hpp` for C and C++. A run may also be of a copy with
//! one of the small [`edits`]. The log goes to standard error, each entry a line after the byte 1:
//!
//! | Entry | Meaning |
//! |---|---|
//! | `2400` | This [`Statement`] starts |
//! | `>`, `<` | A function of the program's is called, or returns |
//! | `main:cells⇥[2][0]#⇥1⇥[2][0][0]⇥3` | A variable has changed, and these are now its [`Contents`] |
//! | `!` | The program is stopped, since it has run as far as was asked |

mod edits;
pub(crate) mod tokens;

use std::collections::HashMap;

pub use edits::{Edit, edits};

/// What a watched run is to log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Watch {
    /// The index of the one of the [`edits`] to make. An edited program logs only its checkpoint.
    pub edit: Option<usize>,
    /// The variables are logged each time that this statement starts, which is called a visit.
    pub checkpoint: Option<Statement>,
    /// Once there have been this many visits, they are logged at every statement.
    pub closely_after: Option<u32>,
    /// The program is stopped at this visit.
    pub last_visit: Option<u32>,
    /// It is also stopped after this many statements. Unlike a time limit, that is the same on any
    /// machine. With no such limit, the program runs as it would unwatched, and logs nothing.
    pub most_statements: Option<u32>,
}

impl Watch {
    /// The fields in their order, as `watch.py` and `watch.hpp` read them. A missing one is -1.
    pub fn numbers(self) -> String {
        let Self { edit, checkpoint, closely_after, last_visit, most_statements } = self;
        let (edit, checkpoint) = (edit.map(|it| it as u32), checkpoint.map(|it| it.0));
        let fields = [edit, checkpoint, closely_after, last_visit, most_statements];
        fields.map(|field| field.map_or(-1, i64::from).to_string()).join(" ")
    }
}

/// A statement of the source: 2400 is the first in line 24, and 2401 the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Statement(pub u32);

impl Statement {
    pub(crate) const IN_A_LINE: u32 = 100;

    /// Its line, counted from 1.
    pub fn line(self) -> usize {
        (self.0 / Self::IN_A_LINE) as usize
    }
}

/// The numbers and the words in a variable, each under the path to it, such as `[1].row`. A path that
/// ends in `#` has a container's length.
#[derive(Clone, Debug, Default)]
pub struct Contents(HashMap<String, String>);

impl Contents {
    /// Zeros are not logged, since they fill most of a C array.
    pub fn get(&self, path: &str) -> &str {
        // In Python, `piece.below.number` leads nowhere if `piece.below` is `None`.
        let holder =
            || path.rsplit_once('.').and_then(|it| self.0.get(it.0)).filter(|it| *it == "None");
        self.0.get(path).or_else(holder).map_or("0", String::as_str)
    }

    /// The paths that hold something other than 0, in any order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

/// One version of a variable.
#[derive(Clone, Debug)]
pub struct Change {
    /// How many of the log's [`Log::steps`] came before it. The last of those has made it, if the
    /// program was watched closely.
    pub time: usize,
    /// What the variable has held since.
    pub contents: Contents,
}

/// A statement that starts, or that goes on after a call.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The statement.
    pub statement: Statement,
    /// The index of the step that has called its function.
    pub caller: Option<usize>,
    /// Whether it goes on after a call.
    pub is_resumed: bool,
}

/// What a watched run has logged.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// What it has run.
    pub steps: Vec<Step>,
    /// The versions of each variable that holds more than one value. A local one is named after its
    /// function, as in `main:cells`.
    pub variables: HashMap<String, Vec<Change>>,
    /// Whether the watch has stopped the program.
    pub was_stopped: bool,
}

impl Log {
    /// Reads a run's standard error, and passes over what the program itself has printed there.
    pub fn read(errors: &str) -> Self {
        let (mut log, mut callers) = (Self::default(), Vec::new());
        // A log that was too long has lost its middle.
        let (errors, is_cut) =
            errors.split_once("\n...\n").map_or((errors, false), |it| (it.0, true));
        log.was_stopped = is_cut;
        let entries = errors.split('\u{1}').skip(1).filter_map(|it| it.split_once('\n'));
        for entry in entries.map(|(entry, _)| entry.trim_end_matches('\r')) {
            let caller = callers.last().copied().flatten();
            match (entry, entry.parse()) {
                (_, Ok(number)) => {
                    log.steps.push(Step { statement: Statement(number), caller, is_resumed: false })
                }
                (">", _) => callers.push(log.steps.len().checked_sub(1)),
                ("<", _) => {
                    let resumed = callers.pop().flatten().map(|index| log.steps[index]);
                    log.steps.extend(resumed.map(|step| Step { is_resumed: true, ..step }));
                }
                ("!", _) => log.was_stopped = true,
                _ => log.note_change(entry),
            }
        }
        log
    }

    fn note_change(&mut self, entry: &str) {
        let mut fields = entry.split('\t').map(str::to_owned);
        let name = fields.next().unwrap_or_default();
        let contents = Contents(std::iter::from_fn(|| fields.next().zip(fields.next())).collect());
        self.variables.entry(name).or_default().push(Change { time: self.steps.len(), contents });
    }

    /// What the variable holds when the step with this index starts, or at the end if there is no such
    /// step.
    pub fn contents(&self, variable: &str, time: usize) -> Option<&Contents> {
        let changes = self.variables.get(variable)?;
        let made = changes.partition_point(|change| change.time <= time);
        changes[..made].last().map(|change| &change.contents)
    }

    /// The indices of the steps at which this statement starts.
    pub fn visits(&self, statement: Statement) -> Vec<usize> {
        let starts = |step: &Step| step.statement == statement && !step.is_resumed;
        (0..self.steps.len()).filter(|&time| starts(&self.steps[time])).collect()
    }
}
