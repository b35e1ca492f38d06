//! The timings of one measure, over all its workloads, fastest contender first.

use std::fmt;

use super::table::{Table, distinct, figure};
use super::{Measure, Speed, Timing};

/// One measure's contenders. It is shown as a table.
#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    /// What was timed.
    pub(crate) measure: Measure,
    /// The contender that speeds are multiples of.
    pub(crate) baseline: String,
    /// The contenders, fastest first.
    pub(crate) rows: Vec<Row>,
    pub(crate) workloads: Vec<String>,
}

/// One contender of a [`Ranking`].
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Its name.
    pub(crate) contender: String,
    /// The geometric mean of its speeds over the workloads. The range is the mean of their ranges,
    /// and no narrower, since one disturbance may sway all of them alike.
    pub(crate) speed: Speed,
    /// One for each workload, in the ranking's order.
    pub(crate) timings: Vec<Timing>,
}

impl Ranking {
    /// A ranking for each measure among the timings.
    pub(crate) fn of(timings: &[Timing]) -> Vec<Self> {
        let rank = |measure| {
            let own: Vec<_> = timings.iter().filter(|timing| timing.measure == measure).collect();
            let contenders = distinct(own.iter().map(|timing| &timing.contender));
            let mut rows: Vec<_> = contenders.iter().map(|name| Row::new(name, &own)).collect();
            rows.sort_by(|one, other| other.speed.speed.total_cmp(&one.speed.speed));
            let workloads = distinct(own.iter().map(|timing| timing.workload.clone()));
            Self { measure, baseline: contenders[0].clone(), rows, workloads }
        };
        distinct(timings.iter().map(|timing| timing.measure)).into_iter().map(rank).collect()
    }

    pub(crate) fn row(&self, contender: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.contender == contender)
    }

    /// A table with a row for each contender, and a column for each workload.
    pub(crate) fn table(&self, title: String, cell: impl Fn(&Timing) -> String) -> Table {
        let mut rows = vec![[String::new()].into_iter().chain(self.workloads.clone()).collect()];
        for row in &self.rows {
            let cells = self.workloads.iter().map(|workload| {
                let timing = row.timings.iter().find(|timing| timing.workload == *workload);
                timing.map_or("-".to_owned(), &cell)
            });
            rows.push([format!("`{}`", row.contender)].into_iter().chain(cells).collect());
        }
        Table { title, rows }
    }
}

impl Row {
    fn new(contender: &str, timings: &[&Timing]) -> Self {
        let own = timings.iter().filter(|timing| timing.contender == contender);
        let timings: Vec<_> = own.map(|&timing| timing.clone()).collect();
        let mean = |pick: fn(Speed) -> f64| {
            let logarithms = timings.iter().map(|timing| pick(timing.speed).ln());
            (logarithms.sum::<f64>() / timings.len() as f64).exp()
        };
        let speed =
            Speed { speed: mean(|it| it.speed), low: mean(|it| it.low), high: mean(|it| it.high) };
        Self { contender: contender.to_owned(), speed, timings }
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_slow =
            self.rows.iter().flat_map(|row| &row.timings).all(|timing| timing.nanoseconds >= 1e5);
        let (unit, nanoseconds) = if is_slow { ("ms", 1e6) } else { ("ns", 1.0) };
        let title = format!("{}, {unit} a {}", self.measure.title, self.measure.unit);
        let mut table = self.table(title, |timing| figure(timing.nanoseconds / nanoseconds));
        let mut add_column = |heading: &str, cell: fn(&Row) -> Option<String>| {
            let cells: Vec<_> = self.rows.iter().map(cell).collect();
            if cells.iter().any(Option::is_some) {
                let cells = cells.into_iter().map(|cell| cell.unwrap_or_else(|| "-".to_owned()));
                let column = [heading.to_owned()].into_iter().chain(cells);
                table.rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
            }
        };
        add_column(&format!("speed to `{}`", self.baseline), |row| {
            Some(figure(row.speed.speed) + "×")
        });
        add_column("range", |Row { speed: Speed { low, high, .. }, .. }| {
            (low < high).then(|| format!("{} to {}", figure(*low), figure(*high)))
        });
        add_column("bytes of state", |row| {
            Some(row.timings.iter().filter_map(|timing| timing.bytes).max()?.to_string())
        });
        table.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ranking_is_by_the_geometric_mean_over_the_workloads() {
        let timings = [
            ("open", "vec", 240.0),
            ("open", "mine", 30.0),
            ("open", "slow", 400.0),
            ("tall", "vec", 240.0),
            ("tall", "mine", 120.0),
            ("tall", "slow", 400.0),
        ];
        let expected = "\
### Steps, ns a move

|        | open | tall | speed to `vec` |          range |
|--------|-----:|-----:|---------------:|---------------:|
| `mine` | 30.0 |  120 |          4.00× |   3.90 to 4.10 |
| `vec`  |  240 |  240 |          1.00× |              - |
| `slow` |  400 |  400 |         0.600× | 0.585 to 0.615 |
";
        assert_eq!(
            Ranking::of(
                &timings.map(|(workload, name, time)| Timing::made_up(workload, name, time))
            )[0]
            .to_string(),
            expected
        );
    }
}
