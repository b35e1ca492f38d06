//! The estimate, on clocks that are scripted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::*;
use crate::harness::Work;

const MEASURE: Measure = Measure { name: "step", title: "Steps", unit: "move" };
const LOTS: usize = 3;

/// Takes the nanoseconds that the script gives for a contender, a lot and a pass.
struct Scripted<F> {
    script: F,
    contenders: usize,
    runs: Cell<usize>,
}

impl<F: Fn(usize, usize, usize) -> Option<u64>> Work for Scripted<F> {
    fn units(&self) -> u64 {
        10
    }

    fn lots(&self) -> usize {
        LOTS
    }

    fn run(&self, contender: usize, lot: usize) -> Option<Duration> {
        let pass = self.runs.replace(self.runs.get() + 1) / (LOTS * self.contenders);
        (self.script)(contender, lot, pass).map(Duration::from_nanos)
    }
}

fn scripted(
    workload: &str,
    names: &[&str],
    script: impl Fn(usize, usize, usize) -> Option<u64> + 'static,
) -> Benchmark {
    let work = Scripted { script, contenders: names.len(), runs: Cell::new(0) };
    Benchmark::new(MEASURE, workload, names.iter().copied(), || work)
}

/// The fewest passes, on a free core.
fn race(benchmarks: &[Benchmark]) -> Result<Vec<Timing>, WrongAnswer> {
    race_with_gauge(benchmarks, Duration::ZERO, &|| Duration::from_nanos(100))
}

fn mine(script: impl Fn(usize, usize, usize) -> Option<u64> + 'static) -> Timing {
    race(&[scripted("open", &["vec", "mine"], script)]).unwrap().remove(1)
}

#[test]
fn a_busy_spell_that_favours_one_contender_changes_nothing() {
    // Each lot is undisturbed in just two of the passes, and not all in the same two.
    let timing = mine(|contender, lot, pass| {
        Some(if pass / 2 == lot % 2 { [200, 100] } else { [900, 150] }[contender])
    });
    assert_eq!((timing.speed.speed, timing.nanoseconds), (2.0, 30.0));
    assert!((1.92..1.94).contains(&timing.speed.low) && (2.06..2.08).contains(&timing.speed.high));
}

#[test]
fn lots_weigh_as_much_as_they_take() {
    let timing = mine(|contender, lot, _| Some([[100, 100, 1000], [50, 50, 1100]][contender][lot]));
    assert_eq!(timing.speed.speed, 1.0);
}

#[test]
fn halves_that_disagree_widen_the_range() {
    let timing = mine(|contender, _, pass| Some([200, [100, 125][pass % 2]][contender]));
    assert!(timing.speed.low <= 1.6 && timing.speed.high >= 2.5, "{timing:?}");
}

#[test]
fn among_many_passes_a_time_must_come_twice() {
    let lots = [[100, 88].map(Duration::from_nanos)];
    assert_eq!(
        [FEWEST_PASSES, MANY_PASSES].map(|passes| Totals::of(&lots, passes).all),
        [88.0, 100.0]
    );
}

/// A gauge that finds the core free once, and again from this reading on.
fn busy_until(reading: usize) -> impl Fn() -> Duration {
    let readings = Cell::new(0);
    move || {
        let is_busy = (1..reading).contains(&readings.replace(readings.get() + 1));
        Duration::from_nanos(if is_busy { 140 } else { 100 })
    }
}

#[test]
fn a_core_that_was_never_free_widens_the_range() {
    let work = scripted("open", &["vec", "mine"], |_, _, _| Some(100));
    let timings = race_with_gauge(&[work], Duration::ZERO, &busy_until(usize::MAX)).unwrap();
    assert!(timings[1].speed.low < 0.8 && timings[1].speed.high > 1.25, "{timings:?}");
}

#[test]
fn the_race_waits_for_a_quiet_moment() {
    // The first pass uses up the time, and the core is busy for twice the fewest passes.
    let (duration, busy_passes) = (Duration::from_millis(500), 2 * FEWEST_PASSES);
    let work = scripted("open", &["vec", "mine"], move |contender, lot, pass| {
        if (contender, lot, pass) == (0, 0, 0) {
            std::thread::sleep(duration);
        }
        Some(if pass < busy_passes { [900, 150] } else { [200, 100] }[contender])
    });
    let timings = race_with_gauge(&[work], duration, &busy_until(2 * LOTS * busy_passes)).unwrap();
    assert_eq!(timings[1].speed.speed, 2.0);
}

#[test]
fn all_do_a_lot_before_the_next_and_take_turns_to_go_first() {
    let order = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&order);
    mine(move |contender, lot, _| {
        log.borrow_mut().push((lot, contender));
        Some(1)
    });
    assert_eq!(order.borrow()[..6], [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1)]);
}

#[test]
fn a_wrong_answer_fails_the_race() {
    let work = scripted("open", &["vec", "mine"], |who, _, pass| (who + pass < 4).then_some(1));
    let error = race(&[work]).unwrap_err();
    assert_eq!(error.to_string(), "step/open/mine gave a wrong answer");
}

impl Timing {
    /// A time for stepping, where the baseline `vec` takes 240 ns.
    pub(crate) fn made_up(workload: &str, contender: &str, nanoseconds: f64) -> Self {
        let (speed, margin) = (240.0 / nanoseconds, if contender == "vec" { 1.0 } else { 1.025 });
        let speed = Speed { speed, low: speed / margin, high: speed * margin };
        let (workload, contender) = (workload.to_owned(), contender.to_owned());
        Self { measure: MEASURE, workload, contender, speed, nanoseconds, bytes: None }
    }
}
