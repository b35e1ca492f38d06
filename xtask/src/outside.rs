//! Steps that need a program besides Rust's own.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// Whether the program runs. If not, the step is skipped with advice, or under `CI=true` fails.
pub(crate) fn has(shell: &Shell, program: &str, advice: &str) -> Result<bool> {
    let is_present = cmd!(shell, "{program} --version").output().is_ok();
    is_met(shell, is_present, &format!("`{program}` is missing; {advice}"))
}

/// The same for any other need.
pub(crate) fn is_met(shell: &Shell, is_met: bool, lack: &str) -> Result<bool> {
    if !is_met {
        ensure!(!shell.var("CI").is_ok_and(|value| value == "true"), "{lack}");
        eprintln!("SKIPPED: {lack}");
    }
    Ok(is_met)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_is_skipped_but_not_under_ci() {
        let shell = Shell::new().unwrap();
        shell.set_var("CI", "");
        assert!(has(&shell, "cargo", "").unwrap() && !has(&shell, "no-such-program", "").unwrap());
        shell.set_var("CI", "true");
        assert!(has(&shell, "no-such-program", "").is_err());
    }
}
