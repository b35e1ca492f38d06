//! Builds and runs the benchmarks, and puts the lab's rankings into the docs.

use anyhow::{Context, Result};
use clap::Args;
use regex_lite::Regex;
use xshell::{Shell, cmd};

/// The benchmarks that need the judge built.
const JUDGE_BENCHMARKS: [&str; 8] = [
    "judge/suite/bare-loop",
    "judge/suite/judge",
    "report/rust/right",
    "report/rust/known-bug",
    "report/rust/unknown-bug",
    "report/python/right",
    "report/python/known-bug",
    "report/python/unknown-bug",
];
const PAGE: &str = "docs/benchmarks.md";
const CHART: &str = "docs/benchmarks.svg";
const BEGIN: &str = "<!-- Written by `cargo xtask bench --write`, down to the next comment. -->\n";
const END: &str = "<!-- End of the written part. -->\n";

#[derive(Args)]
pub(crate) struct Options {
    /// Run only the benchmarks whose GROUP/WORKLOAD/CONTENDER name matches this regular expression
    filter: Option<Regex>,
    /// Time for a fifth as long
    #[arg(long)]
    quick: bool,
    /// Put the tables and the chart into docs/
    #[arg(long, conflicts_with = "filter")]
    write: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let filter = options.filter.as_ref();
    let needs_judge =
        filter.is_none_or(|filter| JUDGE_BENCHMARKS.iter().any(|name| filter.is_match(name)));
    let features = (!needs_judge).then_some("--no-default-features");
    let (quick, filter) = (options.quick.then_some("--quick"), filter.map(Regex::as_str));
    let chart = options.write.then(|| format!("--chart={CHART}"));
    let race = cmd!(
        shell,
        "cargo run --locked --release --package newgame-benches {features...} -- {quick...} {chart...} -- {filter...}"
    );
    let report = format!("{}\n{}\n", machine(shell)?, race.read()?);
    println!("\n{report}");
    if options.write {
        let page = shell.read_file(PAGE)?;
        let parts =
            page.split_once(BEGIN).and_then(|(head, rest)| Some((head, rest.split_once(END)?.1)));
        let (head, tail) =
            parts.with_context(|| format!("{PAGE} has lost its two marker comments"))?;
        shell.write_file(PAGE, format!("{head}{BEGIN}\n{report}\n{END}{tail}"))?;
    }
    Ok(())
}

pub(crate) fn machine(shell: &Shell) -> Result<String> {
    let info = shell.read_file("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let model = model.map_or(std::env::consts::ARCH, |(_, name)| name.trim());
    let (cores, compiler) =
        (std::thread::available_parallelism()?, cmd!(shell, "rustc --version").read()?);
    let compiler = compiler.split(" (").next().unwrap_or_default();
    Ok(format!("Measured on {model}, {cores} cores, with {compiler}."))
}
