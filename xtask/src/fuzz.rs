//! Fuzzes the reader with libFuzzer.

use anyhow::{Context, Result};
use clap::Args;
use xshell::{Shell, cmd};

const MANIFEST: &str = "xtask/fuzz/Cargo.toml";
/// What cargo-fuzz passes for coverage. Safe code needs no sanitizer, so stable Rust will do.
const COVERAGE: &str = "--cfg=fuzzing -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";
/// The first inputs. Each is also given twice over, since the fast paths start at a second game.
const SEEDS: [&str; 3] =
    ["crates/io/tests/broken", "crates/io/tests/scenarios", "xtask/fuzz/seeds"];

#[derive(Args)]
pub(crate) struct Options {
    /// How long to go on
    #[arg(long, value_name = "N", default_value_t = 600)]
    seconds: u32,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let (host, folder) =
        (cmd!(shell, "rustc --print host-tuple").read()?, crate::scratch(shell, "fuzz"));
    let corpus = shell.create_dir(folder.join("corpus"))?;
    for seeds in SEEDS {
        for seed in shell.read_dir(seeds)? {
            let (name, bytes) =
                (seed.file_name().context("a file has a name")?, shell.read_binary_file(&seed)?);
            shell.write_file(corpus.join(name), &bytes)?;
            shell.write_file(corpus.join(name).with_extension("twice"), bytes.repeat(2))?;
        }
    }
    // With an explicit target, build scripts are not instrumented.
    cmd!(shell, "cargo run --release --manifest-path {MANIFEST} --target {host} --target-dir {folder} -- {corpus}")
        .env("RUSTFLAGS", COVERAGE)
        .args(["-dict=xtask/fuzz/words.dict", "-max_len=2048", "-timeout=5", "-verbosity=0", "-print_final_stats=1"])
        .arg(format!("-max_total_time={}", options.seconds.max(1)))
        .arg(format!("-artifact_prefix={}/", folder.display()))
        .run()
        .context("the fuzzer did not build, or has saved an input that fails")
}
