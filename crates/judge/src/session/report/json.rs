//! The report as one line of JSON. Later releases may add fields, and never change these.

use serde::Serialize;

use super::{Report, Verdict};
use crate::Mistakes;

#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    games: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Failure<'a>>,
    diagnosis: Vec<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_output: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    needs_input_file: bool,
    #[serde(flatten)]
    usage: Option<Usage>,
}

#[derive(Serialize)]
struct Failure<'a> {
    input: String,
    expected: String,
    output: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
}

#[derive(Serialize)]
struct Usage {
    slowest_seconds: f64,
    peak_memory_bytes: Option<u64>,
}

impl Report {
    /// The report as a line of JSON.
    pub fn to_json(&self) -> String {
        let record = Record {
            verdict: self.verdict,
            games: self.games,
            counterexample: self.counterexample.as_ref().map(|failure| Failure {
                input: newgame_io::text::game(&failure.setup),
                expected: failure.expected.to_string(),
                output: &failure.output,
                stderr: (self.verdict == Verdict::RuntimeError).then_some(&failure.errors),
            }),
            diagnosis: self.diagnosis.iter().map(Mistakes::ids).collect(),
            compiler_output: self.compiler_output.as_deref(),
            needs_input_file: self.needs_input_file,
            usage: (self.verdict == Verdict::Accepted).then_some(Usage {
                slowest_seconds: self.slowest.as_secs_f64(),
                peak_memory_bytes: self.peak_memory,
            }),
        };
        serde_json::to_string(&record).expect("the record has no map and no custom serializer")
            + "\n"
    }
}
