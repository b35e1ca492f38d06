//! Proves that the binary is whole without its feature `judge`.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::cargo_test;

const LEARNERS_LAYERS: [&str; 4] =
    ["newgame-judge", "newgame-mistakes", "newgame-replay", "newgame-runner"];

pub(crate) fn prove(shell: &Shell) -> Result<()> {
    let tree =
        cmd!(shell, "cargo tree --locked --package newgame-cli --no-default-features").read()?;
    for layer in LEARNERS_LAYERS {
        ensure!(!tree.contains(layer), "the binary needs {layer} without the feature `judge`");
    }
    // The whole workspace is named, so that only the binary is built again.
    let targets = ["--no-default-features", "--bin=newgame", "--test=cli"];
    cmd!(shell, "cargo clippy --locked --workspace {targets...} -- -D warnings").run()?;
    Ok(cargo_test(shell, "--no-default-features --test cli").run()?)
}
