//! A guess at where a program's bugs lie.

use crate::mistakes::Situation;
use crate::mistakes::examples::Example;

pub(in crate::session) struct Placement {
    /// Where the bug lies that is being placed.
    pub(in crate::session) situation: Situation,
    /// Where the program seems to have other bugs.
    pub(super) others: Vec<Situation>,
}

impl Placement {
    /// Whether a game with these moves is out of the other bugs' reach.
    pub(in crate::session) fn is_clear_of_others(&self, moves: &[Situation]) -> bool {
        !self.others.iter().any(|other| other.is_among(moves))
    }

    /// Whether the example was made for a move in the situation, and can fail by no other bug.
    pub(super) fn is_shown_by(&self, example: &Example) -> bool {
        self.situation.contains(example.target) && self.is_clear_of_others(&example.moves)
    }
}
