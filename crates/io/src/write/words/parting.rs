//! What there is to say where a mistaken game parts from the right one.

use newgame_core::trace::{Difference, Outcome, Parting, Versus};
use newgame_core::{Board, Fate, State};
use newgame_locale::Lang;

use super::facts::{Sentence, ending_stack, first_turn};
use crate::words::{say, say_all};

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

/// Puts the parting of the right and the mistaken game into words.
pub fn contrast(versus: &Versus, lang: Lang) -> Contrast {
    let Versus { right, mistaken, .. } = versus;
    let right_ending = || {
        say_all(
            lang,
            Sentence::outcome(right).into_iter().chain([Sentence::AnswerIs(right.outcome.answer)]),
        )
    };
    let (moment, [right, mistaken]) = match (versus.difference(), versus.parting()) {
        (Some(difference), _) => {
            let (made, is_recorded) = (difference.right.made, versus.unrecorded.is_none());
            let moment = Sentence::PartAtAMove { turn: made.turn, piece: made.piece, is_recorded };
            let (mut sentences, places) = both_moves(right.setup.board(), &difference, lang);
            let places = places.into_iter().flatten();
            sentences
                .iter_mut()
                .zip(places)
                .for_each(|(words, place)| *words += &format!(" {place}"));
            (moment, sentences)
        }
        (None, Parting::Opening) => (
            Sentence::PartAtTheOpening { turn: first_turn(right) },
            first_misplaced(&right.opening, &mistaken.opening, lang),
        ),
        (None, Parting::Never) => {
            (Sentence::NeverPart, [right_ending(), say(lang, Sentence::AllTheSame)])
        }
        (None, Parting::Move(_) | Parting::Ending(_)) => {
            let mut sentences: Vec<_> = missed_ending(versus).into_iter().collect();
            sentences.extend(mistaken_ending(versus));
            (Sentence::PartAtTheEnding, [right_ending(), say_all(lang, sentences)])
        }
    };
    Contrast { moment: say(lang, moment), right, mistaken }
}

/// A sentence, if the mistaken game makes the move that ends the right one, and goes on.
pub(crate) fn missed_ending(versus: &Versus) -> Option<Sentence<'static>> {
    let Versus { right, mistaken, .. } = versus;
    let (cell, height) = ending_stack(right)?;
    let plays_on = versus.parting() == Parting::Ending(right.steps.len())
        && (mistaken.steps.len() > right.steps.len()
            || mistaken.outcome.fate != right.outcome.fate);
    plays_on.then_some(Sentence::MissesTheEnding {
        cell,
        height,
        turn: right.outcome.answer.turn()?,
    })
}

/// How the mistaken game comes out, with any mistake in its limit, its count or its output.
pub(crate) fn mistaken_ending(versus: &Versus) -> Vec<Sentence<'static>> {
    let Outcome { limit, fate, answer } = versus.mistaken.outcome;
    let right_limit = versus.right.outcome.limit;
    let mut sentences = Sentence::outcome(&versus.mistaken);
    let mut result = Sentence::AnswerIs(answer);
    match fate {
        Fate::Ends { turn } if turn <= limit => {
            sentences.splice(
                ..0,
                (turn > right_limit).then_some(Sentence::PlaysPast { limit: right_limit }),
            );
            if answer.turn() != Some(turn) {
                result = Sentence::Miscounts { turn, answer };
            }
        }
        Fate::Ends { .. } | Fate::Undecided { .. } if limit < right_limit => {
            sentences = vec![Sentence::StopsEarly { limit }];
        }
        _ => {}
    }
    sentences.push(result);
    sentences.extend(versus.misprint.map(Sentence::Misprints));
    sentences
}

/// A sentence for each game on where they first differ, if the sentences of their moves do not show
/// that.
pub(crate) fn unspoken_difference(versus: &Versus, lang: Lang) -> Option<[String; 2]> {
    match versus.parting() {
        Parting::Opening => {
            Some(first_misplaced(&versus.right.opening, &versus.mistaken.opening, lang))
        }
        Parting::Move(_) => both_moves(versus.right.setup.board(), &versus.difference()?, lang).1,
        Parting::Ending(_) | Parting::Never => None,
    }
}

/// The sentences of the right and the mistaken move. If those are the same, the games differ in a
/// piece that neither mentions, and a second pair says where each has that piece.
fn both_moves(
    board: &Board,
    difference: &Difference,
    lang: Lang,
) -> ([String; 2], Option<[String; 2]>) {
    let Difference { before, right, mistaken, .. } = difference;
    let sentences = [right, mistaken].map(|step| super::sentence(board, before, step, lang));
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
    [at, other].map(|at| say(lang, Sentence::Stands(piece, at)))
}
