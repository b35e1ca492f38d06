//! Proves that the core needs neither `std` nor `alloc`, with no extra target installed.
//!
//! It is checked against a sysroot that holds `core` alone, so any use of the other two fails to
//! resolve, in a dependency too.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const KEPT: [&str; 2] = ["libcore-", "libcompiler_builtins-"];

pub(crate) fn prove(shell: &Shell) -> Result<()> {
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let libraries = PathBuf::from(cmd!(shell, "rustc --print target-libdir").read()?);
    let sysroot = crate::scratch(shell, "bare-sysroot");
    shell.remove_path(&sysroot)?;
    let bare = shell.create_dir(sysroot.join("lib/rustlib").join(&host).join("lib"))?;
    for library in shell.read_dir(libraries)? {
        let name = library.file_name().context("a library has a name")?;
        if KEPT.iter().any(|kept| name.to_string_lossy().starts_with(kept)) {
            let copy = bare.join(name);
            fs::hard_link(&library, &copy).or_else(|_| fs::copy(&library, &copy).map(drop))?;
        }
    }
    // With an explicit target, build scripts and macros still get the real sysroot.
    for features in ["--no-default-features", "--features=", "--features=serde"] {
        cmd!(
            shell,
            "cargo clippy --locked --package newgame-core {features} --target {host} -- -D warnings"
        )
        .env("CARGO_ENCODED_RUSTFLAGS", format!("--sysroot={}", sysroot.display()))
        .run()?;
    }
    Ok(())
}
