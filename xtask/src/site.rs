//! The code that runs in a browser: its checks, and its tests in Chromium and Firefox.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::outside;

const FOLDER: &str = "crates/web";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub(crate) fn check(shell: &Shell) -> Result<()> {
    if !outside::has(shell, NPM, "the pages and the site need Node 20 or later")? {
        return Ok(());
    }
    cmd!(shell, "cargo build --locked --package newgame-cli").run()?;
    let binary = crate::target(shell).join(format!("debug/newgame{EXE_SUFFIX}"));
    let _folder = shell.push_dir(FOLDER);
    cmd!(shell, "{NPM} ci").run()?;
    for script in ["lint", "types", "test"] {
        cmd!(shell, "{NPM} run {script}").env("NEWGAME", &binary).run()?;
    }
    Ok(())
}
