//! Answers the games on standard input, in any format, and points at an error.
//!
//! `cargo run --example answers < examples/game.txt`

use std::process::ExitCode;

use newgame_core::TURN_LIMIT;
use newgame_io::{Diagnostic, Reader};

fn answer_all() -> Result<(), Diagnostic> {
    for entry in Reader::from_reader(std::io::stdin().lock()) {
        let entry = entry?;
        let rules = entry.remarks.rules(None)?;
        println!("{}", newgame_core::solve(&entry.setup, rules, TURN_LIMIT));
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = answer_all() else { return ExitCode::SUCCESS };
    eprintln!("{}", error.render_plain("<stdin>"));
    ExitCode::FAILURE
}
