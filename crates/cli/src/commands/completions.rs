//! `newgame completions`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::Result;
use crate::files;

/// Print a script that completes `newgame` commands in your shell
#[derive(Args)]
#[command(after_help = "Examples:
  newgame completions bash --out newgame.bash
  newgame completions powershell --out newgame.ps1")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
    /// Write to this new file; `-` is standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Completions {
    pub(crate) fn run(self) -> Result {
        // Written to memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "newgame", &mut script);
        match self.out.filter(|path| files::is_a_file(path)) {
            Some(path) => files::write_new_with(&path, |out| Ok(out.write_all(&script)?))?,
            None => io::stdout().write_all(&script)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
