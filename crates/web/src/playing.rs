//! Reading, making and playing one game.

use std::ops::ControlFlow;

use newgame_cases::{Dice, Shape, search};
use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns};
use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};
use newgame_io::{Diagnostic, Entry, Reader, Severity, text, words};
use newgame_judge::pasted;
use newgame_locale::Lang;
use newgame_replay::Replay;
use serde::Serialize;
use serde_json::value::RawValue;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{json, lang_and_rules};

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
    /// The rules that it was stored with, if they are not those that it is played by.
    stored_rules: Option<Rules>,
    text: String,
    one_line: String,
    lists: String,
    answer: Answer,
    fate: String,
    replay: Box<RawValue>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Remark {
    is_error: bool,
    place: Option<(usize, usize)>,
    message: String,
    /// What was expected at the spot, and advice.
    details: Vec<String>,
}

/// The text's first game, played, and all that the reader says of it, as JSON.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = readGame))]
pub fn read_game(input: &str, rules: &str, lang: &str) -> String {
    let (lang, rules) = lang_and_rules(lang, rules);
    let (mut reader, mut read) = (Reader::from_reader(input.as_bytes()), ReadGame::default());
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
            details: diagnostic.label_and_hint().into_iter().flatten().collect(),
        }
    };
    read.remarks = diagnostics.into_iter().map(remark).collect();
    json(&read)
}

fn play(Entry { setup, remarks }: &Entry, rules: Rules, lang: Lang) -> Played {
    let (trace, replay) = replayed(setup, rules, Turns::ALL, lang);
    Played {
        setup: setup.clone(),
        stored_rules: remarks.rules(None).ok().filter(|_| remarks.rules(Some(rules)).is_err()),
        text: text::game(setup),
        one_line: text::game_on_one_line(setup),
        lists: pasted::lists(setup),
        answer: trace.outcome.answer,
        fate: words::fate(trace.outcome.fate, lang),
        replay: RawValue::from_string(replay).expect("it is JSON"),
    }
}

/// The replay of a game's first turns, as JSON.
///
/// # Errors
///
/// If the input is not one game.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = firstTurns))]
pub fn first_turns(input: &str, turns: u32, rules: &str, lang: &str) -> Result<String, String> {
    let (lang, rules) = lang_and_rules(lang, rules);
    let setup = newgame_io::parse(input).map_err(|error| error.to_string())?;
    Ok(replayed(&setup, rules, Turns { first: 1, last: Some(turns.into()) }, lang).1)
}

fn replayed(setup: &Setup, rules: Rules, turns: Turns, lang: Lang) -> (Trace, String) {
    const FITS: &str = "a trace and a page hold twice the moves that the turn limit allows";
    let trace = Trace::play::<DefaultStacks>(setup, rules, TURN_LIMIT, turns).expect(FITS);
    let replay = Replay::new(&trace, lang).expect(FITS).to_json();
    (trace, replay)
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
