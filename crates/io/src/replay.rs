//! The replay: one self-contained page that plays a trace in a browser, offline.
//!
//! The page's own files are in `replay/`. Its script knows no rule: it draws the positions and
//! shows the sentences that `data` puts into the page.

mod data;

use newgame_core::trace::{Trace, Versus};

use data::Data;

/// The most moves of one game that a page holds: twice a full game of ten pieces.
pub const MAX_MOVES: usize = 20_000;

const TEMPLATE: &str = include_str!("replay/page.html");
const STYLE: &str = include_str!("replay/page.css");
const SCRIPT: &str = concat!(include_str!("replay/board.js"), include_str!("replay/player.js"));

/// The trace has this many moves, which is more than [`MAX_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the trace has {0} moves, and a page holds at most {MAX_MOVES}")]
pub struct TooLong(usize);

/// The page for one game. The title may be any text.
///
/// # Errors
///
/// If the trace is too long for a page.
pub fn page(title: &str, trace: &Trace) -> Result<String, TooLong> {
    check(trace)?;
    Ok(assemble(&Data::single(title, trace)))
}

/// The page for the right and the mistaken game side by side, opened where they part.
///
/// # Errors
///
/// If either trace is too long for a page.
pub fn versus_page(title: &str, versus: &Versus) -> Result<String, TooLong> {
    check(&versus.right).and(check(&versus.mistaken))?;
    Ok(assemble(&Data::versus(title, versus)))
}

fn check(trace: &Trace) -> Result<(), TooLong> {
    Some(trace.steps.len())
        .filter(|&moves| moves > MAX_MOVES)
        .map_or(Ok(()), |moves| Err(TooLong(moves)))
}

fn assemble(data: &Data<'_>) -> String {
    let json = serde_json::to_string(data).expect("the data has no map and no custom serializer");
    // With no `<`, nothing in the data can close its element. It goes in last, so that nothing in
    // it is taken for a placeholder either.
    let json = json.replace('<', "\\u003c");
    TEMPLATE
        .replace("/* style */", STYLE)
        .replace("/* script */", SCRIPT)
        .replace("/* data */", &json)
}
