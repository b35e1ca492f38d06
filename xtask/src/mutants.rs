//! Plants bugs in the engine with cargo-mutants, and counts those that the core's own tests catch.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// The game, its loop detection, the set-up checks and the default representation.
const FILES: [&str; 5] = ["game.rs", "moves.rs", "fate.rs", "setup.rs", "stacks/packed.rs"];
/// Some mutants change no behaviour, such as `^` for `|` on bits that never overlap.
const LEAST_PERCENT_CAUGHT: usize = 95;
/// The tests take a tenth of a second, so a mutant that takes this long is in an endless loop.
const TIMEOUT_SECONDS: &str = "5";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let advice = "this needs `cargo install --locked cargo-mutants`";
    cmd!(shell, "cargo mutants --version").output().context(advice)?;
    let folder = shell.create_dir(crate::scratch(shell, "mutants"))?;
    let results = folder.join("mutants.out");
    shell.remove_path(&results)?;
    // Nearly all the time goes to rebuilding, so that is unoptimised and incremental.
    let mutants = cmd!(shell, "cargo mutants --package newgame-core --profile dev --jobs 2")
        .env("CARGO_INCREMENTAL", "1")
        .args(["--timeout", TIMEOUT_SECONDS, "--gitignore=true", "--output"])
        .arg(&folder)
        .args(FILES.map(|file| format!("--file=crates/core/src/{file}")))
        .args(["--", "--tests"]);
    // The status is 2 if a mutant survives, and 3 if one runs out of time.
    let status = std::process::Command::from(mutants).status()?;
    ensure!(matches!(status.code(), Some(0 | 2 | 3)), "cargo-mutants has failed, with {status}");

    let caught_list = shell.read_file(results.join("caught.txt"))?;
    for file in FILES {
        ensure!(caught_list.contains(file), "no mutant of {file} was caught; were any made?");
    }
    let count = |list| anyhow::Ok(shell.read_file(results.join(list))?.lines().count());
    let (caught, missed) = (count("caught.txt")? + count("timeout.txt")?, count("missed.txt")?);
    println!("The core's tests catch {caught} of the {} mutants that build.", caught + missed);
    ensure!(
        100 * caught >= LEAST_PERCENT_CAUGHT * (caught + missed),
        "that is under {LEAST_PERCENT_CAUGHT}%; each MISSED line above is a bug that no test shows"
    );
    Ok(())
}
