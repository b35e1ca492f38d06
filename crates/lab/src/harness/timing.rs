//! Paired timing that a busy machine does not sway.
//!
//! The work is cut into short lots. A pass goes through all the lots, and every contender does one
//! lot before any does the next, in an order that rotates. So all of them meet the same moments of
//! the machine. Passes repeat for the whole race, and a contender's time is the sum of a best time
//! for each lot. The even and the odd passes are also summed apart, and their difference sets the
//! range.
//!
//! A median of the pairs' ratios would not do. A neighbour on the same core slows one contender
//! more than another, for seconds on end, and the median follows whichever state lasted longer.
//! The [`gauge`] shows whether the lots have met quiet moments. If not, the race goes on for a while.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Benchmark, Measure, WrongAnswer, gauge};

/// A race makes at least this many passes, however short it is: two even ones and two odd ones.
const FEWEST_PASSES: usize = 4;
/// Below this many passes, a lot's best time is its minimum. From here on it is the larger of the
/// minimum of the even passes and that of the odd ones, which discards a single glitch of the
/// clock. With fewer passes, one of the two might not have met a quiet moment.
const MANY_PASSES: usize = 500;
/// A core counts as quiet while the gauge takes at most this many times its best. It reads up to
/// 1.04 on a free core, and over 1.09 when the load is enough to sway the speeds.
const QUIET: f64 = 1.06;
/// A shorter race could fall wholly within a busy spell.
const SHORTEST_RACE: Duration = Duration::from_secs(7);
/// This gives a benchmark dozens of passes. More would narrow the ranges little, and keep the user
/// waiting.
const TIME_FOR_A_BENCHMARK: Duration = Duration::from_secs(2);
/// The longest wait for a quiet moment, after the time that was asked for. A short race waits at
/// most twice its own time. A longer wait would outlast more busy spells, but on a core that stays
/// busy it is lost.
const MOST_OVERTIME: Duration = Duration::from_secs(15);

/// A speed as a multiple of the baseline's, and the range that another run should fall in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Speed {
    /// The best estimate.
    pub(crate) speed: f64,
    /// The lower end of the range.
    pub(crate) low: f64,
    /// The upper end.
    pub(crate) high: f64,
}

/// One contender's result in one benchmark.
#[derive(Clone, Debug)]
pub(crate) struct Timing {
    pub(crate) measure: Measure,
    pub(crate) workload: String,
    pub(crate) contender: String,
    pub(crate) speed: Speed,
    /// The time for each of the measure's units.
    pub(crate) nanoseconds: f64,
    pub(crate) bytes: Option<usize>,
}

/// How long to race these benchmarks, unless the user says otherwise.
pub(crate) fn usual_duration(benchmarks: &[Benchmark]) -> Duration {
    SHORTEST_RACE.max(TIME_FOR_A_BENCHMARK * benchmarks.len() as u32)
}

/// Times the benchmarks for about `duration` in all, or longer on a busy core. They take turns, so
/// that each is spread over the whole run. Each benchmark's results come together, the baseline's
/// first.
///
/// # Errors
///
/// On the first wrong answer.
pub(crate) fn race(
    benchmarks: &[Benchmark],
    duration: Duration,
) -> Result<Vec<Timing>, WrongAnswer> {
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

/// The times of one benchmark so far.
struct Record<'a> {
    benchmark: &'a Benchmark,
    /// The fastest times, indexed by contender and then by lot.
    fastest: Vec<Vec<Fastest>>,
    /// For each lot, the gauge in the baseline's quietest run of it: the worse of before and after.
    quietest: Vec<Duration>,
    /// The lowest reading of all, which stands for a free core.
    best_reading: Duration,
    passes: usize,
    spent: Duration,
}

impl<'a> Record<'a> {
    fn new(benchmark: &'a Benchmark) -> Self {
        let lots = benchmark.work.lots();
        Self {
            benchmark,
            fastest: vec![vec![[Duration::MAX; 2]; lots]; benchmark.contenders.len()],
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

    fn add_run(
        &mut self,
        contender: usize,
        lot: usize,
        gauge: Gauge<'_>,
    ) -> Result<(), WrongAnswer> {
        let before = (contender == 0).then(gauge);
        let time = self.benchmark.run(contender, lot)?;
        if let Some(before) = before {
            let after = gauge();
            self.quietest[lot] = self.quietest[lot].min(before.max(after));
            self.best_reading = self.best_reading.min(before.min(after));
        }
        let fastest = &mut self.fastest[contender][lot][self.passes % 2];
        *fastest = time.min(*fastest);
        Ok(())
    }

    /// How busy the core was in the lots' quietest moments, on average. It is 1 for a free core.
    fn load(&self, free_core: Duration) -> f64 {
        let mean = self.quietest.iter().sum::<Duration>() / self.quietest.len() as u32;
        mean.div_duration_f64(free_core.max(Duration::from_nanos(1)))
    }

    fn timings(&self, free_core: Duration) -> impl Iterator<Item = Timing> {
        let Benchmark { measure, workload, contenders, work } = self.benchmark;
        let excess_load = (self.load(free_core) / QUIET).max(1.0);
        let baseline = Totals::of(&self.fastest[0], self.passes);
        contenders.iter().zip(&self.fastest).enumerate().map(move |(contender, (name, lots))| {
            let (totals, is_baseline) = (Totals::of(lots, self.passes), contender == 0);
            Timing {
                measure: *measure,
                workload: workload.clone(),
                contender: name.clone(),
                speed: if is_baseline {
                    Speed::BASELINE
                } else {
                    totals.speed_to(&baseline, work.unseen_error(), excess_load)
                },
                nanoseconds: totals.all / work.units() as f64,
                bytes: work.bytes(contender),
            }
        })
    }
}

/// One contender's nanoseconds for all the lots: from every pass, and from the even and the odd
/// passes alone.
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

    /// The speed against the baseline. Its range widens by as much as the even and the odd passes
    /// disagree, and by as much as the core stayed busy.
    fn speed_to(&self, baseline: &Self, unseen_error: f64, excess_load: f64) -> Speed {
        let [even, odd] = [0, 1].map(|half| baseline.halves[half] / self.halves[half]);
        let margin = (even / odd).ln().hypot(unseen_error).exp() * excess_load;
        let speed = baseline.all / self.all;
        Speed { speed, low: speed / margin, high: speed * margin }
    }
}

impl Speed {
    const BASELINE: Self = Self { speed: 1.0, low: 1.0, high: 1.0 };
}

type Pass<'a> = &'a mut dyn FnMut() -> Result<(), WrongAnswer>;

/// Where the call stack happens to start can change the `setup` benchmark by a fifth, for a whole
/// process. So passes rotate through four offsets. Each step of 1040 bytes is a quarter of a page,
/// and a quarter of a cache line more.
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
