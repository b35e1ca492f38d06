//! Packs the binary for one system, with its manual and the notices of all that is in it.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{notices, target};

const OWN_FILES: [&str; 7] = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs",
    "examples",
];
/// Rust links these into a binary for musl: the C library, and LLVM's unwinder.
const IN_A_MUSL_BINARY: [&str; 2] = ["licences/runtimes/musl.txt", "licences/runtimes/llvm.txt"];

pub(crate) fn run(shell: &Shell, tuple: &str) -> Result<()> {
    cmd!(shell, "cargo build --locked --release --package newgame-cli --target {tuple}").run()?;
    let (name, is_for_windows) = (format!("newgame-{tuple}"), tuple.contains("windows"));
    let dist = target(shell).join("dist");
    shell.remove_path(dist.join(&name))?;
    let folder = shell.create_dir(dist.join(&name))?;

    let binary = if is_for_windows { "newgame.exe" } else { "newgame" };
    shell.copy_file(target(shell).join(tuple).join("release").join(binary), &folder)?;
    for file in cmd!(shell, "git ls-files {OWN_FILES...}").read()?.lines() {
        shell.write_file(folder.join(file), shell.read_binary_file(file)?)?;
    }
    let third_party = shell.create_dir(folder.join("third-party-licences"))?;
    shell.copy_file(notices::of_the_standard_library(shell)?, third_party.join("rust.html"))?;
    shell.copy_file(notices::CLI_CRATES, &third_party)?;
    for notice in IN_A_MUSL_BINARY.iter().filter(|_| tuple.ends_with("musl")) {
        shell.copy_file(notice, &third_party)?;
    }

    shell.change_dir(dist);
    let archive = format!("{name}.{}", if is_for_windows { "zip" } else { "tar.gz" });
    shell.remove_path(&archive)?;
    let packer = if is_for_windows { cmd!(shell, "7z a") } else { cmd!(shell, "tar -czf") };
    packer.args([&archive, &name]).run()?;
    eprintln!("The archive is {}.", shell.current_dir().join(archive).display());
    Ok(())
}
