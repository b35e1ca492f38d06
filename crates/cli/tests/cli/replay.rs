//! The replay page in real Chromium. Any console message or network request fails a test.

mod browser;

use newgame_core::{Game, Rules, Setup};
use newgame_io::{Reader, text};
use serde_json::{Value, json};

use crate::support::{EXAMPLE, Folder};
use browser::Browser;

const SIX_HIGH: &str = "4 6 0000 0010 0000 0000 2 1 1 1 2 4 1 3 4 3 3 3 2 4 2 2 2 1";
const LOOPS: &str = "4 4 2002 2222 2020 2222 1 1 1 3 2 1 3 4 3 4 1 4";

fn page(game: &str, options: &str) -> String {
    let ran = Folder::new()
        .with("game.txt", game)
        .run(&format!("trace --format html {options} game.txt"));
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    ran.stdout
}

/// The engine's state after this many moves, as `shown.js` writes a board.
fn state(game: &str, rules: Rules, moves: usize) -> Value {
    let setup: Setup = Reader::new(game.as_bytes()).next().unwrap().unwrap().setup;
    let mut game: Game = Game::new(&setup, rules);
    (0..moves).for_each(|_| _ = game.step());
    let line = |(piece, at): (_, newgame_core::Position)| {
        format!("{piece}: {} {} {} {}", at.cell.row(), at.cell.column(), at.level, at.direction)
    };
    game.state().pieces().map(line).collect()
}

impl Browser {
    fn shown(&mut self) -> Value {
        self.evaluate(include_str!("replay/shown.js"))
    }

    #[track_caller]
    fn assert_shows(&mut self, game: &str, moves: usize) {
        assert_eq!(
            self.shown(),
            json!([state(game, Rules::NewGame2, moves)]),
            "after {moves} moves"
        );
    }

    fn text(&mut self, selector: &str) -> String {
        self.evaluate(&format!("document.querySelector('{selector}').textContent"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    fn resize(&mut self, width: u32, height: u32) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    fn prefer(&mut self, feature: &str, value: &str) {
        self.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": feature, "value": value}]}),
        );
    }
}

#[test]
fn the_controls_show_the_engines_states() {
    let Some(mut browser) = Browser::launch() else { return };
    browser.resize(1200, 800);
    browser.open(&page(EXAMPLE, ""), "");
    browser.assert_shows(EXAMPLE, 0);
    let trace = Folder::new().with("game.txt", EXAMPLE).run("trace game.txt").stdout;
    let sentences: Vec<_> =
        trace.lines().map(str::trim).filter(|line| line.starts_with("Piece")).collect();
    for (sentence, moves) in sentences.iter().zip(1..) {
        browser.press("ArrowRight");
        browser.assert_shows(EXAMPLE, moves);
        assert_eq!(browser.text(".sentence"), *sentence);
        assert_eq!(browser.evaluate("location.hash"), format!("#move={moves}"));
    }
    assert!(browser.text(".outcome").contains("4 high"));

    let last = sentences.len();
    for (key, moves) in
        [("ArrowRight", last), ("Home", 0), ("ArrowDown", 5), ("ArrowLeft", 4), ("ArrowUp", 0)]
    {
        browser.press(key);
        browser.assert_shows(EXAMPLE, moves);
    }
    let clicks = [
        ("#forward", 1),
        ("#turn-forward", 5),
        ("#back", 4),
        ("#turn-back", 0),
        ("#markers button", last),
    ];
    for (button, moves) in clicks {
        browser.click(button);
        browser.assert_shows(EXAMPLE, moves);
    }
    browser.open(&page(EXAMPLE, ""), "#move=7");
    browser.assert_shows(EXAMPLE, 7);
    browser.open(&page(EXAMPLE, "--turns 2.."), "#move=2");
    browser.assert_shows(EXAMPLE, 7);
    assert_eq!(browser.text("#position"), "Turn 2, piece 2");
}

#[test]
fn it_plays_pauses_and_animates_unless_asked_not_to() {
    let Some(mut browser) = Browser::launch() else { return };
    browser.resize(1200, 800);
    let animations = "document.querySelector('#forward').click(), document.getAnimations().length";
    browser.open(&page(SIX_HIGH, ""), "#move=5");
    assert_eq!(browser.evaluate(animations), 3, "the block of three moves");
    browser.prefer("prefers-reduced-motion", "reduce");
    browser.open(&page(SIX_HIGH, ""), "#move=5");
    assert_eq!(browser.evaluate(animations), 0);

    browser.open(&page(LOOPS, "--turns ..1000"), "");
    browser.press(" ");
    assert_eq!(browser.text("#play"), "Pause");
    browser.click("#play");
    assert_eq!(browser.text("#play"), "Play");

    browser.open(&page(SIX_HIGH, ""), "");
    (0..3).for_each(|_| browser.press("+"));
    assert_eq!(browser.evaluate("document.querySelector('#speed').value"), "16");
    browser.press(" ");
    browser.wait_until("location.hash === '#move=6'");
    browser.assert_shows(SIX_HIGH, 6);
    assert_eq!(browser.text("#play"), "Play");
}

#[test]
fn the_longest_game_is_small_and_fits_a_phone_in_the_dark() {
    let longest = newgame_judge::suite(Rules::NewGame2)
        .into_iter()
        .find(|game| game.name.ends_with("1000-by-the-last-piece"));
    let game = text::game(&longest.unwrap().setup);
    let html = page(&game, "");
    assert!(html.len().max(page(&game, "--versus misses-turn-1000").len()) < 1 << 20);

    let Some(mut browser) = Browser::launch() else { return };
    browser.resize(360, 740);
    browser.open(&html, "");
    browser.click("#slider");
    let moves: usize = browser
        .evaluate("document.querySelector('#slider').value")
        .as_str()
        .unwrap()
        .parse()
        .unwrap();
    assert!((4500..5500).contains(&moves));
    browser.assert_shows(&game, moves);
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    let background = "getComputedStyle(document.body).backgroundColor";
    let light = browser.evaluate(background);
    browser.prefer("prefers-color-scheme", "dark");
    assert_ne!(browser.evaluate(background), light);
}

#[test]
fn a_versus_page_opens_where_the_games_part_and_a_loop_is_marked() {
    let Some(mut browser) = Browser::launch() else { return };
    browser.resize(1200, 800);
    let both = |moves| [Rules::NewGame2, Rules::NewGame].map(|rules| state(EXAMPLE, rules, moves));
    let parting = (0..).find(|&moves| both(moves)[0] != both(moves)[1]).unwrap();
    browser.open(&page(EXAMPLE, "--versus bottom-only"), "");
    assert_eq!(browser.shown(), json!(both(parting)));

    browser.open(&page(LOOPS, ""), "");
    browser.click("#markers button");
    browser.assert_shows(LOOPS, 8);
    assert!(browser.text(".outcome").starts_with("The loop starts here"));
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    use crate::support::{BINARY, Ran};

    let Some(mut browser) = Browser::launch() else { return };
    let name = "<!--<script><img src=x onerror=alert(1)> \"&amp; 게임.txt";
    let folder = Folder::new().with(name, EXAMPLE);
    browser.open(
        &Ran::of(folder.command(BINARY).args(["trace", "--format", "html", name])).stdout,
        "",
    );
    assert_eq!(browser.text("#title"), name);
}
