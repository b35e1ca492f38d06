//! Sums a race up for each contender that the developer has entered, in one sentence.

use std::cmp::Ordering;

use newgame_core::stacks::Representation;

use crate::harness::table::figure;
use crate::harness::{Ranking, Row, Speed};
use crate::messages::listed;

/// How `entered` did against the best of `built_in`, in the first of the rankings that has it.
pub(crate) fn sentence(rankings: &[Ranking], entered: &str, built_in: &[&str]) -> Option<String> {
    let (ranking, own) = rankings.iter().find_map(|it| Some((it, it.row(entered)?)))?;
    let best = ranking.rows.iter().find(|row| built_in.contains(&row.contender.as_str()))?;
    let comparison = match order(own.speed, best.speed) {
        Ordering::Greater => "faster than",
        Ordering::Less => "slower than",
        Ordering::Equal => "level with",
    };
    let rank = match built_in {
        [_] => "the baseline".to_owned(),
        _ if Representation::ALL.iter().all(|it| built_in.contains(&it.name())) => {
            "the best built-in one".to_owned()
        }
        _ => format!("the best of {}", listed(built_in)),
    };
    Some(format!(
        "In `{}`, `{entered}` is {comparison} `{}`, {rank}, at {}× its speed{}.",
        ranking.measure.name,
        best.contender,
        figure(own.speed.speed / best.speed.speed),
        by_workload(own, best),
    ))
}

/// Ranges that overlap are a tie.
fn order(own: Speed, other: Speed) -> Ordering {
    (own.low > other.high).cmp(&(own.high < other.low))
}

/// The workloads on which it does best and worst against the other, if there are several.
fn by_workload(own: &Row, other: &Row) -> String {
    let pairs = own.timings.iter().zip(&other.timings);
    let mut ratios: Vec<_> =
        pairs.map(|(own, other)| (own.speed.speed / other.speed.speed, &own.workload)).collect();
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    match ratios[..] {
        [(lowest, worst), .., (highest, best)] => {
            format!(": from {}× on `{worst}` to {}× on `{best}`", figure(lowest), figure(highest))
        }
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::harness::Timing;

    fn said(mine: [f64; 2]) -> String {
        let times =
            [("vec", [240.0; 2]), ("packed", [120.0; 2]), ("ceiling", [60.0; 2]), ("mine", mine)];
        let timings = [("open", 0), ("tall", 1)].map(|(workload, index)| {
            times.map(|(name, times)| Timing::made_up(workload, name, times[index]))
        });
        sentence(&Ranking::of(timings.as_flattened()), "mine", &["vec", "packed"]).unwrap()
    }

    #[test]
    fn it_is_against_the_best_built_in_one_and_names_the_extremes() {
        assert_eq!(
            said([480.0, 120.0]),
            "In `step`, `mine` is slower than `packed`, the best of `vec`, `packed`, at 0.500× its \
             speed: from 0.250× on `open` to 1.00× on `tall`."
        );
        assert!(said([100.0, 100.0]).contains("is faster than `packed`"));
        assert!(said([118.0, 118.0]).contains("is level with `packed`"));
    }
}
