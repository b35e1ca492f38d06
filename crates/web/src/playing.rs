//! Reading, making and playing one game.

use std::ops::ControlFlow;

use newgame_cases::{Dice, Shape, search};
use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns};
use newgame_core::{Answer, Rules, Setup, State, TURN_LIMIT};
use newgame_io::replay::Replay;
use newgame_io::{Diagnostic, Entry, Lang, Reader, Severity, text, words};
use serde::Serialize;
use serde_json::value::RawValue;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{json, lang_and_rules, raw};

/// The fate follows each edit, so the search for it is short.
const MOST_EXPLAINED_TURNS: u64 = 1_000_000;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct ReadGame {
    game: Option<Played>,
    remarks: Vec<Remark>,
    has_more_games: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Played {
    setup: Setup,
    opening: State,
    /// Those that it was stored with, or else those asked for.
    rules: Rules,
    text: String,
    one_line: String,
    answer: Answer,
    fate: String,
    replay: Option<Box<RawValue>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Remark {
    is_error: bool,
    place: Option<(usize, usize)>,
    message: String,
    /// With its line, a caret and advice.
    full: String,
}

/// The text's first game, played, and all that the reader says of it, as JSON. `name` is what
/// the remarks call the text.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = readGame))]
pub fn read_game(input: &str, name: &str, rules: &str, lang: &str) -> String {
    let (lang, rules) = lang_and_rules(lang, rules);
    let (mut reader, mut read) = (Reader::new(input.as_bytes()), ReadGame::default());
    let mut diagnostics = Vec::new();
    match reader.next() {
        Some(Ok(entry)) => {
            let game = play(&entry, rules, lang);
            diagnostics
                .extend(entry.remarks.notes().iter().chain(entry.remarks.breaches()).cloned());
            diagnostics.extend(entry.remarks.disagreement(game.answer));
            read.game = Some(game);
        }
        other => diagnostics.extend(other.and_then(Result::err)),
    }
    match reader.next() {
        Some(Err(error)) => diagnostics.push(error),
        next => read.has_more_games = next.is_some(),
    }
    let remark = |diagnostic: Diagnostic| {
        let diagnostic = diagnostic.in_lang(lang);
        Remark {
            is_error: matches!(diagnostic.severity(), Severity::Error | Severity::OverLimit),
            place: diagnostic.place(),
            message: diagnostic.to_string(),
            full: diagnostic.render_plain(name),
        }
    };
    read.remarks = diagnostics.into_iter().map(remark).collect();
    json(&read)
}

fn play(Entry { setup, remarks, .. }: &Entry, asked: Rules, lang: Lang) -> Played {
    let rules = remarks.rules(Some(asked)).or_else(|_| remarks.rules(None)).unwrap_or(asked);
    let trace = Trace::play::<DefaultStacks>(setup, rules, TURN_LIMIT, Turns::ALL).ok();
    Played {
        setup: setup.clone(),
        opening: setup.state(),
        rules,
        text: text::game(setup),
        one_line: text::game_on_one_line(setup),
        answer: newgame_core::solve(setup, rules, TURN_LIMIT),
        fate: words::fate_in(newgame_core::fate(setup, rules, MOST_EXPLAINED_TURNS), lang),
        replay: trace.and_then(|trace| raw(&Replay::new(&trace, lang).ok()?)),
    }
}

/// A game that the contest allows.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = randomGame))]
pub fn random_game(seed: u32) -> String {
    text::game(&Shape::ANY.game(&mut Dice::new(seed.into())))
}

/// A game that ends on this turn. It searches until it finds one, so run it where it can be stopped.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = gameEndingOn))]
pub fn game_ending_on(turn: u32, seed: u32, rules: &str) -> Option<String> {
    let (rules, mut dice) = (lang_and_rules("", rules).1, Dice::new(seed.into()));
    let game =
        search::ends_on(turn.into(), &Shape::ANY, &rules, &mut dice, |_| ControlFlow::Continue(()));
    game.ok().map(|game| text::game(&game))
}
