//! Results that are kept under a name, for a later race to be compared with.

use std::path::PathBuf;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::build_record::BuildRecord;
use crate::error::{Error, Result};
use crate::harness::{Speed, Timing};
use crate::line_costs::LineCosts;
use crate::messages::listed;
use crate::sample::Sample;

const VERSION: u32 = 1;
const FOLDER: &str = "saved-races";

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    version: u32,
    /// The first releases saved none.
    pub(crate) build: Option<BuildRecord>,
    pub(crate) results: Vec<SavedResult>,
    /// `--lines` saves these, and no results.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lines: Option<LineCosts>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedResult {
    pub(crate) part: String,
    /// The games' [`Sample::fingerprint`]. Results are matched by this, since a file may change and
    /// keep its name.
    pub(crate) games: String,
    pub(crate) workload: String,
    pub(crate) contender: String,
    #[serde(flatten)]
    pub(crate) speed: Speed,
    pub(crate) ns: f64,
}

/// Where results are kept. Under `cargo run` that is beside the crate's manifest, so that it does not
/// matter which folder cargo is called from.
fn folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default().join(FOLDER)
}

pub(crate) fn path(name: &str) -> PathBuf {
    folder().join(format!("{name}.json"))
}

impl Saved {
    pub(crate) fn new(timings: &[Timing], samples: &[Sample]) -> Self {
        let of_sample = |sample: &Sample| {
            let (games, workload) = (sample.fingerprint(), sample.name.clone());
            timings.iter().filter(move |timing| timing.workload == workload).map(move |timing| {
                SavedResult {
                    part: timing.measure.name.to_owned(),
                    games: games.clone(),
                    workload: timing.workload.clone(),
                    contender: timing.contender.clone(),
                    speed: timing.speed,
                    ns: timing.nanoseconds,
                }
            })
        };
        Self {
            version: VERSION,
            build: Some(BuildRecord::of_this_program()),
            results: samples.iter().flat_map(of_sample).collect(),
            lines: None,
        }
    }

    pub(crate) fn of_lines(lines: LineCosts) -> Self {
        Self { lines: Some(lines), ..Self::new(&[], &[]) }
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("the results are plain data")
    }

    pub(crate) fn read(name: &str) -> Result<Self> {
        let unreadable = |cause: &dyn std::fmt::Display| {
            Error::Refused(format!(
                "cannot read {}: {cause}; {}",
                path(name).display(),
                others(name)
            ))
        };
        let bytes = fs::read(path(name)).map_err(|error| unreadable(&error))?;
        let json: serde_json::Value =
            serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))?;
        if let Some(version) =
            json["version"].as_u64().filter(|&version| version != u64::from(VERSION))
        {
            return Err(unreadable(&format_args!("version {version} is unknown to this release")));
        }
        serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))
    }
}

/// Advice for a name that cannot be read: the names that are saved, or how to save one.
fn others(name: &str) -> String {
    let files = fs::read_dir(folder()).into_iter().flatten().flatten();
    let stem =
        |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned());
    let mut names: Vec<_> = files.filter_map(stem).filter(|other| other != name).collect();
    names.sort();
    if names.is_empty() {
        "`--save NAME` keeps a result".to_owned()
    } else {
        format!("the saved results are {}", listed(names))
    }
}
