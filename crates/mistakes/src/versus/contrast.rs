//! What there is to say where a mistaken game parts from the right one.

use newgame_core::trace::Outcome;
use newgame_core::{Board, Fate, State};
use newgame_io::words;
use newgame_locale::Lang;

use super::words::{Sentence, say};
use super::{Difference, Parting, Versus};

/// Where two plays of a game part, and what each does there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    /// The moment, as a sentence.
    pub moment: String,
    /// What happens by the rules.
    pub right: String,
    /// What happens with the mistake.
    pub mistaken: String,
}

impl Versus {
    /// Puts the parting of the right and the mistaken game into words.
    pub fn contrast(&self, lang: Lang) -> Contrast {
        let right = &self.right;
        let right_ending = || {
            let answer = say(lang, Sentence::AnswerIs(right.outcome.answer));
            format!("{} {answer}", words::outcome(right, lang))
        };
        let (moment, [right, mistaken]) = match (self.difference(), self.parting()) {
            (Some(difference), _) => {
                let (made, is_recorded) = (difference.right.made, self.unrecorded.is_none());
                let moment =
                    Sentence::PartAtAMove { turn: made.turn, piece: made.piece, is_recorded };
                let (mut sentences, places) = both_moves(right.setup.board(), &difference, lang);
                for (sentence, place) in sentences.iter_mut().zip(places.into_iter().flatten()) {
                    *sentence += &format!(" {place}");
                }
                (moment, sentences)
            }
            (None, Parting::Opening) => (
                Sentence::PartAtTheOpening { turn: right.first_turn() },
                first_misplaced(&right.opening, &self.mistaken.opening, lang),
            ),
            (None, Parting::Never) => {
                (Sentence::NeverPart, [right_ending(), say(lang, Sentence::AllTheSame)])
            }
            (None, Parting::Move(_) | Parting::Ending(_)) => {
                let mut sentences: Vec<_> = self.missed_ending(lang).into_iter().collect();
                sentences.push(self.mistaken_ending(lang));
                (Sentence::PartAtTheEnding, [right_ending(), sentences.join(" ")])
            }
        };
        Contrast { moment: say(lang, moment), right, mistaken }
    }

    /// A sentence, if the mistaken game makes the move that ends the right one, and goes on.
    pub fn missed_ending(&self, lang: Lang) -> Option<String> {
        let Self { right, mistaken, .. } = self;
        let ((cell, height), turn) = (right.ending_stack()?, right.outcome.answer.turn()?);
        let plays_on = self.parting() == Parting::Ending(right.steps.len())
            && (mistaken.steps.len() > right.steps.len()
                || mistaken.outcome.fate != right.outcome.fate);
        plays_on.then(|| say(lang, Sentence::MissesTheEnding { cell, height, turn }))
    }

    /// How the mistaken game comes out, with any mistake in its limit, its count or its output.
    pub fn mistaken_ending(&self, lang: Lang) -> String {
        let Outcome { limit, fate, answer } = self.mistaken.outcome;
        let right_limit = self.right.outcome.limit;
        let mut sentences = vec![words::outcome(&self.mistaken, lang)];
        let mut result = Sentence::AnswerIs(answer);
        match fate {
            Fate::Ends { turn } if turn <= limit => {
                if turn > right_limit {
                    sentences.insert(0, say(lang, Sentence::PlaysPast { limit: right_limit }));
                }
                if answer.turn() != Some(turn) {
                    result = Sentence::Miscounts { turn, answer };
                }
            }
            Fate::Ends { .. } | Fate::Undecided { .. } if limit < right_limit => {
                sentences = vec![say(lang, Sentence::StopsEarly { limit })];
            }
            _ => {}
        }
        sentences.push(say(lang, result));
        sentences.extend(self.misprint().map(|misprint| say(lang, Sentence::Misprints(misprint))));
        sentences.join(" ")
    }

    /// A sentence for each game on where they first differ, if the sentences of their moves do not
    /// show that.
    pub fn unspoken_difference(&self, lang: Lang) -> Option<[String; 2]> {
        match self.parting() {
            Parting::Opening => {
                Some(first_misplaced(&self.right.opening, &self.mistaken.opening, lang))
            }
            Parting::Move(_) => both_moves(self.right.setup.board(), &self.difference()?, lang).1,
            Parting::Ending(_) | Parting::Never => None,
        }
    }
}

/// The sentences of the right and the mistaken move. If those are the same, the games differ in a
/// piece that neither mentions, and a second pair says where each has that piece.
fn both_moves(
    board: &Board,
    difference: &Difference,
    lang: Lang,
) -> ([String; 2], Option<[String; 2]>) {
    let Difference { before, right, mistaken } = difference;
    let sentences = [right, mistaken].map(|step| words::sentence(board, before, step, lang));
    let places = (sentences[0] == sentences[1])
        .then(|| first_misplaced(&right.after, &mistaken.after, lang));
    (sentences, places)
}

/// For the first piece that two states disagree on, a sentence for each on where it stands.
fn first_misplaced(one: &State, other: &State, lang: Lang) -> [String; 2] {
    let mut pairs = one.pieces().zip(other.positions());
    let Some(((piece, at), &other)) = pairs.find(|((_, at), other)| at != *other) else {
        return Default::default();
    };
    [at, other].map(|at| words::position(piece, at, lang))
}
