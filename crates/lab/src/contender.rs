//! A contender: anything that a race times, behind function pointers so that one list holds them all.

use std::any::type_name;
use std::ops::Range;
use std::panic::catch_unwind;
use std::rc::Rc;
use std::slice;
use std::time::Duration;

use newgame_cases::conformance::{self, Mismatch};
use newgame_core::stacks::{Representation, Visitor};
use newgame_core::{Rules, Setup, Stacks, TURN_LIMIT};

use crate::ceiling;
use crate::engine::{self, Engine};
use crate::harness::{Benchmark, Work};
use crate::part::Part;
use crate::sample::{Case, Sample};

/// The contender that speeds are multiples of.
pub(crate) const BASELINE: Representation = Representation::Vectors;

#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub(crate) name: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// `Game` over a representation.
    Stacks(StacksType),
    /// `Game` over a representation that costs nothing.
    Ceiling,
    /// A function that answers a whole game.
    Engine(Engine),
    /// The batch path, which is our own whole engine.
    Lanes,
}

/// What a race does with a type that implements [`Stacks`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct StacksType {
    name: &'static str,
    time: fn(Part, &[Case]) -> Option<Duration>,
    check: fn() -> Result<(), Mismatch>,
    check_game: fn(&Setup, Rules, u64) -> Result<(), Mismatch>,
    bytes: fn(&Setup) -> usize,
}

/// Times the games of a sample that have these indices. It gives nothing if one comes out wrong.
type Timer = Box<dyn Fn(Range<usize>) -> Option<Duration>>;

impl Contender {
    pub(crate) fn new(name: &str, kind: Kind) -> Self {
        Self { name: name.to_owned(), kind }
    }

    /// The built-in representations, with the baseline first.
    pub(crate) fn built_in() -> Vec<Self> {
        let others = Representation::ALL.iter().copied().filter(|&other| other != BASELINE);
        let contender = |stacks: Representation| Self::new(stacks.name(), stacks.visit(KindOf));
        [BASELINE].into_iter().chain(others).map(contender).collect()
    }

    /// Whether `--only` leaves it in, since the others' speeds mean little without it.
    pub(crate) fn is_always_raced(&self) -> bool {
        self.name == BASELINE.name() || matches!(self.kind, Kind::Ceiling | Kind::Lanes)
    }

    /// Whether it is one of our representations, or the lanes.
    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self.kind, Kind::Lanes) || Representation::from_name(&self.name).is_some()
    }

    /// Whether it is the developer's own.
    pub(crate) fn is_entered(&self) -> bool {
        !self.is_built_in() && !matches!(self.kind, Kind::Ceiling)
    }

    /// Whether it answers games in one go, and so has no set-up or stepping to time apart.
    pub(crate) fn is_an_engine(&self) -> bool {
        self.stacks_type().is_none()
    }

    /// The type that `Game` steps over, unless this is a whole engine.
    pub(crate) fn stacks_type(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Stacks(stacks) => Some(stacks.name),
            Kind::Ceiling => Some(type_name::<ceiling::Replayed>()),
            Kind::Engine(_) | Kind::Lanes => None,
        }
    }

    /// Holds the contender to the oracle: on the conformance check's games, and then on those that
    /// will be timed, since a file of the user's may show a bug that the others do not.
    pub(crate) fn check(&self, samples: &[Sample]) -> Result<(), String> {
        let cases = samples.iter().flat_map(|sample| sample.cases.iter());
        match self.kind {
            Kind::Stacks(stacks) => stacks.check(cases).map_err(|mismatch| mismatch.to_string()),
            Kind::Engine(engine) => engine::check(engine, cases),
            // Their answers are checked as they are timed.
            Kind::Ceiling | Kind::Lanes => Ok(()),
        }
    }

    fn timer(&self, part: Part, sample: &Sample) -> Timer {
        let cases = Rc::clone(&sample.cases);
        match self.kind {
            Kind::Stacks(stacks) => Box::new(move |games| (stacks.time)(part, &cases[games])),
            Kind::Ceiling => Box::new(ceiling::timer(part, cases)),
            Kind::Engine(engine) => Box::new(move |games| engine::time_on(engine, &cases[games])),
            Kind::Lanes => {
                // One lot is too few games for the lanes, so they play them all along with the first.
                let time_all = engine::lanes_timer(&cases);
                Box::new(
                    move |games| if games.start == 0 { time_all() } else { Some(Duration::ZERO) },
                )
            }
        }
    }
}

impl StacksType {
    fn check<'a>(self, cases: impl Iterator<Item = &'a Case>) -> Result<(), Mismatch> {
        (self.check)()?;
        let is_answered = |case: &&Case| {
            matches!(catch_unwind(|| (self.time)(Part::Step, slice::from_ref(case))), Ok(Some(_)))
        };
        let mut wrong = cases.filter(|case| !is_answered(case));
        wrong.try_for_each(|case| (self.check_game)(&case.setup, case.rules, TURN_LIMIT))
    }
}

/// Makes the [`Kind`] of a representation.
pub(crate) struct KindOf;

impl Visitor for KindOf {
    type Output = Kind;

    fn visit<S: Stacks>(self) -> Kind {
        Kind::Stacks(StacksType {
            name: type_name::<S>(),
            time: |part, cases| part.time::<S>(cases, |_| {}),
            check: conformance::check::<S>,
            check_game: conformance::check_game::<S>,
            bytes: |setup| size_of::<S>() + S::new(setup).heap_bytes(),
        })
    }
}

/// A benchmark for each of these parts of one workload.
pub(crate) fn benchmarks(
    contenders: &[Contender],
    parts: &[Part],
    sample: &Sample,
) -> Vec<Benchmark> {
    let benchmark = |&part: &Part| {
        let entered = contenders.iter().filter(|it| part == Part::Game || !it.is_an_engine());
        let names = entered.clone().map(|contender| contender.name.as_str());
        let contenders: Vec<_> = entered.cloned().collect();
        let copy = sample.clone();
        let prepare = move || {
            let timers = contenders.iter().map(|it| it.timer(part, &copy)).collect();
            PartOfSample { part, contenders, timers, sample: copy }
        };
        Benchmark::new(part.measure(), &sample.name, names, prepare)
    };
    parts.iter().map(benchmark).collect()
}

struct PartOfSample {
    part: Part,
    sample: Sample,
    contenders: Vec<Contender>,
    /// One for each contender.
    timers: Vec<Timer>,
}

impl Work for PartOfSample {
    fn units(&self) -> u64 {
        self.part.units(&self.sample)
    }

    fn lots(&self) -> usize {
        self.sample.cases.len().div_ceil(self.part.games_in_a_lot(&self.sample))
    }

    fn run(&self, contender: usize, lot: usize) -> Option<Duration> {
        let games = self.part.games_in_a_lot(&self.sample);
        self.timers[contender](lot * games..self.sample.cases.len().min((lot + 1) * games))
    }

    fn bytes(&self, contender: usize) -> Option<usize> {
        let Kind::Stacks(stacks) = self.contenders[contender].kind else { return None };
        let sizes = self.sample.cases.iter().map(|case| (stacks.bytes)(&case.setup));
        (self.part == Part::Step).then(|| sizes.max())?
    }

    fn unseen_error(&self) -> f64 {
        self.part.unseen_error()
    }
}
