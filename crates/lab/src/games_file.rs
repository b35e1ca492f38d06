//! Makes a workload of the games in a file of the user's.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use newgame_cases::{Dice, Workload};
use newgame_core::{Rules, Setup};
use newgame_io::{Diagnostic, Reader, Severity};
use newgame_locale::printable;

use crate::error::{Error, Result};
use crate::messages::tell;
use crate::sample::{MOST_GAMES, MOVES, Sample};

/// A file that is taken whole gets a warning if it has fewer moves than this.
/// The branch predictor learns a good part of so few,
/// which flatters a contender with many branches.
const FEW_MOVES: u64 = 100_000;

/// Reads the file, or standard input for `-`. The workload is named after it.
pub(crate) fn read(path: &Path, rules: Option<Rules>) -> Result<Sample> {
    let (name, input): (_, Box<dyn Read>) = if path.as_os_str() == "-" {
        ("stdin".to_owned(), Box::new(std::io::stdin()))
    } else {
        let file = File::open(path).map_err(|error| {
            let advice = "give a file of games, such as `newgame gen --count 1000` prints";
            Error::Refused(format!("cannot read {}: {error}; {advice}", printable(path)))
        })?;
        (printable(path.file_name().map_or(path, Path::new)), Box::new(file))
    };
    let (games, count) = pick_at_random(Reader::from_reader(input), &printable(path), rules)
        .map_err(|error| Error::Rendered(error.render_plain(&printable(path))))?;

    let is_taken = name.parse::<Workload>().is_ok();
    let mut sample = Sample::new(&if is_taken { format!("./{name}") } else { name }, games);
    let (taken, moves) = (sample.cases.len(), sample.moves());
    if taken < count {
        tell(format_args!(
            "note: {taken} of the {count} games, picked at random, are enough to measure"
        ));
    } else if moves < FEW_MOVES {
        tell(format_args!(
            "warning: these games have only {moves} moves, so the processor will learn their branches"
        ));
    }
    // A few games take too little time for the clock, so all are played several times.
    let copies = (MOST_GAMES / taken).min((MOVES / moves) as usize).max(1);
    sample.cases = vec![&*sample.cases; copies].concat().into();
    Ok(sample)
}

/// Picks as many games as a sample can hold, in random order, and counts all the games in the file.
/// Its memory does not grow with the file, and it picks the same games every time.
fn pick_at_random(
    reader: Reader<impl Read>,
    name: &str,
    rules: Option<Rules>,
) -> std::result::Result<(Vec<(Setup, Rules)>, usize), Diagnostic> {
    let (mut games, mut count, mut dice) = (Vec::new(), 0, Dice::new(1));
    for entry in reader {
        let entry = entry?;
        let notes = entry.remarks.notes().iter();
        notes
            .filter(|note| note.severity() != Severity::Note)
            .for_each(|note| tell(note.render_plain(name)));
        count += 1;
        games.push((entry.setup, entry.remarks.rules(rules)?));
        let (place, last) = (dice.below(count), games.len() - 1);
        games.swap(place.min(last), last);
        games.truncate(MOST_GAMES);
    }
    Ok((games, count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_is_sampled_evenly_from_the_first_pick_on() {
        let file = "1 1 0 1 1 1\n".repeat(MOST_GAMES) + &"2 1 00 00 1 1 1\n".repeat(3 * MOST_GAMES);
        let (games, count) =
            pick_at_random(Reader::from_reader(file.as_bytes()), "file", None).unwrap();
        assert_eq!((games.len(), count), (MOST_GAMES, 4 * MOST_GAMES));
        let small = games[..1000].iter().filter(|(setup, _)| setup.board().size() == 1).count();
        assert!((200..300).contains(&small), "{small}");
    }

    #[test]
    fn stored_rules_are_kept() {
        let file =
            r#"{"rules":"17780","board":[[0]],"pieces":[{"row":1,"column":1,"direction":"up"}]}"#;
        let (games, _) =
            pick_at_random(Reader::from_reader(file.as_bytes()), "file", None).unwrap();
        assert_eq!(games[0].1, Rules::NewGame);
    }
}
