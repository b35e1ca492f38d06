//! Instructions, mispredicted branches and allocations, counted by valgrind's callgrind.

mod profile;

use serde::Serialize;

use crate::callgrind::{self, failure};
use crate::error::Result;
use crate::harness::Measure;
use crate::job::Job;
use profile::Totals;

/// One contender's counts in one benchmark, for each of the measure's units.
#[derive(Serialize)]
pub(crate) struct Counts {
    #[serde(rename = "part")]
    pub(crate) measure: Measure,
    pub(crate) workload: String,
    pub(crate) contender: String,
    pub(crate) instructions: f64,
    pub(crate) mispredictions: f64,
    pub(crate) allocations: f64,
}

pub(crate) fn count(job: &Job) -> Result<Vec<Counts>> {
    let mut profiles = callgrind::profiles(job)?.into_iter();
    let mut counts = Vec::new();
    for benchmark in job.benchmarks() {
        for contender in &benchmark.contenders {
            let totals = profiles.next().as_deref().and_then(Totals::of).ok_or_else(|| {
                failure("it found nothing to count; the program must keep its symbols, so turn `strip` off")
            })?;
            let per_unit = |total: u64| total as f64 / benchmark.work.units() as f64;
            counts.push(Counts {
                measure: benchmark.measure,
                workload: benchmark.workload.clone(),
                contender: contender.clone(),
                instructions: per_unit(totals.instructions),
                mispredictions: per_unit(totals.mispredictions),
                allocations: per_unit(totals.allocations),
            });
        }
    }
    Ok(counts)
}
