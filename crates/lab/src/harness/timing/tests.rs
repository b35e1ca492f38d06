//! The estimate, on clocks that are scripted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::*;
use crate::harness::{Ranking, Work};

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

fn mine(script: impl Fn(usize, usize, usize) -> Option<u64> + 'static) -> Timing {
    race(&[scripted("open", &["vec", "mine"], script)], Duration::ZERO).unwrap().remove(1)
}

#[test]
fn a_busy_spell_that_favours_one_contender_changes_nothing() {
    // Each lot is undisturbed in just two of the passes, and not all in the same two.
    let timing = mine(|contender, lot, pass| {
        Some(if pass / 2 == lot % 2 { [200, 100] } else { [900, 150] }[contender])
    });
    assert_eq!((timing.speed.speed, timing.nanoseconds), (2.0, 30.0));
    assert!((1.94..1.96).contains(&timing.speed.low) && (2.04..2.06).contains(&timing.speed.high));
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
    let error = race(&[work], Duration::ZERO).unwrap_err();
    assert_eq!(error.to_string(), "step/open/mine gave a wrong answer");
}

#[test]
fn a_filter_keeps_the_baseline_and_prepares_nothing_else() {
    let names = ["vec", "packed", "mine"];
    let unwanted = Benchmark::new(MEASURE, "tall", names, || -> Scripted<fn(_, _, _) -> _> {
        panic!("prepared in vain")
    });
    let both = [unwanted, scripted("open", &names, |contender, _, _| Some([8, 4, 2][contender]))];
    let kept: Vec<_> =
        both.into_iter().filter_map(|it| it.narrowed(|name| name == "step/open/mine")).collect();
    let timings = race(&kept, Duration::ZERO).unwrap();
    let speeds: Vec<_> = timings.iter().map(|it| (&*it.contender, it.speed.speed)).collect();
    assert_eq!(speeds, [("vec", 1.0), ("mine", 4.0)]);
}

#[test]
fn a_ranking_is_by_the_geometric_mean_over_the_workloads() {
    let benchmarks =
        [("open", [800, 100, 1600]), ("tall", [800, 400, 1600])].map(|(name, times)| {
            scripted(name, &["vec", "mine", "slow"], move |contender, _, _| Some(times[contender]))
        });
    let rankings = Ranking::of(&race(&benchmarks, Duration::ZERO).unwrap());
    let expected = "\
### Steps, ns a move

|        | open | tall | speed to `vec` |        range |
|--------|-----:|-----:|---------------:|-------------:|
| `mine` | 30.0 |  120 |          4.00× | 3.90 to 4.10 |
| `vec`  |  240 |  240 |          1.00× |            - |
| `slow` |  480 |  480 |         0.500× | 0.488 to 0.513 |
";
    let words = |text: &str| text.replace(['-', ' '], "");
    assert_eq!(words(&rankings[0].to_string()), words(expected));
}
