//! Times `newgame solve` against a tight C++ solution, whole process against whole process.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use xshell::{Cmd, Shell, cmd};

use crate::{cargo_test, outside};

const PAIRS: usize = 5;
/// The workloads whose games are long enough to time.
const WORKLOADS: [&str; 4] = ["mixed", "dense", "walled", "open"];

#[derive(Args)]
pub(crate) struct Options {
    /// The cores that `newgame solve` may use
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    jobs: u16,
    /// The games of each workload
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Fail if the geometric mean is lower
    #[arg(long, value_name = "RATIO", default_value_t = 0.0)]
    at_least: f64,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let compiler =
        cmd!(shell, "g++ -dumpfullversion").read().context("the C++ solution needs g++")?;
    cmd!(shell, "cargo build --locked --release --package newgame-cli").run()?;
    println!("{} g++ {compiler}.\n", machine(shell)?);
    let mut logarithms = 0.0;
    for (name, ratios) in measure(shell, "release", options)? {
        let [lowest, _, median, _, highest] = ratios;
        println!("{name:<14} {median:5.1}×   pairs from {lowest:.1} to {highest:.1}");
        logarithms += median.ln();
    }
    let mean = (logarithms / WORKLOADS.len() as f64).exp();
    println!("geometric mean {mean:5.1}×");
    ensure!(mean >= options.at_least, "that is less than {}×", options.at_least);
    Ok(())
}

/// A short run on the binary that the tests built, for the answers alone.
pub(crate) fn check(shell: &Shell) -> Result<()> {
    if outside::has(shell, "g++")? {
        cargo_test(shell, "--test cli --no-run").run()?;
        measure(shell, "debug", &Options { jobs: 1, games: 200, seed: 1, at_least: 0.0 })?;
    }
    Ok(())
}

/// Each workload with the ratios of its pairs, lowest first.
fn measure(
    shell: &Shell,
    profile: &str,
    options: &Options,
) -> Result<Vec<(&'static str, [f64; PAIRS])>> {
    let newgame = crate::target(shell).join(profile).join(format!("newgame{EXE_SUFFIX}"));
    let folder = shell.create_temp_dir()?;
    let (baseline, file) = (folder.path().join("baseline"), folder.path().join("games.txt"));
    let source = Path::new("benches").join("baseline.cpp");
    cmd!(shell, "g++ -O2 -o {baseline} {source}").quiet().run()?;

    let [jobs, games, seed] =
        [options.jobs.into(), options.games.into(), options.seed].map(|it| it.to_string());
    let mut results = Vec::new();
    for name in WORKLOADS {
        let generate = cmd!(shell, "{newgame} gen --count {games} --seed {seed} --workload {name}");
        shell.write_file(&file, generate.output()?.stdout)?;
        let mut ratios = [0.0; PAIRS];
        for ratio in &mut ratios {
            let (theirs, expected) = timed(&cmd!(shell, "{baseline} {file}"))?;
            let (ours, answers) = timed(&cmd!(shell, "{newgame} solve --jobs {jobs} {file}"))?;
            let is_same = answers.lines().eq(expected.lines());
            ensure!(is_same, "the two programs give different answers on `{name}`");
            *ratio = theirs / ours;
        }
        ratios.sort_by(f64::total_cmp);
        results.push((name, ratios));
    }
    Ok(results)
}

/// The seconds that a command takes, and what it prints.
fn timed(command: &Cmd<'_>) -> Result<(f64, String)> {
    let started = Instant::now();
    let output = command.read()?;
    Ok((started.elapsed().as_secs_f64(), output))
}

fn machine(shell: &Shell) -> Result<String> {
    let info = shell.read_file("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let model = model.map_or(std::env::consts::ARCH, |(_, name)| name.trim());
    let (cores, compiler) =
        (std::thread::available_parallelism()?, cmd!(shell, "rustc --version").read()?);
    let compiler = compiler.split(" (").next().unwrap_or_default();
    Ok(format!("Measured on {model}, {cores} cores, with {compiler}."))
}
