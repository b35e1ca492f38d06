//! Writes the two games as text or as JSON, from the parts that `io` writes one game with.

use std::io::{self, Write};

use newgame_core::Piece;
use newgame_io::{json, text};
use newgame_locale::Lang;
use serde::Serialize;

use super::words::{Sentence, say};
use super::{Difference, Parting, Versus};

/// The fields of the `versus` record.
#[derive(Serialize)]
struct Record {
    mistake: String,
    parting: &'static str,
    #[serde(flatten)]
    at: Option<Moment>,
}

#[derive(Serialize)]
struct Moment {
    turn: u64,
    piece: Piece,
}

impl Versus {
    /// Writes where the right and the mistaken game part, with the board before and after.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_text(&self, out: &mut impl Write, lang: Lang) -> io::Result<()> {
        let Self { right, mistaken, mistakes, .. } = self;
        let (board, contrast) = (right.setup.board(), self.contrast(lang));
        text::introduction(out, right, lang)?;
        text::heading(out, &contrast.moment)?;
        let [right_state, mistaken_state] = match (self.difference(), self.parting()) {
            (Some(difference), _) => {
                text::heading(out, &say(lang, Sentence::BeforeIt))?;
                text::board(out, board, &difference.before)?;
                [difference.right.after, difference.mistaken.after]
            }
            (None, Parting::Opening) => [right.opening, mistaken.opening],
            (None, Parting::Ending(moves)) if self.missed_ending(lang).is_some() => {
                [*right.state_after(moves); 2]
            }
            (None, _) => [right, mistaken].map(|trace| *trace.state_after(usize::MAX)),
        };
        for (label, words, state) in [
            (say(lang, Sentence::ByTheRules), &contrast.right, right_state),
            (say(lang, Sentence::With(mistakes)), &contrast.mistaken, mistaken_state),
        ] {
            text::heading(out, &label)?;
            writeln!(out, "  {words}")?;
            text::board(out, board, &state)?;
        }
        if self.misprints() {
            return Ok(());
        }
        let (right, mistaken) = (right.outcome.answer, mistaken.outcome.answer);
        text::heading(out, &say(lang, Sentence::BothAnswers { right, mistaken, mistake: mistakes }))
    }

    /// Writes the right game's trace, then where the mistaken one parts from it, and its records.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let moment =
            |Difference { right, .. }| Moment { turn: right.made.turn, piece: right.made.piece };
        let at = self.difference().map(moment);
        let parting = match (self.parting(), &at) {
            (Parting::Move(_), _) | (_, Some(_)) => "move",
            (Parting::Opening, _) => "opening",
            (Parting::Ending(_), _) => "ending",
            (Parting::Never, _) => "never",
        };
        json::trace(out, &self.right)?;
        json::record(out, "versus", Record { mistake: self.mistakes.to_string(), parting, at })?;
        json::play(out, &self.mistaken, "mistaken-")
    }
}
