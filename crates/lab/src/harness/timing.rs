//! Paired timing that a busy machine does not sway.
//!
//! In a pass, every contender does a lot before any does the next, in an order that rotates. So
//! all meet the same moments of the machine. Each lot then counts with its fastest pass.
//!
//! A median of the pairs' ratios would not do. A neighbour on the same core slows one contender
//! more than another, for seconds on end, and the median follows whichever state lasted longer.
//! The [`gauge`] shows whether each lot has met a quiet moment. Until then the race goes on.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Benchmark, Measure, WrongAnswer, gauge};

/// What no single run can see, such as where the linker put the code: the narrowest range.
const UNSEEN_ERROR: f64 = 0.025;
/// Two passes for each half.
const FEWEST_PASSES: usize = 4;
/// With this many, quiet ones are sure to come in both halves, and so may a freak in one.
const MANY_PASSES: usize = 500;
/// The gauge reads up to 1.04 with a core of its own, and over 1.09 when the ratios are off.
const QUIET: f64 = 1.06;
/// The longest wait for a quiet moment, after the time that was asked for.
const MOST_OVERTIME: Duration = Duration::from_secs(15);

/// A speed as a multiple of the baseline's, and the range that another run should fall in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speed {
    /// The best estimate.
    pub speed: f64,
    /// The lower end of the range.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// One contender's result in one benchmark.
#[derive(Clone, Debug)]
pub struct Timing {
    pub(crate) measure: Measure,
    pub(crate) workload: String,
    pub(crate) contender: String,
    pub(crate) speed: Speed,
    /// For each of the measure's units.
    pub(crate) nanoseconds: f64,
    pub(crate) bytes: Option<usize>,
}

/// Long enough to outlast a busy spell, and to give each of many benchmarks dozens of passes.
pub fn usual_duration(benchmarks: &[Benchmark]) -> Duration {
    Duration::from_secs(7.max(2 * benchmarks.len() as u64))
}

/// Times the benchmarks for about `duration` in all, or longer on a busy core. They take turns, so
/// that each is spread over the whole run. Each benchmark's results come together, the baseline's first.
///
/// # Errors
///
/// On the first wrong answer.
pub fn race(benchmarks: &[Benchmark], duration: Duration) -> Result<Vec<Timing>, WrongAnswer> {
    race_with_gauge(benchmarks, duration, &gauge::read)
}

type Gauge<'a> = &'a dyn Fn() -> Duration;

fn race_with_gauge(
    benchmarks: &[Benchmark],
    duration: Duration,
    gauge: Gauge<'_>,
) -> Result<Vec<Timing>, WrongAnswer> {
    let mut records: Vec<_> = benchmarks.iter().map(Record::new).collect();
    let (started, overtime) = (Instant::now(), duration.saturating_mul(2).min(MOST_OVERTIME));
    loop {
        let elapsed = started.elapsed();
        let free_core = records.iter().map(|record| record.best_reading).min().unwrap_or_default();
        let is_due = |record: &&mut Record<'_>| {
            elapsed < duration
                || record.passes < FEWEST_PASSES
                || elapsed - duration < overtime && record.load(free_core) > QUIET
        };
        match records.iter_mut().filter(is_due).min_by_key(|record| record.spent) {
            Some(record) => record.add_pass(gauge)?,
            None => {
                return Ok(records.iter().flat_map(|record| record.timings(free_core)).collect());
            }
        }
    }
}

/// The fastest time so far of a lot, in the even passes and in the odd ones.
type Fastest = [Duration; 2];

struct Record<'a> {
    benchmark: &'a Benchmark,
    /// By entrant, then by lot.
    fastest: Vec<Vec<Fastest>>,
    /// By lot: the gauge around the baseline's quietest run of it.
    quietest: Vec<Duration>,
    best_reading: Duration,
    passes: usize,
    spent: Duration,
}

impl<'a> Record<'a> {
    fn new(benchmark: &'a Benchmark) -> Self {
        let lots = benchmark.work.lots();
        Self {
            benchmark,
            fastest: vec![vec![[Duration::MAX; 2]; lots]; benchmark.entrants.len()],
            quietest: vec![Duration::MAX; lots],
            best_reading: Duration::MAX,
            passes: 0,
            spent: Duration::ZERO,
        }
    }

    fn add_pass(&mut self, gauge: Gauge<'_>) -> Result<(), WrongAnswer> {
        let (started, count, round) = (Instant::now(), self.fastest.len(), self.passes / 2);
        STACK_SHIFTS[round % STACK_SHIFTS.len()](&mut || {
            for lot in 0..self.quietest.len() {
                for place in 0..count {
                    self.add_run((place + lot + round) % count, lot, gauge)?;
                }
            }
            Ok(())
        })?;
        self.passes += 1;
        self.spent += started.elapsed();
        Ok(())
    }

    fn add_run(&mut self, entrant: usize, lot: usize, gauge: Gauge<'_>) -> Result<(), WrongAnswer> {
        let before = (entrant == 0).then(gauge);
        let time = self.benchmark.run(&self.benchmark.entrants[entrant], lot)?;
        if let Some(before) = before {
            let after = gauge();
            self.quietest[lot] = self.quietest[lot].min(before.max(after));
            self.best_reading = self.best_reading.min(before.min(after));
        }
        let fastest = &mut self.fastest[entrant][lot][self.passes % 2];
        *fastest = time.min(*fastest);
        Ok(())
    }

    /// How many times as slow as a free core the lots' quietest moments were.
    fn load(&self, free_core: Duration) -> f64 {
        let mean = self.quietest.iter().sum::<Duration>() / self.quietest.len() as u32;
        mean.div_duration_f64(free_core.max(Duration::from_nanos(1)))
    }

    fn timings(&self, free_core: Duration) -> impl Iterator<Item = Timing> {
        let Benchmark { measure, workload, entrants, work } = self.benchmark;
        let excess_load = (self.load(free_core) / QUIET).max(1.0);
        let baseline = Totals::of(&self.fastest[0], self.passes);
        entrants.iter().zip(&self.fastest).map(move |(entrant, lots)| {
            let (totals, is_baseline) = (Totals::of(lots, self.passes), entrant.index == 0);
            Timing {
                measure: *measure,
                workload: workload.clone(),
                contender: entrant.name.clone(),
                speed: if is_baseline {
                    Speed::BASELINE
                } else {
                    totals.speed_to(&baseline, excess_load)
                },
                nanoseconds: totals.all / work.units() as f64,
                bytes: work.bytes(entrant.index),
            }
        })
    }
}

/// The nanoseconds of all the lots, by every pass and by each half of the passes alone.
struct Totals {
    all: f64,
    halves: [f64; 2],
}

impl Totals {
    fn of(lots: &[Fastest], passes: usize) -> Self {
        let total = |pick: &dyn Fn(Fastest) -> Duration| {
            // A coarse clock may see no time pass.
            lots.iter().copied().map(pick).sum::<Duration>().as_nanos().max(1) as f64
        };
        let halves = [0, 1].map(|half| total(&|lot| lot[half]));
        let pick = if passes < MANY_PASSES { Duration::min } else { Duration::max };
        Self { all: total(&|[even, odd]| pick(even, odd)), halves }
    }

    /// The range widens by as much as the two halves disagree, and as the core was busy.
    fn speed_to(&self, baseline: &Self, excess_load: f64) -> Speed {
        let [even, odd] = [0, 1].map(|half| baseline.halves[half] / self.halves[half]);
        let margin = (even / odd).ln().hypot(UNSEEN_ERROR).exp() * excess_load;
        let speed = baseline.all / self.all;
        Speed { speed, low: speed / margin, high: speed * margin }
    }
}

impl Speed {
    const BASELINE: Self = Self { speed: 1.0, low: 1.0, high: 1.0 };
}

type Pass<'a> = &'a mut dyn FnMut() -> Result<(), WrongAnswer>;

/// Where the stack happens to start changes a set-up's time by a fifth, for a whole process. So
/// the passes run at depths that cover a cache line and a page.
const STACK_SHIFTS: [fn(Pass<'_>) -> Result<(), WrongAnswer>; 4] =
    [shifted::<16>, shifted::<1056>, shifted::<2096>, shifted::<3136>];

#[inline(never)]
fn shifted<const BYTES: usize>(pass: Pass<'_>) -> Result<(), WrongAnswer> {
    let padding = [0_u8; BYTES];
    black_box(&padding);
    black_box(black_box(pass)())
}

#[cfg(test)]
mod tests;
