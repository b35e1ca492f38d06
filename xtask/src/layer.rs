//! Checks one crate, and builds nothing above it.

use std::path::Path;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{format, snapshots};

pub(crate) fn check(shell: &Shell, layer: &str) -> Result<()> {
    let folder = Path::new("crates").join(layer);
    if !shell.path_exists(folder.join("Cargo.toml")) {
        let folders = shell.read_dir("crates")?;
        let names: Vec<_> = folders.iter().filter_map(|it| it.file_name()?.to_str()).collect();
        bail!("there is no layer `{layer}`; there are {}", names.join(", "));
    }
    let package = format!("--package=newgame-{layer}");
    format::check(shell, &package)?;
    cmd!(shell, "cargo clippy {package} --all-features --all-targets -- -D warnings").run()?;
    snapshots::audit(shell, &folder, cmd!(shell, "cargo test {package} --all-features"))
}
