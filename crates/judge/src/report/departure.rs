//! What watching a program has shown: where it departs from the rules, and the lines to look at.

use newgame_core::{Piece, Setup, State};
use newgame_runner::traceback::Site;

/// The first thing that the program is seen to do wrong in a game.
#[derive(Clone, Debug)]
pub(crate) struct Departure {
    pub(crate) slip: Slip,
    /// How many moves it has made rightly by then.
    pub(crate) right_moves: usize,
    /// What is wrong in its variables.
    pub(crate) differences: Vec<Difference>,
    /// The position that they hold, if that is whole.
    pub(crate) position: Option<State>,
}

impl Departure {
    /// The number of moves after which it shows.
    pub(crate) fn moves(&self) -> usize {
        self.right_moves + usize::from(!matches!(self.slip, Slip::Start | Slip::GoesOn))
    }

    /// The turn and the piece of the last of those moves.
    pub(crate) fn moment(&self, game: &Setup) -> Option<(u64, Piece)> {
        let (index, count) = (self.moves().checked_sub(1)?, game.starts().len());
        Some(((index / count) as u64 + 1, Piece::from_index(index % count)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Slip {
    /// Its variables are wrong before the first move.
    Start,
    /// They are wrong after the next move.
    Move,
    /// It crashes or hangs in the next move, or right after it.
    Halts,
    /// It answers in the next move or right after it, though the game goes on.
    Stops,
    /// The game is over, and it starts another move.
    GoesOn,
    /// It stops with the game, and gives another answer.
    Answer,
}

/// A part of a variable that is not what the rules make it, in the program's own numbering.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Difference {
    /// Such as `stacks[2][0]`.
    #[serde(rename = "variable")]
    pub(crate) place: String,
    #[serde(rename = "is")]
    pub(crate) held: String,
    #[serde(rename = "by_the_rules")]
    pub(crate) due: String,
}

/// A line of the source that the report points at.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) site: Site,
    pub(crate) evidence: Evidence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    /// With the line changed to this code, the program passes this many games and fails none.
    Mends {
        code: String,
        games: usize,
    },
    /// A change to it takes the program further in several watched games, and spoils none.
    Helps,
    /// It has stored this wrong value.
    Stores(String),
    /// It changes this variable in other moves, and the wrong move has left the wrong value as it was.
    UsuallyStores(String),
    /// How many of the watched moves run it and how many do not, and how many of each go wrong alike.
    Branch {
        moves: usize,
        wrong: usize,
        other_moves: usize,
        others_wrong: usize,
    },
    LeadsToTheBranch,
    /// It looks like the test for the ending, and the move that ends the game has run it, or has not.
    HeightTest,
    SkippedHeightTest,
    /// It is a `continue` by which that move has left.
    SkipsTheTest,
    /// It holds about the number of the turn in which the program stops, or should.
    Limit,
    /// It is the last test before the program gives up.
    LastTest,
}
