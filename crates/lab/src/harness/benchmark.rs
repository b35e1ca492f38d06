//! One piece of work, and the contenders that do it.

use std::cell::LazyCell;
use std::fmt;
use std::time::Duration;

/// A kind of work. Its benchmarks make one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    /// The first part of a benchmark's name, such as `step`.
    pub(crate) name: &'static str,
    /// The heading of its table.
    pub(crate) title: &'static str,
    /// What a figure is per, such as `move`.
    pub(crate) unit: &'static str,
}

/// In JSON a measure is its name.
impl serde::Serialize for Measure {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

/// Where the linker puts a loop can move its speed by 7%, and two ranges of this share either way
/// span that. Wider ones would hide a true change of 10%.
pub(crate) const LAYOUT_ERROR: f64 = 0.035;

/// Work that is cut into lots, the same for every contender.
pub(crate) trait Work {
    /// How many of the measure's units all the lots hold.
    fn units(&self) -> u64;

    /// How many lots there are. The shorter a lot, the likelier that nothing disturbs it.
    fn lots(&self) -> usize;

    /// Has a contender do a lot. Returns its [`super::time`], or nothing for a wrong answer.
    fn run(&self, contender: usize, lot: usize) -> Option<Duration>;

    /// The size of a contender's state, where that is of interest.
    fn bytes(&self, _contender: usize) -> Option<usize> {
        None
    }

    /// The least share that a range spans either way, for the errors that one process cannot see.
    fn unseen_error(&self) -> f64 {
        LAYOUT_ERROR
    }
}

/// A contender answered wrongly while it was measured.
#[derive(Debug, thiserror::Error)]
#[error("{0} gave a wrong answer")]
pub(crate) struct WrongAnswer(String);

type Prepare = Box<dyn FnOnce() -> Box<dyn Work>>;

/// One kind of work on one workload, such as `step/open`, with its contenders.
pub(crate) struct Benchmark {
    pub(crate) measure: Measure,
    pub(crate) workload: String,
    /// The baseline comes first.
    pub(crate) contenders: Vec<String>,
    pub(crate) work: LazyCell<Box<dyn Work>, Prepare>,
}

impl Benchmark {
    /// The first of the contenders is the baseline. The work is prepared only if it is run.
    pub(crate) fn new<'a, W: Work + 'static>(
        measure: Measure,
        workload: &str,
        contenders: impl IntoIterator<Item = &'a str>,
        prepare: impl FnOnce() -> W + 'static,
    ) -> Self {
        Self {
            measure,
            workload: workload.to_owned(),
            contenders: contenders.into_iter().map(str::to_owned).collect(),
            work: LazyCell::new(Box::new(|| Box::new(prepare()))),
        }
    }

    pub(crate) fn run(&self, contender: usize, lot: usize) -> Result<Duration, WrongAnswer> {
        let time = self.work.run(contender, lot);
        time.ok_or_else(|| WrongAnswer(format!("{self}/{}", self.contenders[contender])))
    }

    pub(crate) fn run_all_lots(&self, contender: usize) -> Result<Duration, WrongAnswer> {
        (0..self.work.lots()).map(|lot| self.run(contender, lot)).sum()
    }
}

impl fmt::Display for Benchmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.measure.name, self.workload)
    }
}
