//! What the checks need besides Rust, and the list of what they have gone without.
//!
//! The list is a file, since tests add to it too: one that lacks a program appends that program's
//! name, as a line, to the file that `NEWGAME_SKIPS` names.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const LIST: &str = "NEWGAME_SKIPS";

/// Something that is missing, and how to get it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Skip {
    pub(crate) what: String,
    pub(crate) advice: String,
}

fn advice_for(program: &str) -> String {
    let debian = |package| format!("install it; Debian's package is {package}");
    match program {
        "gcc" | "g++" | "gdb" | "python3" | "valgrind" | "chromium" => debian(program),
        "clang++-19" => debian("clang-19, with libc++-19-dev and libc++abi-19-dev"),
        "objdump" | "addr2line" => debian("binutils"),
        "javac" => debian("default-jdk-headless"),
        "firefox" => debian("firefox-esr"),
        "wine" => debian("wine, with wine64"),
        "qemu-system-arm" => debian(program),
        "qemu-aarch64" => debian("qemu-user"),
        "aarch64-linux-gnu-gcc" => debian("gcc-aarch64-linux-gnu"),
        "x86_64-w64-mingw32-gcc" => debian("gcc-mingw-w64-x86-64"),
        "node" | "npm" | "npm.cmd" => "install Node 20 or later".to_owned(),
        "powershell" => "install PowerShell 7, which conda-forge has".to_owned(),
        "actionlint" | "mypy" | "ruff" => "install it from conda-forge".to_owned(),
        tool if tool.starts_with("cargo-") => format!("run `cargo install --locked {tool}`"),
        _ => "install it, and put it on the PATH".to_owned(),
    }
}

/// Whether the program runs. If not, that is noted as a skip, or under `CI=true` is an error.
pub(crate) fn has(shell: &Shell, program: &str) -> Result<bool> {
    let is_present = cmd!(shell, "{program} --version").output().is_ok();
    is_met(shell, is_present, &format!("`{program}`"), &advice_for(program))
}

/// The same for one of the compiler's targets.
pub(crate) fn has_target(shell: &Shell, is_present: bool, tuple: &str) -> Result<bool> {
    let advice = format!("run `rustup target add {tuple}`");
    is_met(shell, is_present, &format!("the target {tuple}"), &advice)
}

/// The same for any other need.
pub(crate) fn is_met(shell: &Shell, is_met: bool, what: &str, advice: &str) -> Result<bool> {
    if !is_met {
        ensure!(!shell.var("CI").is_ok_and(|value| value == "true"), "{what} is missing; {advice}");
        eprintln!("SKIPPED: {what} is missing");
        note(shell, what, advice)?;
    }
    Ok(is_met)
}

/// Starts an empty list in this file, for the shell and for all that it runs.
pub(crate) fn list_skips_in(shell: &Shell, file: &Path) -> Result<()> {
    shell.set_var(LIST, file);
    Ok(shell.write_file(file, "")?)
}

pub(crate) fn note(shell: &Shell, what: &str, advice: &str) -> Result<()> {
    let list = shell.var(LIST)?;
    Ok(shell.write_file(&list, format!("{}{what}\t{advice}\n", shell.read_file(&list)?))?)
}

/// Empties the list, and returns what was on it.
pub(crate) fn take_skips(shell: &Shell) -> Result<BTreeSet<Skip>> {
    let list = shell.var(LIST)?;
    let skip = |line: &str| match line.split_once('\t') {
        Some((what, advice)) => Skip { what: what.to_owned(), advice: advice.to_owned() },
        None => Skip { what: format!("`{line}`"), advice: advice_for(line) },
    };
    let skips = shell.read_file(&list)?.lines().map(skip).collect();
    shell.write_file(&list, "")?;
    Ok(skips)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_is_listed_once_but_is_an_error_under_ci() {
        let shell = Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        let list = folder.path().join("skips");
        list_skips_in(&shell, &list).unwrap();
        // As two tests leave it.
        shell.write_file(&list, "javac\njavac\n").unwrap();

        shell.set_var("CI", "");
        assert!(has(&shell, "cargo").unwrap() && !has(&shell, "cargo-absent").unwrap());
        let skips = take_skips(&shell).unwrap();
        let skips: Vec<_> = skips.iter().map(|skip| (&*skip.what, &*skip.advice)).collect();
        let expected = [
            ("`cargo-absent`", "run `cargo install --locked cargo-absent`"),
            ("`javac`", "install it; Debian's package is default-jdk-headless"),
        ];
        assert_eq!(skips, expected);
        assert!(take_skips(&shell).unwrap().is_empty());

        shell.set_var("CI", "true");
        assert!(has(&shell, "cargo-absent").is_err());
    }
}
