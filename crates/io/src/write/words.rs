//! What a record shows, in plain words. The text trace, the replay and the judge all use these.
//!
//! The words describe what was recorded, so they stay true of a game played by wrong rules. They
//! are for people, and may be improved in any release.

mod english;
pub(crate) mod facts;
mod korean;
pub(crate) mod parting;

use newgame_core::trace::Step;
use newgame_core::{Board, Fate, State};
use newgame_locale::Lang;

use facts::{Labels, MoveFacts, Sentence};
pub use parting::{Contrast, contrast};

/// "1 turn", "2 turns".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One move as a sentence, given the state before it.
pub fn sentence(board: &Board, before: &State, step: &Step, lang: Lang) -> String {
    let facts = MoveFacts::new(board, before, step);
    match lang {
        Lang::English => english::of_a_move(&facts),
        Lang::Korean => korean::of_a_move(&facts),
    }
}

/// A fate in a few words, such as "ends in turn 1425".
pub fn fate(fate: Fate, lang: Lang) -> String {
    match lang {
        Lang::English => fate.to_string(),
        Lang::Korean => korean::fate(fate),
    }
}

pub(crate) fn say(lang: Lang, sentence: Sentence<'_>) -> String {
    match lang {
        Lang::English => english::sentence(sentence),
        Lang::Korean => korean::sentence(sentence),
    }
}

pub(crate) fn say_all<'a>(lang: Lang, sentences: impl IntoIterator<Item = Sentence<'a>>) -> String {
    sentences.into_iter().map(|sentence| say(lang, sentence)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn labels(lang: Lang) -> Labels {
    match lang {
        Lang::English => english::LABELS,
        Lang::Korean => korean::LABELS,
    }
}
