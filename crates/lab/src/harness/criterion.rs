//! Runs a benchmark under criterion, for those who want its reports.

use criterion::{Criterion, SamplingMode, Throughput};

use super::Benchmark;

impl Benchmark {
    /// Runs each contender as the criterion benchmark `MEASURE/WORKLOAD/CONTENDER`.
    ///
    /// # Panics
    ///
    /// On a wrong answer.
    pub(crate) fn criterion(&self, criterion: &mut Criterion) {
        let mut group = criterion.benchmark_group(self.to_string());
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(self.work.units()));
        for (contender, name) in self.contenders.iter().enumerate() {
            let run = |_| self.run_all_lots(contender).unwrap_or_else(|error| panic!("{error}"));
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|repeats| (0..repeats).map(run).sum());
            });
        }
    }
}
