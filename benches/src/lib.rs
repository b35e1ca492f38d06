//! What the benchmarks share: games with known answers, and a clock that stops for the checking.
//!
//! A benchmark's name is `GROUP/WORKLOAD/CONTENDER`, and its throughput counts the things that a
//! figure is per. `cargo xtask bench` builds its tables from just those.

use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{Bencher, BenchmarkGroup, Criterion, SamplingMode};
use newgame_cases::{Oracle, Workload};
use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};

/// The rules that everything is measured under.
pub const RULES: Rules = Rules::NewGame2;

/// Short runs. `cargo xtask bench` pools several, which evens out a noisy machine better than
/// one long run for each contender in turn.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(40))
        .measurement_time(Duration::from_millis(250))
        .sample_size(10)
        .nresamples(1001)
        .configure_from_args()
}

/// The group for one measure on one workload.
pub fn group<'a>(
    criterion: &'a mut Criterion,
    measure: &str,
    workload: &str,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(format!("{measure}/{workload}"));
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// The first `count` games of a workload: the same in every run.
pub fn games(workload: &Workload, count: usize) -> Vec<Setup> {
    workload.shape.games(1).take(count).collect()
}

/// The oracle's answer, and how many moves the game has within the turn limit.
pub fn reference(setup: &Setup) -> (Answer, u64) {
    let (mut oracle, mut moves) = (Oracle::new(setup, RULES), 0);
    while oracle.ended_on().is_none() && moves < TURN_LIMIT * setup.starts().len() as u64 {
        oracle.step();
        moves += 1;
    }
    (oracle.ended_on().map_or(Answer::NO_END, Answer::on_turn), moves)
}

/// Adds up the time spent inside [`Stopwatch::time`], and no other.
#[derive(Debug, Default)]
pub struct Stopwatch(Duration);

impl Stopwatch {
    /// Runs `work` with the clock going.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = std::hint::black_box(work());
        self.0 += started.elapsed();
        result
    }
}

/// Benchmarks what `round` puts on the stopwatch. It prepares and checks outside that.
pub fn measure(bencher: &mut Bencher<'_>, mut round: impl FnMut(&mut Stopwatch)) {
    bencher.iter_custom(|rounds| {
        let mut stopwatch = Stopwatch::default();
        (0..rounds).for_each(|_| round(&mut stopwatch));
        stopwatch.0
    });
}

/// The manual's Rust code is compiled and run as doctests. They live here because a published
/// crate cannot include files from outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/representations.md")]
struct Manual;
