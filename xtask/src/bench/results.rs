//! Criterion's samples, pooled over the rounds and ranked.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A group of benchmarks: one table.
pub(super) struct Measure {
    pub(super) group: &'static str,
    pub(super) title: &'static str,
    /// The contender that ratios are to.
    pub(super) baseline: &'static str,
}

const MEASURES: [Measure; 6] = [
    Measure {
        group: "step",
        title: "Stepping with loop detection off, ns a move",
        baseline: "vec",
    },
    Measure { group: "setup", title: "Set-up, ns a game", baseline: "vec" },
    Measure {
        group: "game",
        title: "Whole games with set-up and loop detection, ns a game",
        baseline: "vec",
    },
    Measure { group: "tricks", title: "What each trick adds, ns a game", baseline: "scalar" },
    Measure { group: "parse", title: "Reading, ns a game", baseline: "clean" },
    Measure {
        group: "judge",
        title: "Running a compiled solution, ns a game",
        baseline: "bare-loop",
    },
];

/// Nanoseconds per unit, by contender and workload.
type Samples = BTreeMap<String, BTreeMap<String, Vec<f64>>>;

#[derive(Default)]
pub(super) struct Results {
    groups: BTreeMap<String, Samples>,
    bytes: BTreeMap<String, u64>,
}

/// One measure's contenders, fastest first.
pub(super) struct Ranking {
    pub(super) measure: &'static Measure,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    pub(super) name: String,
    /// The median for each workload.
    pub(super) times: BTreeMap<String, f64>,
    /// The geometric mean of those.
    pub(super) mean: f64,
    /// How many times as fast as the baseline it is, over the workloads that both ran.
    pub(super) ratio: Option<f64>,
    /// Half the range of the middle half of the samples, over their median; the workloads' mean.
    pub(super) spread: f64,
    pub(super) bytes: Option<u64>,
}

#[derive(Deserialize)]
struct Benchmark {
    group_id: String,
    function_id: String,
    throughput: BTreeMap<String, f64>,
}

#[derive(Deserialize)]
struct Sample {
    iters: Vec<f64>,
    times: Vec<f64>,
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&fs::read(path)?)
        .with_context(|| format!("cannot read {}", path.display()))
}

impl Results {
    pub(super) fn add_round(&mut self, home: &Path) -> Result<()> {
        let sizes = fs::read_to_string(home.join("bytes.txt"))?;
        for (name, bytes) in sizes.lines().filter_map(|line| line.split_once(' ')) {
            self.bytes.insert(name.to_owned(), bytes.parse()?);
        }
        self.add_folder(home)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let latest = folder.join("new");
        if !latest.is_dir() {
            let mut folders = fs::read_dir(folder)?
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| path.is_dir());
            return folders.try_for_each(|folder| self.add_folder(&folder));
        }
        let benchmark: Benchmark = read(&latest.join("benchmark.json"))?;
        let sample: Sample = read(&latest.join("sample.json"))?;
        let (group, workload) =
            benchmark.group_id.split_once('/').context("a group is GROUP/WORKLOAD")?;
        let units =
            benchmark.throughput.get("Elements").context("a benchmark counts its elements")?;
        let contender = self
            .groups
            .entry(group.to_owned())
            .or_default()
            .entry(benchmark.function_id)
            .or_default();
        let times =
            sample.times.iter().zip(&sample.iters).map(|(time, rounds)| time / rounds / units);
        contender.entry(workload.to_owned()).or_default().extend(times);
        Ok(())
    }

    pub(super) fn rankings(&self) -> Vec<Ranking> {
        let rank = |measure: &'static Measure| {
            let samples = self.groups.get(measure.group)?;
            let mut rows: Vec<_> =
                samples.keys().map(|name| self.row(name, samples, measure)).collect();
            rows.sort_by(|one, other| one.mean.total_cmp(&other.mean));
            Some(Ranking { measure, rows })
        };
        MEASURES.iter().filter_map(rank).collect()
    }

    fn row(&self, name: &str, samples: &Samples, measure: &Measure) -> Row {
        let own = &samples[name];
        let median = |times: &[f64]| quantile(times, 0.5);
        let times: BTreeMap<_, _> =
            own.iter().map(|(workload, times)| (workload.clone(), median(times))).collect();
        let ratios = times.iter().filter_map(|(workload, time)| {
            Some(median(samples.get(measure.baseline)?.get(workload)?) / time)
        });
        let spreads = own
            .values()
            .map(|times| (quantile(times, 0.75) - quantile(times, 0.25)) / 2.0 / median(times));
        Row {
            name: name.to_owned(),
            mean: geometric_mean(times.values().copied()).unwrap_or_default(),
            ratio: geometric_mean(ratios),
            spread: spreads.sum::<f64>() / own.len() as f64,
            bytes: self.bytes.get(name).copied().filter(|_| measure.group == "step"),
            times,
        }
    }
}

fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

fn geometric_mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value.ln(), count + 1));
    (count > 0).then(|| (sum / f64::from(count)).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_are_geometric_means_of_medians_and_rank_the_rows() {
        let mut results = Results::default();
        let times = [("vec", "a", 8.0), ("vec", "b", 8.0), ("mine", "a", 1.0), ("mine", "b", 4.0)];
        for (contender, workload, median) in times {
            let samples = results
                .groups
                .entry("step".into())
                .or_default()
                .entry(contender.into())
                .or_default();
            samples.insert(workload.into(), vec![100.0 * median, median, 0.9 * median]);
        }
        let rows = &results.rankings()[0].rows;
        assert_eq!([&rows[0].name, &rows[1].name], ["mine", "vec"]);
        assert!((rows[0].ratio.unwrap() - 4.0).abs() < 1e-9);
    }
}
