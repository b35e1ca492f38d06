//! A race under criterion, for those who want its reports.

use newgame_cases::Workload;
use newgame_core::Rules;

use super::Race;
use crate::job::Job;
use crate::part::Part;
use crate::sample::Sample;

impl Race {
    /// Hands every part of every workload to criterion, as `PART/WORKLOAD/CONTENDER`.
    ///
    /// ```no_run
    /// # use newgame_core::stacks::Linked as Mine;
    /// fn stacks(criterion: &mut criterion::Criterion) {
    ///     newgame_lab::Race::new().with::<Mine>("mine").criterion(criterion);
    /// }
    /// criterion::criterion_group!(benches, stacks);
    /// criterion::criterion_main!(benches);
    /// ```
    ///
    /// # Panics
    ///
    /// If a contender does not conform, or two have one name.
    pub fn criterion(&self, criterion: &mut criterion::Criterion) {
        for contender in &self.contenders {
            if let Err(mismatch) = contender.check(&[]) {
                panic!("`{}` does not conform: {mismatch}", contender.name);
            }
        }
        let samples = Workload::ALL.iter().map(|it| Sample::of(it, Rules::default())).collect();
        let job = Job { contenders: self.field(), parts: Part::ALL.into(), samples };
        job.benchmarks().iter().for_each(|benchmark| benchmark.criterion(criterion));
    }
}
