//! The words that only a page has. Those of the game itself are `io`'s.

mod english;
mod korean;

use newgame_locale::Lang;
use serde::Serialize;

/// The fixed words of a replay page, such as those on its buttons.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Labels {
    pub(crate) replay: &'static str,
    pub(crate) no_script: &'static str,
    pub(crate) right: &'static str,
    pub(crate) mistaken: &'static str,
    pub(crate) yours: &'static str,
    pub(crate) why: &'static str,
    pub(crate) parting: &'static str,
    pub(crate) suspect_move: &'static str,
    pub(crate) loop_start: &'static str,
    pub(crate) ending: &'static str,
    pub(crate) last_move: &'static str,
    pub(crate) playback: &'static str,
    pub(crate) turn: &'static str,
    pub(crate) step: &'static str,
    /// The player puts a number in place of each `#`.
    pub(crate) position: &'static str,
    pub(crate) turn_back: &'static str,
    pub(crate) back: &'static str,
    pub(crate) play: &'static str,
    pub(crate) pause: &'static str,
    pub(crate) forward: &'static str,
    pub(crate) turn_forward: &'static str,
    pub(crate) speed: &'static str,
    pub(crate) stacks: &'static str,
    pub(crate) moved: &'static str,
    pub(crate) differs: &'static str,
    pub(crate) directions: [&'static str; 4],
    /// What the legend says of white, red and blue.
    pub(crate) colours: [&'static str; 3],
    /// What the arrows, the shifted arrows, P, and - and + do.
    pub(crate) keys: [&'static str; 4],
}

pub(crate) fn labels(lang: Lang) -> Labels {
    match lang {
        Lang::English => english::LABELS,
        Lang::Korean => korean::LABELS,
    }
}

pub(crate) fn only_turns(first: u64, last: u64, lang: Lang) -> String {
    match lang {
        Lang::English => english::only_turns(first, last),
        Lang::Korean => korean::only_turns(first, last),
    }
}

pub(crate) fn loop_starts(period: u64, lang: Lang) -> String {
    match lang {
        Lang::English => english::loop_starts(period),
        Lang::Korean => korean::loop_starts(period),
    }
}
