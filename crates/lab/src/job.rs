//! What a run measures: which contenders, on which parts of which games.

use crate::contender::{self, Contender, Kind};
use crate::error::{Error, Result};
use crate::harness::Benchmark;
use crate::messages::{listed, tell};
use crate::options::{Options, is_plain_name};
use crate::part::Part;
use crate::sample::Sample;
use crate::{engine, games_file};

pub(crate) struct Job {
    /// The baseline comes first.
    pub(crate) contenders: Vec<Contender>,
    pub(crate) parts: Vec<Part>,
    pub(crate) samples: Vec<Sample>,
}

impl Job {
    pub(crate) fn new(contenders: Vec<Contender>, options: &Options) -> Result<Self> {
        let mut contenders = choose(contenders, &options.only)?;
        let sample = |workload| Sample::of(workload, options.rules.unwrap_or_default());
        let mut samples: Vec<_> = options.workloads().into_iter().map(sample).collect();
        if let Some(path) = &options.games {
            samples.push(games_file::read(path, options.rules)?);
        }
        let parts = options.parts();
        let has_other_rules =
            |sample: &Sample| sample.cases.iter().any(|it| it.rules != engine::RULES);
        let obstacle = if !parts.contains(&Part::Game) {
            Some("it is timed on whole games only, which is `--part game`")
        } else {
            samples.iter().any(has_other_rules).then_some("some of the games have other rules")
        };
        let is_an_entered_engine = |it: &Contender| matches!(it.kind, Kind::Engine(_));
        if let Some(why) = obstacle {
            for Contender { name, .. } in contenders.extract_if(.., |it| is_an_entered_engine(it)) {
                tell(format_args!("note: `{name}` is left out: {why}"));
            }
        }
        if !contenders.iter().any(is_an_entered_engine) {
            contenders.retain(|it| !matches!(it.kind, Kind::Lanes));
        }
        Ok(Self { contenders, parts, samples })
    }

    /// The same games for one contender, in the first of the parts that it has.
    pub(crate) fn of_one(self, name: &str) -> Result<Self> {
        let contender = find(&self.contenders, name)?.clone();
        let part = if contender.is_an_engine() { Part::Game } else { self.parts[0] };
        Ok(Self { contenders: vec![contender], parts: vec![part], ..self })
    }

    /// Takes out the contenders that disagree with the oracle, and returns them. It prints each
    /// mismatch at once, so that the user need not wait for the race to see it.
    pub(crate) fn remove_nonconforming(&mut self) -> Vec<Contender> {
        let fails = |contender: &mut Contender| {
            let Err(mismatch) = contender.check(&self.samples) else { return false };
            tell(format_args!(
                "`{}` does not conform, and is left out: {mismatch}\n",
                contender.name
            ));
            true
        };
        self.contenders.extract_if(.., fails).collect()
    }

    pub(crate) fn benchmarks(&self) -> Vec<Benchmark> {
        let of_sample = |sample| contender::benchmarks(&self.contenders, &self.parts, sample);
        self.samples.iter().flat_map(of_sample).collect()
    }
}

pub(crate) fn names(contenders: &[Contender]) -> String {
    listed(contenders.iter().map(|contender| &contender.name))
}

pub(crate) fn find<'a>(contenders: &'a [Contender], name: &str) -> Result<&'a Contender> {
    contenders.iter().find(|contender| contender.name == name).ok_or_else(|| {
        Error::Refused(format!("no contender is named {name:?}; there are {}", names(contenders)))
    })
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
    only.iter().try_for_each(|name| find(&contenders, name).map(drop))?;
    contenders.retain(|it| only.is_empty() || it.is_always_raced() || only.contains(&it.name));
    Ok(contenders)
}
