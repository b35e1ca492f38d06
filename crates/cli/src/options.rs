//! Options that several commands share.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use newgame_core::stacks::Representation;
use newgame_core::{Rules, TURN_LIMIT};

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct RulesOption {
    #[arg(long, value_parser = rules_parser(), help = rules_help())]
    pub(crate) rules: Option<Rules>,
}

impl RulesOption {
    pub(crate) fn or_default(self) -> Rules {
        self.rules.unwrap_or_default()
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct PlayOptions {
    #[command(flatten)]
    pub(crate) rules: RulesOption,
    /// The last turn that counts
    #[arg(long, value_name = "N", default_value_t = TURN_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    pub(crate) limit: u64,
    /// Play each game on this stack representation [default: the fastest way]
    #[arg(long, value_name = "NAME", value_parser = stacks_parser())]
    pub(crate) stacks: Option<Representation>,
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct JobsOption {
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsOption {
    pub(crate) fn count(self) -> NonZeroUsize {
        let asked = self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()));
        asked.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

fn rules_help() -> String {
    let numbers: Vec<_> = Rules::ALL.iter().flat_map(|rules| rules.aliases()).copied().collect();
    format!(
        "The rule set, also by its number, {} [default: {}]",
        numbers.join(" or "),
        Rules::default()
    )
}

fn rules_parser() -> impl TypedValueParser<Value = Rules> {
    let names =
        Rules::ALL.iter().map(|rules| PossibleValue::new(rules.name()).aliases(rules.aliases()));
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

fn stacks_parser() -> impl TypedValueParser<Value = Representation> {
    PossibleValuesParser::new(Representation::ALL.iter().map(|stacks| stacks.name()))
        .try_map(|name| name.parse())
}
