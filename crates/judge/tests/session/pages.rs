//! The replay page of each mistake. The pages are left in `target/tmp/pages`, where the browser
//! tests of `crates/web` open them.

use std::fs;
use std::path::Path;

use newgame_judge::Report;
use newgame_locale::Lang;
use newgame_replay::Block;

use crate::mistaken::REPORTS;

#[test]
fn each_mistake_has_a_page_that_names_it() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pages");
    fs::create_dir_all(&folder).unwrap();
    for (id, report) in &*REPORTS {
        let id = id.mistake().id();
        fs::write(folder.join(format!("{id}.json")), report.to_json()).unwrap();
        for &lang in Lang::ALL {
            let page = report.replay(lang).unwrap().page(Some("counterexample.in"));
            assert!(page.contains(id), "{id}");
            fs::write(folder.join(format!("{id}.{}.html", lang.code())), page).unwrap();
        }
    }
}

/// Checks that each game which the report writes out has its replay. Returns how many there are.
pub(crate) fn replayed_games(report: &Report) -> usize {
    let games = report.blocks(Lang::English).into_iter().filter_map(|block| match block {
        Block::Game(text) => Some(newgame_io::parse(&text).unwrap()),
        _ => None,
    });
    let games: Vec<_> = games.collect();
    for (index, game) in games.iter().enumerate() {
        let replay = report.replay_of_game(index, Lang::English).unwrap().to_json();
        let replay: serde_json::Value = serde_json::from_str(&replay).unwrap();
        assert_eq!(replay["board"], serde_json::to_value(game.board()).unwrap());
    }
    assert!(report.replay_of_game(games.len(), Lang::English).is_none());
    games.len()
}
