//! The pipeline: every check that a change must pass.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{
    cargo_test, compare, format, new_stacks, no_judge, no_std, notices, outside, site, snapshots,
    steps,
};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Step {
    /// rustfmt has nothing to change
    Format,
    /// The core builds with neither `std` nor `alloc` in reach
    NoStd,
    /// Clippy has no warning, for tests and benchmarks too
    Clippy,
    /// Each combination of the core's features builds without a warning
    Features,
    /// The tests pass, stored files of each version open, and no snapshot is pending or orphaned
    Tests,
    /// The Rust in doc comments, in the manual and in the last release's docs compiles and runs
    Doctests,
    /// The binary builds and passes its tests without the feature `judge`
    NoJudge,
    /// The judge's built-in games meet every goal of their maker
    Suite,
    /// rustdoc has no warning
    Docs,
    /// The benchmarks run once and get the right answers
    Benches,
    /// The crate that `new-stacks` writes is clean, conforms and races
    Template,
    /// The playground builds; it and the replay page are linted, typed and tested in browsers
    Site,
    /// Every dependency has an allowed licence and comes from crates.io
    Deny,
    /// Every crate that a release bundles has its notice
    Notices,
    /// actionlint finds nothing in the GitHub workflows
    Workflows,
}

pub(crate) fn run(shell: &Shell, chosen: &[Step]) -> Result<()> {
    steps::run(shell, "ci", chosen, |step| step.run(shell))
}

impl Step {
    fn run(self, shell: &Shell) -> Result<()> {
        match self {
            Self::Format => format::check(shell, "--all")?,
            Self::NoStd => no_std::prove(shell)?,
            Self::Clippy => {
                // The tests and benchmarks turn on every feature but `bindgen`, which `site` checks.
                cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings")
                    .run()?;
            }
            Self::Features => features(shell)?,
            Self::Tests => {
                let tests = cargo_test(shell, "--tests -- --skip stored_games::");
                snapshots::audit(shell, "crates".as_ref(), tests.env("INSTA_UPDATE", "no"))?;
            }
            Self::Doctests => cargo_test(shell, "--doc").run()?,
            Self::NoJudge => no_judge::prove(shell)?,
            Self::Suite => cargo_test(shell, "--bin newgame-suite-maker stored_games::").run()?,
            Self::Docs => cmd!(
                shell,
                "cargo doc --locked --workspace --exclude xtask --all-features --no-deps"
            )
            .env("RUSTDOCFLAGS", "-D warnings")
            .run()?,
            Self::Benches => {
                cargo_test(shell, "--bench *").run()?;
                compare::check(shell)?;
            }
            Self::Template => new_stacks::check(shell)?,
            Self::Site => site::check(shell)?,
            Self::Notices => notices::check(shell)?,
            Self::Workflows => {
                if outside::has(shell, "actionlint")? {
                    cmd!(shell, "actionlint").args(shell.read_dir(".github/workflows")?).run()?;
                }
            }
            Self::Deny => {
                if outside::has(shell, "cargo-deny")? {
                    cmd!(shell, "cargo deny --locked --workspace check licenses sources").run()?;
                }
            }
        }
        Ok(())
    }
}

/// Each of `alloc`, `std` and `parallel` brings the ones before it, and `serde` goes with any. The
/// step `no-std` has the combinations without `alloc`, and `clippy` the one with everything. The
/// large SIMD crate keeps its `std`, so that it is checked once.
fn features(shell: &Shell) -> Result<()> {
    for features in ["alloc", "alloc,serde", "std", "std,serde", "parallel"] {
        let features = format!("--features={features},fearless_simd/std");
        cmd!(
            shell,
            "cargo clippy --locked --quiet --package newgame-core {features} -- -D warnings"
        )
        .run()?;
    }
    Ok(())
}
