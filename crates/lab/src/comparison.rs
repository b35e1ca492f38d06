//! Compares a race with a saved one, and calls each result faster, slower, or no clear change.
//!
//! It compares speeds relative to the baseline, and not times, because times drift with the machine.

use std::fmt;

use serde::Serialize;

use crate::build_record::BuildRecord;
use crate::contender::{BASELINE, Contender};
use crate::error::{Error, Result};
use crate::harness::table::distinct;
use crate::harness::{Speed, Timing};
use crate::job::Job;
use crate::messages::{listed, tell};
use crate::sample::Sample;
use crate::saved::{Saved, SavedResult};

/// The baseline's own time differs by less than this factor between two quiet runs. Beyond it, a
/// change must be larger to be reported. A higher value would report more false changes on a busy
/// machine, and a lower one would hide true changes on a quiet one.
const USUAL_DRIFT: f64 = 1.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Faster,
    Slower,
    #[serde(rename = "no clear change")]
    NoClearChange,
    /// A clear change, of which an edit need not be the cause.
    Differs,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Change {
    verdict: Verdict,
    /// The speed now, as a multiple of the saved speed.
    change: f64,
}

impl Change {
    /// A change is reported only if the two ranges do not overlap. `drift` is the factor between
    /// the baseline's times in the two races. An unusual drift means that the machine's load
    /// differed, which moves the speeds too, so the ranges must then be that much further apart.
    fn new(now: Speed, then: Speed, drift: f64) -> Self {
        let gap = (drift / USUAL_DRIFT).max(1.0);
        let verdict = if now.low > then.high * gap {
            Verdict::Faster
        } else if now.high * gap < then.low {
            Verdict::Slower
        } else {
            Verdict::NoClearChange
        };
        Self { verdict, change: now.speed / then.speed }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let per_cent = 100.0 * (self.change - 1.0);
        match self.verdict {
            Verdict::Faster => write!(f, "faster, {per_cent:+.0}%"),
            Verdict::Slower => write!(f, "slower, {per_cent:+.0}%"),
            Verdict::NoClearChange => f.write_str("no clear change"),
            Verdict::Differs => write!(f, "differs, {per_cent:+.0}%"),
        }
    }
}

/// Those results of a saved race that this race measures again.
pub(crate) struct Comparison {
    pub(crate) name: String,
    /// Why no change is credited to an edit.
    pub(crate) doubt: Option<String>,
    /// The saved results, each with `workload` renamed to this race's name for the same games.
    earlier: Vec<SavedResult>,
}

impl Comparison {
    pub(crate) fn new(name: &str, Job { contenders, parts, samples }: &Job) -> Result<Self> {
        let Saved { results, build, .. } = Saved::read(name)?;
        if results.is_empty() {
            return Err(Error::Refused(format!(
                "`{name}` holds no times; compare with it under `--lines`"
            )));
        }
        let held = |field: fn(&SavedResult) -> &String| listed(distinct(results.iter().map(field)));
        let refusal = Error::Refused(format!(
            "`{name}` has nothing that this race measures: it holds {} of {}, on the games that {} had then",
            held(|result| &result.part),
            held(|result| &result.contender),
            held(|result| &result.workload),
        ));
        let fingerprints: Vec<_> = samples.iter().map(Sample::fingerprint).collect();
        let renamed = |result: SavedResult| {
            let sample = &samples[fingerprints.iter().position(|games| *games == result.games)?];
            let is_raced = parts.iter().any(|part| part.measure().name == result.part)
                && contenders.iter().any(|contender| contender.name == result.contender);
            is_raced.then(|| SavedResult { workload: sample.name.clone(), ..result })
        };
        let earlier: Vec<_> = results.into_iter().filter_map(renamed).collect();
        let is_saved = |it: &Contender| earlier.iter().any(|result| result.contender == it.name);
        if !contenders.iter().filter(|it| !it.is_always_raced()).any(is_saved) {
            return Err(refusal);
        }
        let doubt = BuildRecord::of_this_program().doubt(name, build.as_ref());
        Ok(Self { name: name.to_owned(), doubt, earlier })
    }

    /// How this timing differs from the saved one, if one was saved.
    pub(crate) fn change(&self, timing: &Timing) -> Option<Change> {
        let then = self.saved(timing, &timing.contender)?;
        let mut change = Change::new(timing.speed, then.speed, self.drift(timing)?);
        if self.doubt.is_some() && change.verdict != Verdict::NoClearChange {
            change.verdict = Verdict::Differs;
        }
        Some(change)
    }

    pub(crate) fn warn_of_drift(&self, timings: &[Timing]) {
        let drift = timings.iter().filter_map(|timing| self.drift(timing)).fold(1.0, f64::max);
        if drift > USUAL_DRIFT {
            tell(format_args!(
                "warning: `{BASELINE}` itself took up to {drift:.2}× as long in one of the two races, \
                 so small changes cannot be told; race again, or for more `--seconds`"
            ));
        }
    }

    fn saved(&self, timing: &Timing, contender: &str) -> Option<&SavedResult> {
        self.earlier.iter().find(|result| {
            (&*result.part, &result.workload, &*result.contender)
                == (timing.measure.name, &timing.workload, contender)
        })
    }

    fn drift(&self, timing: &Timing) -> Option<f64> {
        let now = timing.nanoseconds * timing.speed.speed;
        let then = self.saved(timing, BASELINE.name())?.ns;
        Some((now / then).max(then / now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(now: f64, drift: f64) -> String {
        let around = |speed| Speed { speed, low: speed * 0.97, high: speed * 1.03 };
        Change::new(around(now), around(2.0), drift).to_string()
    }

    #[test]
    fn only_ranges_that_do_not_overlap_are_a_change() {
        assert_eq!(change(2.2, 1.0), "faster, +10%");
        assert_eq!(change(1.8, 1.0), "slower, -10%");
        assert_eq!([change(2.1, 1.0), change(1.9, 1.0)], ["no clear change"; 2]);
    }

    #[test]
    fn a_machine_that_was_busy_throughout_hides_small_changes_only() {
        assert_eq!(change(1.8, 1.1), "slower, -10%");
        assert_eq!([change(1.8, 1.3), change(2.2, 1.3)], ["no clear change"; 2]);
        assert_eq!(change(1.0, 1.3), "slower, -50%");
    }
}
