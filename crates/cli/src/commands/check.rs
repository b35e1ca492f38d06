//! `newgame check`

use std::path::{Path, PathBuf};

use clap::Args;
use newgame_io::Severity;

use crate::failure::{BAD_INPUT, FAILED, Result};
use crate::words::Message;
use crate::{input, terminal};

/// Say whether the contest allows each game, and list every breach of its limits
#[derive(Args)]
#[command(after_help = "Examples:
  newgame check game.txt
  newgame gen --count 100 | newgame check

Exit status: 0 all are legal, 1 some break the limits, 2 an input cannot be read.")]
pub(crate) struct Check {
    /// Files of one game or many; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    /// Goes on past a bad file, since the user wants to hear of them all.
    pub(crate) fn run(self) -> Result {
        let mut status = 0;
        for path in input::paths(self.files) {
            status = status.max(match check(&path) {
                Ok(true) => 0,
                Ok(false) => FAILED,
                Err(failure) => {
                    failure.report();
                    BAD_INPUT
                }
            });
        }
        Ok(status.into())
    }
}

/// Returns whether every game in the file is legal.
fn check(path: &Path) -> Result<bool> {
    let (name, reader) = input::open(path)?;
    let (mut games, mut illegal) = (0, 0);
    for entry in reader {
        let breaches = match entry {
            Ok(entry) => {
                entry.remarks.notes().iter().for_each(|note| name.tell(note));
                entry.remarks.breaches().to_vec()
            }
            Err(error) if error.severity() == Severity::OverLimit => {
                vec![error.hint(Message::NotReadFurther.to_string())]
            }
            Err(error) => return Err(name.failure(&error)),
        };
        games += 1;
        illegal += u64::from(!breaches.is_empty());
        for breach in breaches {
            terminal::print_report(name.render(&breach.with_severity(Severity::Error)) + "\n")?;
        }
    }
    let summary = Message::Checked { name: name.as_str(), games, illegal };
    terminal::print_report(format_args!("{summary}\n"))?;
    Ok(illegal == 0)
}
