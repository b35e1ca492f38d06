//! Runs objdump and addr2line on this very program.

use std::env;
use std::io::ErrorKind;
use std::process::Command;

use crate::error::{Error, Result};

pub(crate) fn run(tool: &str, arguments: &[impl AsRef<str>]) -> Result<String> {
    let failure = |cause: &dyn std::fmt::Display| {
        Error::Refused(format!("{tool} cannot read this program: {cause}"))
    };
    let program = env::current_exe().map_err(|error| failure(&error))?;
    let mut command = Command::new(tool);
    command.args((tool == "addr2line").then_some("--exe")).arg(program);
    match command.args(arguments.iter().map(AsRef::as_ref)).output() {
        Ok(output) if output.status.success() => {
            Ok(String::from_utf8_lossy(&output.stdout).into_owned())
        }
        Ok(output) => Err(failure(&String::from_utf8_lossy(&output.stderr).trim_end())),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Refused(format!(
            "this needs {tool}, which is not on the PATH. Install it, as with `apt install binutils`; \
             it reads programs for Linux, and under WSL"
        ))),
        Err(error) => Err(failure(&error)),
    }
}

pub(crate) fn hex(text: &str) -> Option<u64> {
    u64::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok()
}
