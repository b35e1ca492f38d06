//! Runs rustfmt, also on the files that `cargo fmt` cannot find.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::new_stacks;

pub(crate) fn mend(shell: &Shell) -> Result<()> {
    rustfmt(shell, "--all", &[])
}

/// `packages` is a flag of cargo's: `--all`, or `--package=NAME`.
pub(crate) fn check(shell: &Shell, packages: &str) -> Result<()> {
    rustfmt(shell, packages, &["--check"]).context("`cargo xtask fmt` mends it")
}

fn rustfmt(shell: &Shell, packages: &str, flags: &[&str]) -> Result<()> {
    cmd!(shell, "cargo fmt {packages} -- {flags...}").run()?;
    // The registry macro declares these modules, and rustfmt does not look inside macros.
    let mut unfound = shell.read_dir("crates/core/src/stacks")?;
    unfound.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    unfound.extend(new_stacks::sources());
    unfound.extend(["xtask/fuzz/reader.rs", "examples/embedded/src/main.rs"].map(Into::into));
    Ok(cmd!(shell, "rustfmt --edition 2024 {flags...} {unfound...}").quiet().run()?)
}
