//! The flags of a race's program.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use newgame_cases::Workload;
use newgame_core::Rules;

use crate::harness::table::distinct;
use crate::part::Part;

/// Checks stack representations against an oracle, and ranks them by speed
#[derive(Parser)]
#[command(after_help = "Examples:
  cargo run --release -- --only \"mine,packed\" --workload open --save before
  cargo run --release -- --only \"mine,packed\" --workload open --against before
  cargo run --release -- --mix
  cargo run --release -- --lines mine
  cargo run --release -- --asm mine
  cargo run --release -- --counts --part step
  cargo run --release -- --games games.txt --format json")]
pub(crate) struct Options {
    /// Race only these contenders, the baseline `vec` and the ceiling
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub(crate) only: Vec<String>,
    /// Measure only this part of playing
    #[arg(long = "part", value_name = "PART", value_delimiter = ',')]
    parts: Vec<Part>,
    /// Play only this workload
    #[arg(long = "workload", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = workload_parser())]
    workloads: Vec<Workload>,
    /// Play the games of this file, in any format that `newgame` reads; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub(crate) games: Option<PathBuf>,
    /// The rule set, also by its number [default: new-game-2, or what a game was saved with]
    #[arg(long, value_name = "NAME")]
    pub(crate) rules: Option<Rules>,
    /// Keep the result, as saved-races/NAME.json
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    pub(crate) save: Option<String>,
    /// Say faster, slower or no clear change against a kept result
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    pub(crate) against: Option<String>,
    /// Also draw the rankings, with their ranges and the ceiling, in this new file
    #[arg(long, value_name = "FILE.svg", conflicts_with_all = ["counts", "mix"])]
    pub(crate) chart: Option<PathBuf>,
    /// Count instructions, mispredicted branches and allocations, in place of times; needs valgrind
    #[arg(long, conflicts_with_all = ["save", "against", "seconds"])]
    pub(crate) counts: bool,
    /// Count what each line of this contender costs, in place of a race; needs valgrind, addr2line and line tables
    #[arg(long, value_name = "NAME", conflicts_with_all = ["only", "chart", "counts", "mix", "seconds"])]
    pub(crate) lines: Option<String>,
    /// Show how often each kind of move comes up in the games, in place of a race
    #[arg(long, conflicts_with_all = ["save", "against", "seconds", "counts"])]
    pub(crate) mix: bool,
    /// Show this contender's stepping loop as machine code, in place of a race; needs objdump
    #[arg(long, value_name = "NAME", exclusive = true)]
    pub(crate) asm: Option<String>,
    /// How long to time for; on a busy core it takes up to 15 more [default: 7 to 30]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    pub(crate) seconds: Option<Duration>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    /// Tables
    #[default]
    Text,
    /// A line for each result
    Json,
}

impl Options {
    pub(crate) fn parts(&self) -> Vec<Part> {
        if self.parts.is_empty() { Part::ALL.into() } else { distinct(self.parts.clone()) }
    }

    pub(crate) fn workloads(&self) -> Vec<&Workload> {
        let is_unnarrowed = self.workloads.is_empty() && self.games.is_none();
        distinct(if is_unnarrowed { Workload::ALL } else { &self.workloads })
    }
}

/// Whether a name is safe in a list, a table and a path.
pub(crate) fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
}

fn workload_parser() -> impl TypedValueParser<Value = Workload> {
    let names = Workload::ALL.iter().map(|workload| workload.name);
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

fn parse_name(name: &str) -> Result<String, &'static str> {
    is_plain_name(name).then(|| name.to_owned()).ok_or("expected letters, digits, `-` and `_`")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 20")
}
