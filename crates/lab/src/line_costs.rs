//! What each line of one contender's source costs, counted by callgrind.

mod profile;
mod table;

use std::collections::BTreeMap;
use std::env;

use serde::{Deserialize, Serialize};

use crate::callgrind;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::own_lines::{self, SourceLine};
use crate::sample::Sample;
use profile::{Profile, sum};
pub(crate) use table::table;

/// A mispredicted branch counts as so many instructions when lines are put in order. It is the weight
/// that callgrind's own viewer gives it.
const MISPREDICTION: f64 = 10.0;

#[derive(Serialize, Deserialize)]
pub(crate) struct LineCosts {
    pub(crate) subject: Subject,
    /// In the order of the source.
    costs: Vec<Cost>,
}

/// What was counted. Only costs of the same subject can be compared.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Subject {
    contender: String,
    part: String,
    /// Each sample's fingerprint.
    games: Vec<String>,
}

/// For each of the part's units, as a mean over all the games.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cost {
    /// The engine's share has none.
    #[serde(flatten)]
    line: Option<SourceLine>,
    instructions: f64,
    mispredictions: f64,
    /// The two figures of the saved race, if one is compared with.
    #[serde(skip_serializing_if = "Option::is_none")]
    was: Option<[f64; 2]>,
}

impl Subject {
    /// The job has one contender and one part.
    pub(crate) fn of(Job { contenders, parts, samples }: &Job) -> Self {
        let (contender, part) = (contenders[0].name.clone(), parts[0].measure().name.to_owned());
        Self { contender, part, games: samples.iter().map(Sample::fingerprint).collect() }
    }
}

impl LineCosts {
    pub(crate) fn count(job: &Job) -> Result<Self> {
        let program = env::current_exe().map_err(callgrind::failure)?;
        let (mut own, mut all) = (BTreeMap::new(), [0; 2]);
        for text in callgrind::profiles(job)? {
            let profile = Profile::read(&text, &program.to_string_lossy());
            profile.charge(&own_lines::origins(profile.addresses())?, &mut own);
            all = sum(all, profile.total());
        }
        let subject = Subject::of(job);
        if own.is_empty() {
            let (name, advice) = (subject.contender, own_lines::ADVICE);
            return Err(Error::Refused(format!(
                "this program has no lines of `{name}`; {advice}, and leave `strip` off"
            )));
        }
        let units: u64 = job.samples.iter().map(|sample| job.parts[0].units(sample)).sum();
        let cost = |(line, events): (_, [u64; 2])| {
            let [instructions, mispredictions] = events.map(|total| total as f64 / units as f64);
            Cost { line, instructions, mispredictions, was: None }
        };
        let all_own = own.values().copied().fold([0; 2], sum);
        let engine = (None, [0, 1].map(|event| all[event].saturating_sub(all_own[event])));
        let lines = own.into_iter().map(|(line, events)| (Some(line), events));
        Ok(Self { subject, costs: lines.chain([engine]).map(cost).collect() })
    }

    /// The dearest lines first, by what they cost now or did `earlier`. An edit moves lines, so they are
    /// paired by their text. One that has gone costs nothing now.
    pub(crate) fn ranked(&self, earlier: Option<&Self>) -> Vec<Cost> {
        let mut costs = self.costs.clone();
        if let Some(mut unpaired) = earlier.map(|it| it.costs.clone()) {
            for cost in &mut costs {
                let twin = unpaired.iter().position(|it| it.text() == cost.text());
                cost.was = Some(twin.map_or([0.0; 2], |index| unpaired.remove(index).figures()));
            }
            let gone = |it: Cost| Cost {
                was: Some(it.figures()),
                instructions: 0.0,
                mispredictions: 0.0,
                ..it
            };
            costs.extend(unpaired.into_iter().map(gone));
        }
        costs.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
        costs
    }
}

impl Cost {
    fn text(&self) -> Option<(&str, &str)> {
        self.line.as_ref().map(|it| (&*it.file, &*it.code))
    }

    fn figures(&self) -> [f64; 2] {
        [self.instructions, self.mispredictions]
    }

    fn weight(&self) -> f64 {
        let weigh = |[instructions, mispredictions]: [f64; 2]| {
            instructions + MISPREDICTION * mispredictions
        };
        weigh(self.figures()).max(self.was.map_or(0.0, weigh))
    }
}
