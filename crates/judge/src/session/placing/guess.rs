//! A guess at where a program goes wrong.

use newgame_mistakes::Situation;

/// Some situations, of which every failing game has at least one.
#[derive(Clone, Debug)]
pub(in crate::session) struct Guess(pub(in crate::session) Vec<Situation>);

impl Guess {
    /// Whether a game with these moves has one in any of the situations.
    pub(super) fn is_among(&self, moves: &[Situation]) -> bool {
        self.0.iter().any(|situation| situation.is_among(moves))
    }

    /// Whether it has a move in this one of them, and none in the others.
    pub(in crate::session) fn is_only(&self, situation: Situation, moves: &[Situation]) -> bool {
        situation.is_among(moves) && self.is_clear_but_for(situation, moves)
    }

    /// Whether it has none in the others.
    pub(super) fn is_clear_but_for(&self, situation: Situation, moves: &[Situation]) -> bool {
        self.0.iter().all(|&other| other == situation || !other.is_among(moves))
    }
}
