//! One game's moves and sentences, packed so that the longest stays small. `record.js` unpacks them.

use std::collections::HashMap;

use newgame_core::trace::{Step, Trace};
use newgame_core::{Position, State};
use serde::Serialize;

use crate::words::facts::Sentence;
use crate::{Lang, words};

/// A small number is the character this far after zero. Those need few escapes in JSON and HTML.
const PACKED_ZERO: u8 = b'?';

/// Whose game a board or a note shows.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Right,
    Mistaken,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Side {
    /// None if there is nothing to tell it from.
    pub(super) role: Option<Role>,
    answer: String,
    opening: String,
    moves: Vec<Move>,
    pub(super) notes: Vec<Note>,
}

/// Something to point out after this many moves.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Note {
    at: usize,
    text: String,
    /// Given where one board stands for both games.
    role: Option<Role>,
}

/// The sentence's pattern; then, packed: its numbers; the mover, whether it bounced and whether the
/// block was reversed; and the pieces that changed.
#[derive(Clone, Debug, Serialize)]
struct Move(usize, String, String);

/// Sentences with `#` for each number. There are few, however long the game.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(into = "Vec<String>")]
pub(super) struct Patterns(HashMap<String, usize>);

impl Patterns {
    /// The sentence's pattern, and its numbers, which are pieces, rows and columns.
    fn split(&mut self, sentence: &str) -> (usize, String) {
        let (mut pattern, mut numbers) = (String::new(), Vec::new());
        for character in sentence.chars() {
            match (character.to_digit(10), numbers.last_mut()) {
                (None, _) => pattern.push(character),
                (Some(digit), Some(number)) if pattern.ends_with('#') => {
                    *number = *number * 10 + digit as u8
                }
                (Some(digit), _) => {
                    pattern.push('#');
                    numbers.push(digit as u8);
                }
            }
        }
        let next = self.0.len();
        (*self.0.entry(pattern).or_insert(next), packed(numbers))
    }
}

impl From<Patterns> for Vec<String> {
    fn from(Patterns(indices): Patterns) -> Self {
        let mut patterns = vec![String::new(); indices.len()];
        indices.into_iter().for_each(|(pattern, index)| patterns[index] = pattern);
        patterns
    }
}

impl Side {
    pub(super) fn new(trace: &Trace, lang: Lang, patterns: &mut Patterns) -> Self {
        let describe = |(before, step): (&State, &Step)| {
            let (pattern, numbers) =
                patterns.split(&words::sentence(trace.setup.board(), before, step, lang));
            let positions = step.after.positions().iter().enumerate();
            let changed = positions.filter(|&(index, at)| before.positions()[index] != *at);
            let made = [
                step.made.piece.index() as u8,
                step.made.bounced.into(),
                step.made.reversed().into(),
            ];
            Move(pattern, numbers, packed(made.into_iter().chain(changed.flat_map(change))))
        };
        Self {
            role: None,
            answer: lang.say(Sentence::Answer(trace.outcome.answer)),
            opening: packed(trace.opening.positions().iter().enumerate().flat_map(change)),
            moves: trace.transitions().map(describe).collect(),
            notes: Vec::new(),
        }
    }

    pub(super) fn length(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn note(&mut self, at: usize, role: Option<Role>, text: String) {
        self.notes.push(Note { at, text, role });
    }
}

fn change((index, at): (usize, &Position)) -> [u8; 5] {
    [index as u8, at.cell.row(), at.cell.column(), at.level, at.direction.index() as u8]
}

fn packed(numbers: impl IntoIterator<Item = u8>) -> String {
    numbers.into_iter().map(|number| char::from(PACKED_ZERO + number)).collect()
}
