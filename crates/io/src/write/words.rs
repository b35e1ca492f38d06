//! What a record shows, in plain words.
//!
//! The words describe what was recorded, so they stay true of a game played by wrong rules. They
//! are for people, and may be improved in any release.

mod english;
pub(crate) mod facts;
mod korean;

use newgame_core::trace::{Step, Trace};
use newgame_core::{Answer, Board, Fate, Piece, Position, State};
use newgame_locale::Lang;

use facts::{MoveFacts, Sentence};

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

/// The rules and the size of a trace's game, and then anything that a reader must know of those rules.
pub fn introduction(trace: &Trace, lang: Lang) -> impl Iterator<Item = String> {
    Sentence::introduction(trace).map(move |sentence| say(lang, sentence))
}

/// The heading of a trace's first board, such as "Before turn 3".
pub fn opening(trace: &Trace, lang: Lang) -> String {
    say(lang, Sentence::opening(trace))
}

/// How the game comes out, and why its trace stops where it does.
pub fn outcome(trace: &Trace, lang: Lang) -> String {
    let sentences = Sentence::outcome(trace).into_iter().map(|sentence| say(lang, sentence));
    sentences.collect::<Vec<_>>().join(" ")
}

/// An answer after its label.
pub fn answer(answer: Answer, lang: Lang) -> String {
    say(lang, Sentence::Answer(answer))
}

/// Where a piece stands, as a sentence.
pub fn position(piece: Piece, position: Position, lang: Lang) -> String {
    say(lang, Sentence::Stands(piece, position))
}

pub(super) fn say(lang: Lang, sentence: Sentence) -> String {
    match lang {
        Lang::English => english::sentence(sentence),
        Lang::Korean => korean::sentence(sentence),
    }
}
