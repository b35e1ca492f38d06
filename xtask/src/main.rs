//! `cargo xtask`: the workspace's chores.
//!
//! It depends on none of the workspace's crates, so it can still name the failing step when they
//! do not build.

mod ci;
mod compare;
mod cross;
mod dist;
mod format;
mod fuzz;
mod layer;
mod mutants;
mod new_stacks;
mod no_judge;
mod no_std;
mod notices;
mod outside;
mod site;
mod snapshots;
mod steps;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Cmd, Shell, cmd};

/// The workspace's chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every check, and name the one that fails
    Ci {
        /// Run only these steps
        steps: Vec<ci::Step>,
    },
    /// Check one crate's format, lints, tests and snapshots, and build nothing above it
    Check {
        /// Its folder in crates/, such as `core`
        layer: String,
    },
    /// On Linux, test for Windows under Wine and for ARM under qemu, and check the code for macOS
    Cross(cross::Options),
    /// Format all the Rust, also the representations, which `cargo fmt` cannot find
    Fmt,
    /// Write a crate of your own, with a stack representation, its test and its race
    NewStacks {
        /// A new or an empty folder, such as ../mine
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Build the playground into `target/site`
    Web(site::Options),
    /// Pack the binary, its manual and its notices into `target/dist`
    Dist {
        /// The target, such as x86_64-unknown-linux-musl
        tuple: String,
    },
    /// Write the notices for the crates that a release bundles
    Notices,
    /// Time `newgame solve` against a tight C++ solution
    Compare(compare::Options),
    /// Fuzz the reader, and compare its fast paths with the general one
    Fuzz(fuzz::Options),
    /// Plant bugs in the engine, and count those that the core's own tests catch
    Mutants,
    /// Judge wrong programs, and check what the judge says of each
    #[command(disable_help_flag = true)]
    JudgeMutants {
        /// See `cargo xtask judge-mutants --help`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Hold every path of the engine to the oracle, on random games of each workload and rule set
    Verify {
        /// Only these, such as `packed avx2`; the first is taken to be right
        paths: Vec<String>,
        /// How many games
        #[arg(long, value_name = "N", default_value_t = 100_000)]
        games: u64,
        /// Decides the games
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
    },
    /// Add to the judge's built-in games one for each goal that they do not meet
    Suite,
}

fn run(chore: Chore) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask is in a workspace")?,
    );
    match chore {
        Chore::Ci { steps } => ci::run(&shell, &steps),
        Chore::Check { layer } => layer::check(&shell, &layer),
        Chore::Cross(options) => cross::run(&shell, &options),
        Chore::Fmt => format::mend(&shell),
        Chore::NewStacks { folder } => new_stacks::run(&shell, &folder),
        Chore::Web(options) => site::run(&shell, &options),
        Chore::Dist { tuple } => dist::run(&shell, &tuple),
        Chore::Notices => notices::write(&shell),
        Chore::Compare(options) => compare::run(&shell, &options),
        Chore::Fuzz(options) => fuzz::run(&shell, &options),
        Chore::Mutants => mutants::run(&shell),
        Chore::JudgeMutants { arguments } => tool(&shell, "judge-mutants", arguments),
        Chore::Verify { paths, games, seed } => {
            tool(&shell, "verify", [games.to_string(), seed.to_string()].into_iter().chain(paths))
        }
        Chore::Suite => {
            // The maker has the stored games compiled in, and makes the suite from the examples. So it is
            // built again once those are written.
            tool(&shell, "suite-maker", ["--no-suite".to_owned()])?;
            tool(&shell, "suite-maker", [])
        }
    }
}

/// Builds and runs one of the packages beside this one, which need the layers.
fn tool(shell: &Shell, name: &str, arguments: impl IntoIterator<Item = String>) -> Result<()> {
    Ok(cmd!(shell, "cargo run --locked --release --package newgame-{name} --")
        .args(arguments)
        .run()?)
}

/// `cargo test` with these flags. It names the whole workspace, since a narrower choice of packages
/// has other features, and would build the dependencies again.
fn cargo_test<'a>(shell: &'a Shell, flags: &str) -> Cmd<'a> {
    cmd!(shell, "cargo test --locked --workspace").args(flags.split(' '))
}

/// Where cargo builds.
fn target(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A folder of this name for a chore's own files, beside cargo's.
fn scratch(shell: &Shell, name: &str) -> PathBuf {
    target(shell).join("xtask").join(name)
}

fn main() -> ExitCode {
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}
