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
use std::{env, fs, io, thread};

use newgame_core::Rules;

fn make(rules: Rules, skips_the_suite: bool) -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/mistakes/src/suite");
    fs::write(folder.join(format!("{rules}-examples.txt")), examples::examples(rules))?;
    fs::write(folder.join(format!("{rules}-probes.txt")), probes::probes(rules))?;
    if skips_the_suite {
        return Ok(());
    }
    let suite = suite::suite(rules)
        .map_err(|unmet| io::Error::other(format!("no game of {rules} was found for {unmet:?}")))?;
    fs::write(folder.join(format!("{rules}.txt")), suite)
}

fn main() -> io::Result<()> {
    let skips_the_suite = env::args().any(|word| word == "--no-suite");
    let start = |&rules| thread::spawn(move || make(rules, skips_the_suite));
    let makers: Vec<_> = Rules::ALL.iter().map(start).collect();
    makers
        .into_iter()
        .try_for_each(|maker| maker.join().map_err(|_| io::Error::other("the maker panicked"))?)
}
