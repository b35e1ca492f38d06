//! serde for the types that have checks, or a shape of their own in stored JSON.
//!
//! Values come in through their constructors, so none is made that code could not make. Nothing
//! here needs the heap.

use core::fmt;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tinyvec::ArrayVec;

use crate::{Answer, Board, Cell, Colour, Direction, Piece, Position, Setup, Start, State};
use crate::{MAX_PIECES, MAX_SIZE};

/// Stores a type as another, from which the way back may fail with a message.
macro_rules! stored_as {
    ($($(#[$doc:meta])* $name:ty: $stored:ty = $store:expr, $load:expr;)*) => {$(
        $(#[$doc])*
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&Self) -> $stored = $store;
                store(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($stored) -> Result<Self, D::Error> = $load;
                load(<$stored>::deserialize(deserializer)?)
            }
        }
    )*};
}

stored_as! {
    /// As its code: 0 white, 1 red, 2 blue.
    Colour: u8 = |colour| colour.index() as u8, |code| {
        let colour = Colour::ALL.get(usize::from(code)).copied();
        colour.ok_or_else(|| invalid(code, "a colour: 0, 1 or 2"))
    };
    /// As its number, counted from 1.
    Piece: u8 = |piece| piece.number(), |number| {
        let piece = usize::from(number).checked_sub(1).and_then(Piece::from_index);
        piece.ok_or_else(|| invalid(number, "the number of a piece"))
    };
    /// As the turn, or -1.
    Answer: i64 = |answer| answer.number(), |number| {
        Answer::from_number(number).ok_or_else(|| invalid(number, "a turn, or -1"))
    };
    /// As `[row, column]`.
    Cell: [u8; 2] = |cell| [cell.row(), cell.column()], |[row, column]| cell(row, column);
    /// As `{"row": 1, "column": 1, "direction": "right"}`.
    Start: StoredStart = |&Start { cell, direction }| {
        StoredStart { row: cell.row(), column: cell.column(), direction }
    }, |StoredStart { row, column, direction }| Ok(Start { cell: cell(row, column)?, direction });
    /// As a [`Start`] with a `level`.
    Position: StoredPosition = |&Position { cell, level, direction }| {
        StoredPosition { row: cell.row(), column: cell.column(), direction, level }
    }, |StoredPosition { row, column, direction, level }| {
        Ok(Position { cell: cell(row, column)?, level, direction })
    };
    /// As a list of positions, in moving order.
    State: List<Position, MAX_PIECES> =
        |state| state.positions().iter().copied().collect(),
        |positions| Ok(positions.0.into_iter().collect());
    /// As a list of rows of colours.
    Board: Rows =
        |board| board.rows().map(|row| row.map(|cell| board.colour(cell)).collect()).collect(),
        board;
}

type Rows = List<List<Colour, { MAX_SIZE as usize }>, { MAX_SIZE as usize }>;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Start")]
struct StoredStart {
    row: u8,
    column: u8,
    direction: Direction,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct StoredPosition {
    row: u8,
    column: u8,
    direction: Direction,
    level: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup")]
struct StoredSetup {
    board: Board,
    pieces: List<Start, MAX_PIECES>,
}

/// A game as a file may hold it. Compact formats have no room for an optional field.
#[derive(Deserialize)]
#[serde(rename = "Setup")]
struct VersionedSetup {
    version: Option<i64>,
    board: Board,
    pieces: List<Start, MAX_PIECES>,
}

/// As `{"board": …, "pieces": …}`: a stored JSON game. On the way in it is checked as by
/// [`Setup::new`]. A `version` must be 1. Other fields, `rules` among them, are passed over.
impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pieces = self.starts().iter().copied().collect();
        StoredSetup { board: self.board().clone(), pieces }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSetup { board, pieces } = if deserializer.is_human_readable() {
            let VersionedSetup { version, board, pieces } = Deserialize::deserialize(deserializer)?;
            if let Some(unknown) = version.filter(|&version| version != 1) {
                return Err(invalid(unknown, "version 1"));
            }
            StoredSetup { board, pieces }
        } else {
            Deserialize::deserialize(deserializer)?
        };
        Self::new(board, &pieces.0).map_err(Error::custom)
    }
}

fn invalid<E: Error>(number: impl Into<i64>, expected: &str) -> E {
    E::invalid_value(Unexpected::Signed(number.into()), &expected)
}

fn cell<E: Error>(row: u8, column: u8) -> Result<Cell, E> {
    Cell::new(row, column).ok_or_else(|| {
        E::custom(format_args!("({row},{column}) is no cell: both count from 1 to {MAX_SIZE}"))
    })
}

fn board<E: Error>(List(rows): Rows) -> Result<Board, E> {
    let size = rows.len();
    if let Some(index) = rows.iter().position(|row| row.0.len() != size) {
        return Err(E::custom(format_args!("row {} of the board needs {size} colours", index + 1)));
    }
    let colour = |cell: Cell| rows[usize::from(cell.row()) - 1].0[usize::from(cell.column()) - 1];
    Board::from_fn(size as u8, colour).map_err(E::custom)
}

/// A list of at most `MOST` items.
#[derive(Default)]
struct List<T: Default, const MOST: usize>(ArrayVec<[T; MOST]>);

impl<T: Default, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T: Default + Serialize, const MOST: usize> Serialize for List<T, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

impl<'de, T: Default + Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de, T: Default + Deserialize<'de>, const MOST: usize> Visitor<'de> for List<T, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MOST} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.try_push(item).is_some() {
                return Err(Error::custom(format_args!("this list may have at most {MOST} items")));
            }
        }
        Ok(self)
    }
}
