//! What users have stored with a release still opens, whole. `stored/` has a folder for each
//! release's commit, and its files are never edited.

use newgame_core::Rules;
use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns};
use newgame_io::{Entry, Severity, json, text};
use serde_json::Value;

const GAME: &str = "4 5 0011 0000 1020 1202 2 4 4 2 1 1 3 4 4 2 3 3 4 4 4";
const FIRST_TRACE: &str = include_str!("stored/174f161/trace.json");
const TRACE: &str = include_str!("stored/01ea64e/trace.json");

/// The file's one game, which must come with no warning.
fn opened(file: &str) -> Entry {
    let entry: Entry = file.parse().unwrap();
    assert!(entry.remarks.notes().iter().all(|note| note.severity() == Severity::Note), "{file}");
    entry
}

#[test]
fn a_game_opens_in_each_format_with_any_rules_that_it_has() {
    for (file, rules) in [
        (include_str!("stored/01ea64e/contest.txt"), Rules::default()),
        (include_str!("stored/01ea64e/lists.txt"), Rules::default()),
        (include_str!("stored/01ea64e/game.json"), Rules::NewGame),
        (TRACE, Rules::NewGame),
    ] {
        let Entry { setup, remarks, .. } = opened(file);
        assert_eq!((&*text::game_on_one_line(&setup), remarks.rules(None)), (GAME, Ok(rules)));
    }
}

#[test]
fn the_rules_of_a_trace_cannot_be_overruled() {
    for trace in [FIRST_TRACE, TRACE] {
        let remarks = opened(trace).remarks;
        assert_eq!(remarks.rules(Some(Rules::NewGame)), Ok(Rules::NewGame));
        assert!(remarks.rules(Some(Rules::NewGame2)).is_err() && remarks.notes().is_empty());
    }
}

#[test]
fn a_trace_is_written_again_with_every_field_that_it_had() {
    let records =
        |text: &str| text.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>();
    // The first was saved with `--turns 1..2`.
    for (file, last) in [(FIRST_TRACE, Some(2)), (TRACE, None)] {
        let turns = Turns { first: 1, last };
        let trace = Trace::play::<DefaultStacks>(&opened(file).setup, Rules::NewGame, 1000, turns);
        let mut written = Vec::new();
        json::trace(&mut written, &trace.unwrap()).unwrap();
        let (stored, written) = (records(file), records(str::from_utf8(&written).unwrap()));
        assert_eq!(written.len(), stored.len());
        for (then, now) in stored.iter().zip(written) {
            for (field, value) in then.as_object().unwrap() {
                assert_eq!(&now[field], value, "`{field}` of {then}");
            }
        }
    }
}
