//! Runs the benchmarks, and makes tables and a chart of what criterion measured.

mod chart;
mod results;
mod table;

use anyhow::{Context, Result, ensure};
use clap::Args;
use xshell::{Shell, cmd};

use results::Results;

const ROUNDS: usize = 5;
const PAGE: &str = "docs/benchmarks.md";
const CHART: &str = "docs/benchmarks.svg";
const BEGIN: &str = "<!-- Written by `cargo xtask bench --write`, down to the next comment. -->\n";
const END: &str = "<!-- End of the written part. -->\n";

#[derive(Args)]
pub(crate) struct Options {
    /// Run only the benchmarks whose GROUP/WORKLOAD/CONTENDER name matches this regular expression
    filter: Option<String>,
    /// One round instead of five
    #[arg(long)]
    quick: bool,
    /// Put the tables and the chart into docs/
    #[arg(long, conflicts_with = "filter")]
    write: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    cmd!(shell, "cargo bench --locked --package newgame-benches --no-run").run()?;
    let folder = crate::scratch(shell, "bench");
    shell.remove_path(&folder)?;
    let (mut results, filter) = (Results::default(), &options.filter);
    let rounds = if options.quick { 1 } else { ROUNDS };
    for round in 1..=rounds {
        eprintln!("Round {round} of {rounds}");
        let home = folder.join(round.to_string());
        let bench = cmd!(shell, "cargo bench --quiet --package newgame-benches -- {filter...}");
        let output = bench.env("CRITERION_HOME", &home).ignore_status().output()?;
        ensure!(
            output.status.success(),
            "a benchmark failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        results.add_round(&home)?;
    }

    let rankings = results.rankings();
    ensure!(
        !rankings.is_empty(),
        "no benchmark matches the filter; names look like `step/open/packed`"
    );
    let tables: Vec<_> = rankings.iter().map(table::markdown).collect();
    let report = format!("{}\n\n{}", machine(shell, rounds)?, tables.join("\n"));
    println!("\n{report}");
    if options.write {
        let page = shell.read_file(PAGE)?;
        let parts =
            page.split_once(BEGIN).and_then(|(head, rest)| Some((head, rest.split_once(END)?.1)));
        let (head, tail) =
            parts.with_context(|| format!("{PAGE} has lost its two marker comments"))?;
        shell.write_file(CHART, chart::svg(&rankings)?)?;
        shell.write_file(PAGE, format!("{head}{BEGIN}\n{report}\n{END}{tail}"))?;
    }
    Ok(())
}

fn machine(shell: &Shell, rounds: usize) -> Result<String> {
    let info = shell.read_file("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let model = model.map_or(std::env::consts::ARCH, |(_, name)| name.trim());
    let (cores, compiler) =
        (std::thread::available_parallelism()?, cmd!(shell, "rustc --version").read()?);
    let compiler = compiler.split(" (").next().unwrap_or_default();
    Ok(format!("Measured on {model}, {cores} cores, with {compiler}. Rounds: {rounds}."))
}
