//! Criterion, set for short runs: there are over a hundred benchmarks.

use std::time::Duration;

use criterion::Criterion;

pub(crate) fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(40))
        .measurement_time(Duration::from_millis(250))
        .sample_size(10)
        .nresamples(1001)
        .configure_from_args()
}
