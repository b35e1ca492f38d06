//! Situations: kinds of move, told apart by the things that a program may branch on.
//!
//! A single move is described by a `Situation` too: the narrowest one that holds it. The code calls
//! such a value `made`, and a list of them `moves`.

pub(super) mod text;

use std::sync::LazyLock;

use newgame_core::{Direction, ENDING_HEIGHT};

/// A kind of move, such as "blue is ahead and the edge behind".
///
/// As text it is its conditions joined by `:`, as in `ahead=blue/edge:then=red:riders=yes`.
//
// Each field has four bits, one for each value that the situation allows:
//
//                             then   ahead     bits, from the high one: edge, blue, red, white
//     ahead=blue/edge     …   1111   1100
//     one move            …   0010   0100      blue is ahead, and the piece lands on red
//
// One move's situation has exactly one bit in each field. So a situation contains the move if it has
// all of the move's bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Situation(u32);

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
}

/// Some of a field's values, a bit for each.
pub type Values = u8;

pub const WHITE: Values = 1;
pub const RED: Values = 2;
pub const BLUE: Values = 4;
pub const EDGE: Values = 8;
pub(crate) const NO: Values = 1;
pub(crate) const YES: Values = 2;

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
    /// The fields that are true or false.
    pub(crate) const FLAGS: [Self; 5] =
        [Self::Riders, Self::LeavesStack, Self::OntoStack, Self::Ends, Self::OverFour];

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Ahead, Self::Then, Self::Facing].into_iter().chain(Self::FLAGS)
    }

    /// All of this field's values, which is no condition at all.
    pub(crate) const fn any(self) -> Values {
        Situation::ANY.get(self)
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

/// The situation of every move that a board of 2×2 or more can have.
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

#[doc(hidden)]
impl Situation {
    /// The situation with no condition, which holds every move.
    pub const ANY: Self = Self(0x3333_3FFF);

    pub fn of_move(ahead: Values, then: Values, facing: Direction, heights: Heights) -> Self {
        let Heights { below, block, onto } = heights;
        let height = onto.map_or(0, |onto| onto + block);
        let flag = |is_true| if is_true { YES } else { NO };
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

    /// The nine branches, each with no other condition.
    pub fn branches() -> [Self; 9] {
        BRANCHES.map(|(ahead, then)| Self::ANY.with(Field::Ahead, ahead).with(Field::Then, then))
    }

    pub const fn get(self, field: Field) -> Values {
        (self.0 >> (4 * field as u32) & 0xF) as Values
    }

    pub const fn with(self, field: Field, values: Values) -> Self {
        let shift = 4 * field as u32;
        Self(self.0 & !(0xF << shift) | (values as u32) << shift)
    }

    /// This situation without its condition on this field.
    pub const fn without(self, field: Field) -> Self {
        self.with(field, field.any())
    }

    /// This situation with only its conditions on the branch: what is ahead, and what is faced then.
    pub(crate) const fn branch(self) -> Self {
        Self::ANY
            .with(Field::Ahead, self.get(Field::Ahead))
            .with(Field::Then, self.get(Field::Then))
    }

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

    /// Each different move that this situation holds.
    pub fn moves(self) -> impl Iterator<Item = Self> {
        MOVES.iter().copied().filter(move |&made| self.contains(made))
    }

    /// This situation with every choice of its true-or-false conditions left out, the widest first.
    /// [`Situation::ANY`] is not among them.
    pub(crate) fn widenings(self) -> Vec<Self> {
        let mut all = vec![self];
        for field in Field::FLAGS.into_iter().filter(|&field| self.get(field) != field.any()) {
            all = all.into_iter().flat_map(|it| [it.without(field), it]).collect();
        }
        all.retain(|&it| it != Self::ANY);
        all
    }

    /// The same moves, with no condition that the others imply.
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
        simple
    }
}
