//! Situations: kinds of move, told apart by the things that a program may branch on.
//!
//! A single move is described by a `Situation` too: the narrowest one that holds it. The code calls
//! such a value `made`, and a list of them `moves`.

pub(super) mod text;

use std::sync::LazyLock;

use newgame_core::{Cell, Colour, Direction, ENDING_HEIGHT, MAX_PIECES, MAX_SIZE, Piece};

/// A kind of move, such as "blue is ahead and the edge behind".
///
/// As text it is its conditions joined by `:`, as in `ahead=blue/edge:then=red:riders=yes`.
//
// Each field has a bit for each of its values, which is set if the situation allows that value:
//
//                             then   ahead     bits, from the high one: edge, blue, red, white
//     ahead=blue/edge     …   1111   1100
//     one move            …   0010   0100      blue is ahead, and the piece lands on red
//
// One move's situation has exactly one bit in each field. So a situation contains the move if it has
// all of the move's bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Situation(u64);

/// One thing that a situation may have a condition on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// What the mover faces first.
    Ahead,
    /// What it faces after any turn-round.
    Then,
    /// Its direction before any turn-round.
    Facing,
    /// Whether it has pieces on it.
    Riders,
    /// Whether it has pieces under it.
    LeavesStack,
    /// Whether it lands on other pieces.
    OntoStack,
    /// Whether the move ends the game.
    Ends,
    /// Whether the move makes a stack of five or six.
    OverFour,
    /// The colour that the mover stands on.
    Under,
    /// Whether it starts in the first row, the last, or another.
    FromRow,
    /// The same for the column.
    FromColumn,
    /// The same for the cell where it ends up, which is its own if it does not step.
    ToRow,
    /// The same for the column where it ends up.
    ToColumn,
    /// The mover's number.
    Piece,
    /// Whether the mover is the last of the game's pieces.
    LastPiece,
    /// The board's size.
    Size,
}

/// Some of a field's values, a bit for each.
pub type Values = u16;

/// How many values each field has, in the order of [`Field`].
const WIDTHS: [u32; 16] =
    [4, 4, 4, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, MAX_PIECES as u32, 2, MAX_SIZE as u32];
/// The first bit of each field, and last the number of all their bits.
const SHIFTS: [u32; 17] = {
    let (mut shifts, mut field) = ([0; 17], 0);
    while field < WIDTHS.len() {
        shifts[field + 1] = shifts[field] + WIDTHS[field];
        field += 1;
    }
    assert!(shifts[field] < u64::BITS, "a situation has a bit for each piece and each size");
    shifts
};

/// A white cell, as a value of `Ahead`, `Then` or `Under`.
pub const WHITE: Values = 1;
/// A red cell.
pub const RED: Values = 2;
/// A blue cell.
pub const BLUE: Values = 4;
/// No cell, but the edge of the board.
pub const EDGE: Values = 8;
/// False, as a value of a field such as `Riders`.
pub const NO: Values = 1;
/// True.
pub const YES: Values = 2;
/// The first row or column.
pub const FIRST: Values = 1;
const INNER: Values = 2;
/// The last row or column.
pub const LAST: Values = 4;

/// The nine branches of a move, each as what is ahead and what is faced after any turn-round. No
/// board is so narrow that the edge is on both sides.
const BRANCHES: [(Values, Values); 9] = [
    (WHITE, WHITE),
    (RED, RED),
    (BLUE, WHITE),
    (BLUE, RED),
    (BLUE, BLUE),
    (BLUE, EDGE),
    (EDGE, WHITE),
    (EDGE, RED),
    (EDGE, BLUE),
];

/// How many pieces take part in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heights {
    /// The pieces under the mover.
    pub below: u8,
    /// The mover and its riders.
    pub block: u8,
    /// The pieces already on the cell where the block lands, if it moves.
    pub onto: Option<u8>,
}

impl Field {
    /// The fields that give a move its kind: what it meets, and what it does to the stacks.
    pub const OF_THE_KIND: [Self; 8] = {
        use Field::*;
        [Ahead, Then, Facing, Riders, LeavesStack, OntoStack, Ends, OverFour]
    };
    /// The fields that give a move its setting: where it is made, and by which piece.
    pub const OF_THE_SETTING: [Self; 8] = {
        use Field::*;
        [Under, FromRow, FromColumn, ToRow, ToColumn, Piece, LastPiece, Size]
    };

    /// Every field.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::OF_THE_KIND.into_iter().chain(Self::OF_THE_SETTING)
    }

    /// Whether it is true or false.
    pub(crate) const fn is_flag(self) -> bool {
        WIDTHS[self as usize] == 2
    }

    /// Each of its values by itself.
    pub(crate) fn values(self) -> impl Iterator<Item = Values> {
        (0..WIDTHS[self as usize]).map(|bit| 1 << bit)
    }

    /// All of this field's values, which is no condition at all.
    pub const fn any(self) -> Values {
        (1 << WIDTHS[self as usize]) - 1
    }
}

impl Heights {
    /// Every combination that a game can have before its ending, for a block that `moves` or that
    /// stays.
    pub fn all(moves: bool) -> impl Iterator<Item = Self> {
        let landings = if moves { 0..ENDING_HEIGHT } else { 0..1 };
        landings.flat_map(move |onto| {
            let split = move |height| {
                (0..height).map(move |below| Self {
                    below,
                    block: height - below,
                    onto: moves.then_some(onto),
                })
            };
            (1..ENDING_HEIGHT).flat_map(split)
        })
    }
}

/// Every kind of move that a board of 2×2 or more can have, with no condition on its setting.
static MOVES: LazyLock<Vec<Situation>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    for (ahead, then) in BRANCHES {
        for heights in Heights::all(then <= RED) {
            moves.extend(
                Direction::ALL.map(|facing| Situation::of_move(ahead, then, facing, heights)),
            );
        }
    }
    moves.sort();
    moves.dedup();
    moves
});

impl Situation {
    /// The situation with no condition, which holds every move.
    pub const ANY: Self = Self((1 << SHIFTS[WIDTHS.len()]) - 1);

    /// A kind of move, in any setting.
    pub fn of_move(ahead: Values, then: Values, facing: Direction, heights: Heights) -> Self {
        let Heights { below, block, onto } = heights;
        let height = onto.map_or(0, |onto| onto + block);
        Self::ANY
            .with(Field::Ahead, ahead)
            .with(Field::Then, then)
            .with(Field::Facing, 1 << facing.index())
            .with(Field::Riders, flag(block > 1))
            .with(Field::LeavesStack, flag(below > 0))
            .with(Field::OntoStack, flag(onto > Some(0)))
            .with(Field::Ends, flag(height >= ENDING_HEIGHT))
            .with(Field::OverFour, flag(height > ENDING_HEIGHT))
    }

    /// This kind of move, made by `piece` of `count` from one cell to another, on a board of this
    /// size.
    pub(super) fn set_at(
        self,
        (piece, count): (Piece, usize),
        [from, to]: [Cell; 2],
        under: Colour,
        size: u8,
    ) -> Self {
        let line = |line: u8| match line {
            1 => FIRST,
            _ if line == size => LAST,
            _ => INNER,
        };
        self.with(Field::Under, 1 << under.index())
            .with(Field::FromRow, line(from.row()))
            .with(Field::FromColumn, line(from.column()))
            .with(Field::ToRow, line(to.row()))
            .with(Field::ToColumn, line(to.column()))
            .with(Field::Piece, 1 << piece.index())
            .with(Field::LastPiece, flag(piece.index() + 1 == count))
            .with(Field::Size, 1 << (size - 1))
    }

    /// The nine branches, each with no other condition.
    pub fn branches() -> [Self; 9] {
        BRANCHES.map(|(ahead, then)| Self::ANY.with(Field::Ahead, ahead).with(Field::Then, then))
    }

    /// The values that it allows for this field.
    pub const fn get(self, field: Field) -> Values {
        (self.0 >> SHIFTS[field as usize]) as Values & field.any()
    }

    /// This situation, but allowing just these values for this field.
    pub const fn with(self, field: Field, values: Values) -> Self {
        let shift = SHIFTS[field as usize];
        Self(self.0 & !((field.any() as u64) << shift) | (values as u64) << shift)
    }

    /// This situation without its condition on this field.
    pub const fn without(self, field: Field) -> Self {
        self.with(field, field.any())
    }

    /// This situation with only its conditions on the branch: what is ahead, and what is faced then.
    pub const fn branch(self) -> Self {
        Self::ANY
            .with(Field::Ahead, self.get(Field::Ahead))
            .with(Field::Then, self.get(Field::Then))
    }

    /// This situation without its conditions on the setting.
    pub const fn kind(self) -> Self {
        let setting = SHIFTS[Field::OF_THE_KIND.len()];
        Self(self.0 | Self::ANY.0 >> setting << setting)
    }

    /// Whether every move of `other` is one of this situation.
    pub const fn contains(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Whether this situation holds any of a game's moves.
    pub fn is_among(self, moves: &[Self]) -> bool {
        // Unlike `any`, a fold has no early exit, so the compiler can test several moves at once.
        moves.iter().fold(false, |found, &made| found | self.contains(made))
    }

    /// The narrowest situation that contains both.
    pub(crate) const fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it allows any of these values of the field.
    pub const fn meets(self, field: Field, values: Values) -> bool {
        self.0 & (values as u64) << SHIFTS[field as usize] != 0
    }

    /// Whether a move can be in both.
    pub fn overlaps(self, other: Self) -> bool {
        let both = Self(self.0 & other.0);
        both.moves().next().is_some() && Field::all().all(|field| both.get(field) != 0)
    }

    /// Each kind of move that this situation allows.
    pub fn moves(self) -> impl Iterator<Item = Self> {
        MOVES.iter().copied().filter(move |&made| self.kind().contains(made))
    }

    /// The fields that it has a condition on.
    pub fn conditions(self) -> impl Iterator<Item = Field> {
        Field::all().filter(move |&field| self.get(field) != field.any())
    }

    /// For each field, the values with which this situation would hold one of the moves, if only
    /// that field were changed.
    ///
    /// Take `ahead=red:riders=yes`, and one move onto white with riders. The result has `ahead=white`,
    /// and no value for `riders`, since no change to that field alone would let the move in.
    pub fn near_misses(self, moves: &[Self]) -> Self {
        let of_move = |made: &Self| match made.0 & !self.0 {
            0 => made.0,
            missed if missed & (missed - 1) == 0 => missed,
            _ => 0,
        };
        Self(moves.iter().map(of_move).fold(0, |all, bits| all | bits))
    }

    /// The situation in each of the nine branches, and then with each value that another of its
    /// conditions rules out. Its own branches are among them. A bug that seems to lie in the
    /// situation may lie in any of these as well.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let in_branch = move |(ahead, then)| self.with(Field::Ahead, ahead).with(Field::Then, then);
        let with_other_values = move |field: Field| {
            let ruled_out = field.values().filter(move |value| self.get(field) & value == 0);
            // Pieces and sizes have too many values to try one by one.
            match field {
                Field::Piece | Field::Size => {
                    vec![self.with(field, field.any() & !self.get(field))]
                }
                _ => ruled_out.map(|value| self.with(field, value)).collect(),
            }
        };
        let others = self.conditions().filter(|field| !matches!(field, Field::Ahead | Field::Then));
        BRANCHES.map(in_branch).into_iter().chain(others.flat_map(with_other_values))
    }

    /// This situation with every choice of its true-or-false conditions left out, the widest first.
    /// [`Situation::ANY`] is not among them.
    pub fn widenings(self) -> Vec<Self> {
        let mut all = vec![self];
        for field in self.conditions().filter(|field| field.is_flag()) {
            all = all.into_iter().flat_map(|it| [it.without(field), it]).collect();
        }
        all.retain(|&it| it != Self::ANY);
        all
    }

    /// The same moves, with no condition on their kind that the others imply.
    pub fn simplified(self) -> Self {
        use Field::*;
        let (count, mut simple) =
            (self.moves().count(), self.moves().reduce(Self::joined).unwrap_or(self));
        for field in [Riders, OntoStack, OverFour, Ends, LeavesStack, Facing, Then, Ahead] {
            // "The edge is behind" implies blue ahead, but people look for the branch by both.
            let names_the_branch = field == Ahead && simple.get(Ahead).count_ones() == 1;
            if !names_the_branch && simple.without(field).moves().count() == count {
                simple = simple.without(field);
            }
        }
        Field::OF_THE_SETTING.into_iter().fold(simple, |it, field| it.with(field, self.get(field)))
    }
}

fn flag(is_true: bool) -> Values {
    if is_true { YES } else { NO }
}
