//! Names a program's mistakes: finds those in the catalogue that give the same answers as it does.
//!
//! `suspects` lists the sets of mistakes that fit the `evidence` so far. `confirming` makes games
//! that would refute a wrong suspect, and the program is run on those. That repeats until no
//! suspect calls for a new game. `limit` works out the number in a wrong turn limit.

mod confirming;
mod evidence;
mod limit;
mod suspects;

use super::symptom::OutputStyle;
use super::trials::Trials;
use crate::mistakes::{MistakeId, Mistakes, Situation};
use crate::report::Note;
use evidence::Evidence;

/// The most suspects that a report lists. With more, the answers point nowhere, and it names none.
pub(super) const MOST_SUSPECTS: usize = 4;
/// The most suspects that games are made for in one round. Each costs about a dozen runs, and the
/// games for these refute most of the others too.
const TESTED_AT_ONCE: usize = 8;

/// The suspects that give every answer of the program's, also on the games made to refute them. The
/// likeliest comes first. If the time runs out, only `plays-turn-1001` is still named, since a
/// wrong name is worse than no name.
pub(super) async fn confirmed_suspects(trials: &mut Trials, style: &OutputStyle) -> Vec<Mistakes> {
    loop {
        let suspects = suspects::simplest(&Evidence::of(trials, style));
        if trials.is_out_of_time() {
            // An answer of 1001 to a game that ends on turn 1001 needs no confirming.
            let is_plain =
                matches!(&suspects[..], [only] if only.ids() == [MistakeId::PlaysTurn1001]);
            return if is_plain { suspects } else { Vec::new() };
        }
        let tested = &suspects[..suspects.len().min(TESTED_AT_ONCE)];
        let games_for = |suspect| confirming::games(suspect, tested, trials.rules);
        let games: Vec<_> = tested.iter().flat_map(games_for).collect();
        if !games.iter().any(|game| trials.is_new(game)) {
            return suspects;
        }
        trials.ask(games).await;
    }
}

/// A known mistake that gives every answer if it is made only where a bug has been placed.
///
/// Placing's games are the evidence, and no more are run. Wider situations are tried first.
/// `ignores-red` can show only when the piece has riders, so the
/// bug is placed there, but "with riders" says nothing of where to look in the code.
pub(super) fn mistake_in(
    situation: Situation,
    trials: &Trials,
    style: &OutputStyle,
) -> Option<Mistakes> {
    suspects::confined(&situation.widenings(), &Evidence::of(trials, style))
}

/// What the answers show of the program's turn limit, if this suspect has a wrong one.
pub(super) fn last_turn(suspect: &Mistakes, trials: &Trials, style: &OutputStyle) -> Option<Note> {
    suspect.0.iter().find(|form| form.turns.is_some())?;
    let other = suspect.0.iter().copied().find(|form| form.turns.is_none());
    let (lowest, highest) = limit::fitting(other, &Evidence::of(trials, style))?.into_inner();
    Some(Note::LastTurn { lowest, highest })
}
