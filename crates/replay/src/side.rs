//! One game's moves and sentences, packed so that a page of 10,000 moves stays small.
//!
//! `player/record.js` unpacks them.

use std::collections::HashMap;

use newgame_core::trace::{Step, Trace};
use newgame_core::{Position, State};
use newgame_io::words;
use newgame_locale::Lang;
use serde::Serialize;

/// A small number is packed as one character: 0 is `?`, 1 is `@`, 2 is `A`, and so on. Those
/// characters need no escape in JSON or HTML.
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
    /// There is none on a page that only plays a game, with no mistake or program beside it.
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
    /// Whose game the note is about, where one board stands for both.
    role: Option<Role>,
}

/// One move, in three parts:
///
/// 1. the index of its sentence's pattern;
/// 2. the numbers for that pattern, packed;
/// 3. the mover, whether it bounced, whether its block was reversed, and each changed piece, packed.
#[derive(Clone, Debug, Serialize)]
struct Move(usize, String, String);

/// Sentences with `#` for each number, such as "Piece # moves up". Even a long game has few of them.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(into = "Vec<String>")]
pub(super) struct Patterns(HashMap<String, usize>);

impl Patterns {
    /// Returns the index of the sentence's pattern, and its numbers packed. They are pieces, rows and
    /// columns, so all are small.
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
            answer: words::answer(trace.outcome.answer, lang),
            opening: packed(trace.opening.positions().iter().enumerate().flat_map(change)),
            moves: trace.transitions().map(describe).collect(),
            notes: Vec::new(),
        }
    }

    /// A program's game, which is this one until that many moves leave it in another position. No more of
    /// it is known.
    pub(super) fn departing(
        &self,
        moves: usize,
        position: &State,
        answer: String,
        patterns: &mut Patterns,
    ) -> Self {
        let mut side =
            Self { role: Some(Role::Mistaken), answer, notes: Vec::new(), ..self.clone() };
        let changes = packed(position.positions().iter().enumerate().flat_map(change));
        side.moves.truncate(moves);
        match side.moves.last_mut() {
            Some(last) => {
                *last = Move(patterns.split("").0, String::new(), last.2[..3].to_owned() + &changes)
            }
            None => side.opening = changes,
        }
        side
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
