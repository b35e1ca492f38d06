//! What a page holds. The browser tests in `crates/web/tests` look at how it shows that.

use newgame_core::Rules;
use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns};
use newgame_locale::Lang;
use newgame_mistakes::Versus;
use newgame_replay::Replay;

/// One piece, which walks up and down the first row for ever.
const LONE_PIECE: &str = "4 1 0000 0000 0000 0000 1 1 1";

fn trace(turns: Turns) -> Trace {
    let game = newgame_io::parse(LONE_PIECE).unwrap();
    Trace::play::<DefaultStacks>(&game, Rules::NewGame2, 1000, turns).unwrap()
}

#[test]
fn a_game_that_is_over_before_the_turns_shown_claims_no_turns() {
    let turns = Turns { first: 9, last: Some(10) };
    let stops_early = "wrong-turn-limit:turns=3".parse().unwrap();
    let versus = Versus::new(trace(turns), &stops_early, turns).unwrap();
    assert!(versus.mistaken.steps.is_empty());
    let data = Replay::versus(&versus, Lang::English).unwrap().to_json();
    assert!(data.contains("Only turns 9 to 10") && !data.contains("1 to 0"), "{data}");
}

#[test]
fn a_title_stays_text() {
    let replay = Replay::new(&trace(Turns::ALL), Lang::Korean).unwrap();
    let page = replay.page(Some("</script><b>반례"));
    assert!(page.is_ascii() && !page.contains("<b>"));
}
