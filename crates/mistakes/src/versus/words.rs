//! All that is said of a mistaken game, as facts. `english` and `korean` put them into words.

mod english;
mod korean;

use newgame_core::{Answer, Cell, Piece};
use newgame_locale::Lang;

use crate::Mistakes;
use crate::catalogue::Misprint;

#[derive(Clone, Copy)]
pub(super) enum Sentence<'a> {
    // Headings.
    BeforeIt,
    ByTheRules,
    With(&'a Mistakes),
    BothAnswers { right: Answer, mistaken: Answer, mistake: &'a Mistakes },

    // Where the two games part.
    PartAtTheOpening { turn: u64 },
    PartAtAMove { turn: u64, piece: Piece, is_recorded: bool },
    PartAtTheEnding,
    NeverPart,

    // What the program does there.
    AllTheSame,
    AnswerIs(Answer),
    MissesTheEnding { cell: Cell, height: u8, turn: u64 },
    StopsEarly { limit: u64 },
    PlaysPast { limit: u64 },
    Miscounts { turn: u64, answer: Answer },
    Misprints(Misprint),
}

pub(super) fn say(lang: Lang, sentence: Sentence<'_>) -> String {
    match lang {
        Lang::English => english::sentence(sentence),
        Lang::Korean => korean::sentence(sentence),
    }
}
