//! Makes the games that are built into the judge. Run it as `cargo xtask suite`.
//!
//! Each rule set has three files in `crates/mistakes/src/suite/`, and a module here makes
//! each:
//!
//! | Module | Makes |
//! |---|---|
//! | `suite` | The games that every program is run on. `goals` says what they must catch |
//! | `probes` | For each mistake, games that end at the turn limit when played with it |
//! | `examples` | For each situation, short games that the judge places bugs with |
//!
//! Making them afresh takes minutes, so the games that are stored are kept, and only what is
//! missing is added. The tests in `stored_games` check the files without making them again.

mod candidate;
mod examples;
mod goals;
mod probes;
mod shared;
#[cfg(test)]
mod stored_games;
mod suite;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io, thread};

use newgame_core::Rules;

/// Returns the goals for which no game was found. The games that were found are kept all the same.
fn make(rules: Rules, skips_the_suite: bool) -> io::Result<Vec<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/mistakes/src/suite");
    if skips_the_suite {
        eprintln!(
            "{rules}: making the examples and the probes that are missing, which can take minutes"
        );
        fs::write(folder.join(format!("{rules}-examples.txt")), examples::examples(rules))?;
        fs::write(folder.join(format!("{rules}-probes.txt")), probes::probes(rules))?;
        return Ok(Vec::new());
    }
    let (suite, unmet) = suite::suite(rules);
    fs::write(folder.join(format!("{rules}.txt")), suite)?;
    Ok(unmet.iter().map(|goal| format!("{rules}: no game was found for {goal}")).collect())
}

fn main() -> io::Result<ExitCode> {
    let skips_the_suite = env::args().any(|word| word == "--no-suite");
    let start = |&rules| thread::spawn(move || make(rules, skips_the_suite));
    let mut unmet = Vec::new();
    for maker in Rules::ALL.iter().map(start).collect::<Vec<_>>() {
        unmet.extend(maker.join().map_err(|_| io::Error::other("the maker panicked"))??);
    }
    if unmet.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    eprintln!("\n{}\n", unmet.join("\n"));
    eprintln!("If no game can meet a goal, say why in goals/excuses.rs. Otherwise raise `POOL`,");
    eprintln!("`CLIMBS` or `SEARCH_TRIES` in suite.rs, to look for longer. Then run this again.");
    Ok(ExitCode::FAILURE)
}
