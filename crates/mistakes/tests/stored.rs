//! What `trace --versus` has stored with a release still opens, whole. The file is never edited.

use newgame_core::Rules;
use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns};
use newgame_io::Entry;
use newgame_mistakes::Versus;

const STORED: &str = include_str!("stored/01ea64e/versus.json");

#[test]
fn it_opens_as_its_game_and_is_written_again_as_it_was() {
    let Entry { setup, remarks } = STORED.parse().unwrap();
    assert!(remarks.notes().is_empty() && remarks.rules(None) == Ok(Rules::NewGame));
    let right = Trace::play::<DefaultStacks>(&setup, Rules::NewGame, 1000, Turns::ALL).unwrap();
    let versus = Versus::new(right, &"any-piece-moves".parse().unwrap(), Turns::ALL).unwrap();
    let mut written = Vec::new();
    versus.write_json(&mut written).unwrap();
    assert_eq!(str::from_utf8(&written).unwrap(), STORED);
}
