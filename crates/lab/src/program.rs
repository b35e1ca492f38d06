//! What a race's program does: choose, check, measure, print.

use crate::comparison::Comparison;
use crate::contender::{self, BASELINE, Contender};
use crate::error::{Error, Result};
use crate::games_file;
use crate::harness::{self, Benchmark};
use crate::options::{Options, is_plain_name};
use crate::output::{self, listed, tell};
use crate::part::Part;
use crate::sample::Sample;
use crate::saved::{self, Saved};

pub(crate) fn run(contenders: Vec<Contender>, options: &Options) -> Result<()> {
    let mut contenders = choose(contenders, &options.only)?;
    let mut samples: Vec<_> = options.workloads().into_iter().map(Sample::of).collect();
    samples.extend(options.games.as_deref().map(games_file::read).transpose()?);
    let parts = options.parts();
    options.save.as_deref().map(saved::check_is_free).transpose()?;
    let compare = |name| Comparison::new(name, &contenders, &parts, &samples);
    let against = options.against.as_deref().map(compare).transpose()?;
    if cfg!(debug_assertions) {
        tell("warning: this is a debug build, whose figures mean little; run it with `--release`");
    }

    let failed = remove_nonconforming(&mut contenders, &samples);
    let benchmarks = benchmarks(&contenders, &parts, &samples);
    let duration = options.seconds.unwrap_or(harness::usual_duration(&benchmarks));
    tell(format_args!("Timing {} for {duration:?}.", names(&contenders)));
    let timings = harness::race(&benchmarks, duration)?;
    output::timings(options.format, &timings, against.as_ref())?;
    if let Some(against) = &against {
        against.warn_of_drift(&timings);
    }

    if !failed.is_empty() {
        let unsaved = if options.save.is_some() { ", so nothing is saved" } else { "" };
        return Err(Error::Nonconforming(format!("{} did not conform{unsaved}", names(&failed))));
    }
    if let Some(name) = &options.save {
        tell(format_args!("\nSaved as {}.", Saved::new(&timings, &samples).write(name)?.display()));
    }
    Ok(())
}

fn names(contenders: &[Contender]) -> String {
    listed(contenders.iter().map(|contender| &contender.name))
}

fn choose(mut contenders: Vec<Contender>, only: &[String]) -> Result<Vec<Contender>> {
    for (index, Contender { name, .. }) in contenders.iter().enumerate() {
        if !is_plain_name(name) || contenders[..index].iter().any(|other| other.name == *name) {
            return Err(Error::Refused(format!(
                "{name:?} cannot name a contender: give `with` letters, digits, `-` and `_`, and none of {}",
                names(&contenders[..index])
            )));
        }
    }
    let is_unknown = |name: &&String| contenders.iter().all(|contender| contender.name != **name);
    if let Some(name) = only.iter().find(is_unknown) {
        let known = names(&contenders);
        return Err(Error::Refused(format!("no contender is named {name:?}; there are {known}")));
    }
    contenders.retain(|Contender { name, .. }| {
        only.is_empty() || name == BASELINE.name() || only.contains(name)
    });
    Ok(contenders)
}

/// Shows each mismatch at once, as the race takes a while.
fn remove_nonconforming(contenders: &mut Vec<Contender>, samples: &[Sample]) -> Vec<Contender> {
    let fails = |contender: &mut Contender| {
        let Err(mismatch) = contender.check(samples) else { return false };
        tell(format_args!("`{}` does not conform, and is left out: {mismatch}\n", contender.name));
        true
    };
    contenders.extract_if(.., fails).collect()
}

fn benchmarks(contenders: &[Contender], parts: &[Part], samples: &[Sample]) -> Vec<Benchmark> {
    let of_sample = |sample: &Sample| {
        let copy = sample.clone();
        contender::benchmarks(contenders, parts, &sample.name, || copy)
    };
    samples.iter().flat_map(of_sample).collect()
}
