//! A contender: a stack representation behind function pointers, so that a list can hold several
//! types.

use std::cell::LazyCell;
use std::panic::catch_unwind;
use std::rc::Rc;
use std::slice;
use std::time::Duration;

use newgame_cases::conformance::{self, Mismatch};
use newgame_core::stacks::{Representation, Visitor};
use newgame_core::{Rules, Setup, Stacks, TURN_LIMIT};

use crate::harness::{Benchmark, Work};
use crate::part::Part;
use crate::sample::{Case, Sample};

/// The contender that speeds are multiples of.
pub(crate) const BASELINE: Representation = Representation::Vectors;

#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub(crate) name: String,
    run: fn(Part, &[Case]) -> Option<Duration>,
    check: fn() -> Result<(), Mismatch>,
    check_game: fn(&Setup, Rules, u64) -> Result<(), Mismatch>,
    bytes: fn(&Setup) -> usize,
}

impl Contender {
    pub(crate) fn new<S: Stacks>(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            run: Part::run::<S>,
            check: conformance::check::<S>,
            check_game: conformance::check_game::<S>,
            bytes: |setup| size_of::<S>() + S::new(setup).heap_bytes(),
        }
    }

    /// The built-in representations, with the baseline first.
    pub(crate) fn built_in() -> Vec<Self> {
        let others = Representation::ALL.iter().copied().filter(|&other| other != BASELINE);
        [BASELINE].into_iter().chain(others).map(|stacks| stacks.visit(Named(stacks))).collect()
    }

    /// Holds the contender to the oracle: on the conformance check's games, and then on those that
    /// will be timed, since a file of the user's may show a bug that the others do not.
    pub(crate) fn check(&self, samples: &[Sample]) -> Result<(), Mismatch> {
        (self.check)()?;
        let is_answered = |case: &&Case| {
            matches!(catch_unwind(|| (self.run)(Part::Step, slice::from_ref(case))), Ok(Some(_)))
        };
        let cases = samples.iter().flat_map(|sample| &sample.cases);
        let mut wrong = cases.filter(|case| !is_answered(case));
        wrong.try_for_each(|case| (self.check_game)(&case.setup, case.rules, TURN_LIMIT))
    }
}

struct Named(Representation);

impl Visitor for Named {
    type Output = Contender;

    fn visit<S: Stacks>(self) -> Contender {
        Contender::new::<S>(self.0.name())
    }
}

/// A benchmark for each of these parts of one workload. Its games are made when first needed.
pub(crate) fn benchmarks(
    contenders: &[Contender],
    parts: &[Part],
    workload: &str,
    sample: impl FnOnce() -> Sample + 'static,
) -> Vec<Benchmark> {
    let sample = Rc::new(LazyCell::new(sample));
    let benchmark = |&part: &Part| {
        let names = contenders.iter().map(|contender| contender.name.as_str());
        let (contenders, sample) = (contenders.to_vec(), Rc::clone(&sample));
        let prepare = move || StacksWork { part, contenders, sample: Sample::clone(&sample) };
        Benchmark::new(part.measure(), workload, names, prepare)
    };
    parts.iter().map(benchmark).collect()
}

struct StacksWork {
    part: Part,
    contenders: Vec<Contender>,
    sample: Sample,
}

impl StacksWork {
    fn each_lot(&self) -> slice::Chunks<'_, Case> {
        self.sample.cases.chunks(self.part.games_in_a_lot(&self.sample))
    }
}

impl Work for StacksWork {
    fn units(&self) -> u64 {
        self.part.units(&self.sample)
    }

    fn lots(&self) -> usize {
        self.each_lot().len()
    }

    fn run(&self, contender: usize, lot: usize) -> Option<Duration> {
        (self.contenders[contender].run)(self.part, self.each_lot().nth(lot)?)
    }

    fn bytes(&self, contender: usize) -> Option<usize> {
        let sizes =
            self.sample.cases.iter().map(|case| (self.contenders[contender].bytes)(&case.setup));
        (self.part == Part::Step).then(|| sizes.max())?
    }
}
