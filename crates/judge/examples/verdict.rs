//! Judges the command that it is given, and prints the report.
//!
//! `cargo run --example verdict -- python3 examples/solution.py`

use newgame_judge::{Error, Options, Submission, judge};

fn main() -> Result<(), Error> {
    let submission = Submission::Command(std::env::args_os().skip(1).collect());
    print!("{}", judge(&submission, &Options::default(), &|_progress| {})?);
    Ok(())
}
