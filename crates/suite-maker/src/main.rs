//! Writes the judge's built-in games. Run it as `cargo xtask suite`.
//!
//! With `--probes` it writes the probes and the examples instead. All take minutes to make, so the
//! crate's tests hold them to their goals rather than make them again.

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

fn make(rules: Rules) -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../judge/src/mistakes/suite");
    let suite = folder.join(format!("{rules}.txt"));
    let made = || {
        suite::suite(rules).map_err(|unmet| {
            io::Error::other(format!("no game of {rules} was found for {unmet:?}"))
        })
    };
    match env::args().nth(1).as_deref() {
        None => fs::write(suite, made()?),
        Some("--probes") => {
            fs::write(folder.join(format!("{rules}-examples.txt")), examples::examples(rules))?;
            fs::write(folder.join(format!("{rules}-probes.txt")), probes::probes(rules))
        }
        Some(other) => Err(io::Error::other(format!("unknown option {other}"))),
    }
}

fn main() -> io::Result<()> {
    let makers: Vec<_> =
        Rules::ALL.iter().map(|&rules| thread::spawn(move || make(rules))).collect();
    makers
        .into_iter()
        .try_for_each(|maker| maker.join().map_err(|_| io::Error::other("the maker panicked"))?)
}
