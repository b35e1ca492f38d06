//! A trace in the compact form that the page's script reads. It is private to the page.

use std::collections::HashMap;

use newgame_core::trace::{Parting, Step, Trace, Versus};
use newgame_core::{Board, Fate, Position, Rules, State};
use serde::Serialize;

use crate::words::facts::{Sentence, first_turn, last_turn};
use crate::{Lang, words};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Data<'a> {
    title: &'a str,
    rules: Rules,
    board: Board,
    first_turn: u64,
    /// Sentences are lists of indices into these, which keeps a long game small.
    phrases: Vec<String>,
    sides: Vec<Side>,
    parting: Option<Marker>,
}

#[derive(Serialize)]
struct Side {
    label: Option<String>,
    opening: Vec<Change>,
    moves: Vec<Move>,
    outcome: String,
    answer: i64,
    marker: Option<Marker>,
}

/// Something to point out, after this many moves.
#[derive(Serialize)]
struct Marker {
    at: usize,
    name: &'static str,
    text: String,
}

/// A piece's index with its new row, column, level and direction.
#[derive(Serialize)]
struct Change(usize, u8, u8, u8, usize);

/// The piece's index, whether it bounced and the block was reversed, the sentence, and what changed.
#[derive(Serialize)]
struct Move(usize, u8, u8, Vec<usize>, Vec<Change>);

impl Change {
    fn new((index, at): (usize, &Position)) -> Self {
        Self(index, at.cell.row(), at.cell.column(), at.level, at.direction.index())
    }
}

#[derive(Default)]
struct Phrasebook {
    phrases: Vec<String>,
    indices: HashMap<String, usize>,
}

impl Phrasebook {
    fn index(&mut self, phrase: String) -> usize {
        *self.indices.entry(phrase).or_insert_with_key(|phrase| {
            self.phrases.push(phrase.clone());
            self.phrases.len() - 1
        })
    }

    fn side(&mut self, label: Option<String>, trace: &Trace) -> Side {
        let describe = |(before, step): (&State, &Step)| {
            let sentence = words::sentence(trace.setup.board(), before, step, Lang::English);
            let sentence =
                sentence.split_inclusive([',', ';']).map(|phrase| self.index(phrase.to_owned()));
            let changed = step
                .after
                .positions()
                .iter()
                .enumerate()
                .filter(|&(index, at)| before.positions()[index] != *at);
            let made = step.made;
            Move(
                made.piece.index(),
                made.bounced.into(),
                made.reversed().into(),
                sentence.collect(),
                changed.map(Change::new).collect(),
            )
        };
        Side {
            label,
            opening: trace.opening.positions().iter().enumerate().map(Change::new).collect(),
            moves: trace.transitions().map(describe).collect(),
            outcome: Lang::English.say_all(cut(trace).into_iter().chain(Sentence::outcome(trace))),
            answer: trace.outcome.answer.number(),
            marker: marker(trace),
        }
    }
}

/// A sentence, if the trace leaves out turns of the game.
fn cut(trace: &Trace) -> Option<Sentence<'static>> {
    let (first, last) = (first_turn(trace), last_turn(trace));
    (first > 1 || last < trace.outcome.last_turn()).then_some(Sentence::OnlyTurns { first, last })
}

/// The ending or the start of the loop, if it is among the recorded moves.
fn marker(trace: &Trace) -> Option<Marker> {
    let last_turn = trace.steps.last()?.made.turn;
    match trace.outcome.fate {
        Fate::Ends { turn } if turn == last_turn => {
            Some(Marker { at: trace.steps.len(), name: "Ending", text: String::new() })
        }
        Fate::Loops { start, period } if (first_turn(trace) - 1..=last_turn).contains(&start) => {
            Some(Marker {
                at: trace.steps.partition_point(|step| step.made.turn <= start),
                name: "Loop starts",
                text: Lang::English.say(Sentence::LoopStarts { period }),
            })
        }
        _ => None,
    }
}

impl<'a> Data<'a> {
    pub(super) fn single(title: &'a str, trace: &Trace) -> Self {
        Self::new(title, &[(None, trace)], None)
    }

    pub(super) fn versus(title: &'a str, versus: &Versus) -> Self {
        let at = match versus.parting() {
            _ if versus.unrecorded.is_some() => 0,
            Parting::Opening | Parting::Never => 0,
            Parting::Move(index) => index + 1,
            Parting::Ending(moves) => moves,
        };
        let moment = words::contrast(versus).moment;
        let text = versus.quirk.map_or(moment.clone(), |quirk| format!("{moment} {quirk}"));
        let labels = ["By the rules".to_owned(), format!("With {}", versus.mistake)];
        let [right, mistaken] = labels.map(Some);
        Self::new(
            title,
            &[(right, &versus.right), (mistaken, &versus.mistaken)],
            Some(Marker { at, name: "Parting", text }),
        )
    }

    fn new(title: &'a str, traces: &[(Option<String>, &Trace)], parting: Option<Marker>) -> Self {
        let (mut phrasebook, first) = (Phrasebook::default(), traces[0].1);
        let sides =
            traces.iter().map(|(label, trace)| phrasebook.side(label.clone(), trace)).collect();
        let (board, phrases) = (first.setup.board().clone(), phrasebook.phrases);
        Self {
            title,
            rules: first.rules,
            board,
            first_turn: first_turn(first),
            phrases,
            sides,
            parting,
        }
    }
}
