//! The notices for the crates that a release bundles. `licences/README.md` says where each goes.
//!
//! They are stored, because cargo-about takes minutes to install. The check needs only cargo.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// A stored notice, the crate that it is for, and the targets that this crate is released for.
const NOTICES: [(&str, &str, &[&str]); 2] = [
    (
        CLI_CRATES,
        "crates/cli/Cargo.toml",
        &[
            "x86_64-unknown-linux-musl",
            "aarch64-unknown-linux-musl",
            "x86_64-apple-darwin",
            "aarch64-apple-darwin",
            "x86_64-pc-windows-msvc",
        ],
    ),
    ("licences/site-crates.txt", "crates/web/Cargo.toml", &["wasm32-unknown-unknown"]),
];
pub(crate) const CLI_CRATES: &str = "licences/cli-crates.txt";
/// cargo-about puts in a licence's template if it does not recognise a crate's own file.
const BLANKS: [&str; 3] = ["<year>", "<owner>", "<copyright holders>"];

pub(crate) fn write(shell: &Shell) -> Result<()> {
    for (notice, manifest, targets) in NOTICES {
        let flags = "--locked --offline --fail --config licences/about.toml licences/about.hbs";
        let text = cmd!(shell, "cargo about generate --manifest-path {manifest}")
            .args(flags.split(' '))
            .args(targets.iter().map(|target| format!("--target={target}")))
            .read()
            .context("it needs `cargo install --locked --features cli cargo-about`")?;
        shell.write_file(notice, text.replace("\r\n", "\n").trim_end().to_owned() + "\n")?;
    }
    check(shell)
}

pub(crate) fn check(shell: &Shell) -> Result<()> {
    for (notice, manifest, targets) in NOTICES {
        let text = shell.read_file(notice)?;
        let tree = cmd!(shell, "cargo tree --locked --manifest-path {manifest} --prefix=none")
            .arg("--edges=normal,no-proc-macro")
            .args(targets.iter().map(|target| format!("--target={target}")))
            .read()?;
        let others = tree.lines().filter(|line| !line.is_empty() && !line.starts_with("newgame"));
        for line in others {
            let name = line.trim_end_matches(" (*)").replacen(" v", " ", 1);
            let is_listed = text.lines().any(|it| it.split(" (").next() == Some(&name));
            ensure!(is_listed, "{notice} lacks {name}; run `cargo xtask notices`");
        }
        let blank = BLANKS.iter().find(|blank| text.contains(*blank));
        ensure!(
            blank.is_none(),
            "{notice} has a blank; name the crate's file in licences/about.toml"
        );
    }
    Ok(())
}

/// The notice of Rust's standard library, which is linked into everything.
pub(crate) fn of_the_standard_library(shell: &Shell) -> Result<PathBuf> {
    let sysroot = PathBuf::from(cmd!(shell, "rustc --print sysroot").read()?);
    Ok(sysroot.join("share/doc/rust/COPYRIGHT-library.html"))
}
