//! Finds a twin of a failing game: one that differs in a single cell or piece, and is answered
//! rightly.
//!
//! The two are played alike up to some move, so that is the first to look at. The later it is the
//! less is left to search, so the twins that part last are tried first.

use std::cmp::Reverse;

use newgame_core::{Colour, Direction, Game, Move, Piece, Rules, Setup, Start, TURN_LIMIT};

use super::symptom::SymptomTest;
use super::trial::Trial;
use super::trials::Trials;
use crate::report::{Change, Twin};

/// How many twins are run, in lots. More would find one more often for a program that fails most
/// games.
const LOTS: usize = 6;
const LOT: usize = 6;

pub(super) async fn find(
    trials: &mut Trials,
    test: SymptomTest<'_>,
    failure: &Trial,
) -> Option<Twin> {
    let (game, rules) = (&failure.setup, trials.rules);
    let twin = |(change, setup): (Change, Setup)| {
        // Most wrong programs print -1 for an endless game too, which would show nothing.
        let expected = Some(newgame_core::solve(&setup, rules, TURN_LIMIT))
            .filter(|it| it.turn().is_some())?;
        let Move { turn, piece, .. } = parting(game, &setup, rules)?;
        Some(Twin { setup, expected, change, turn, piece })
    };
    let mut twins: Vec<_> = changes(game).filter_map(twin).collect();
    twins.sort_by_key(|twin| (Reverse((twin.turn, twin.piece)), twin.expected.number()));
    for lot in twins.chunks(LOT).take(LOTS) {
        trials.ask(lot.iter().map(|twin| twin.setup.clone()).collect()).await;
        let passes =
            |twin: &&Twin| trials.get(&twin.setup).and_then(|it| test.fails(it)) == Some(false);
        if let Some(twin) = lot.iter().find(passes) {
            return Some(twin.clone());
        }
    }
    None
}

/// The game with each cell in each colour, and with each piece in each direction.
fn changes(game: &Setup) -> impl Iterator<Item = (Change, Setup)> {
    let (board, starts) = (game.board(), game.starts());
    let painted = move |cell| {
        Colour::ALL
            .map(|it| (Change::Colour(cell, it), Setup::new(board.with_colour(cell, it), starts)))
    };
    let turned = move |piece: Piece| {
        Direction::ALL.map(|direction| {
            let mut starts = starts.to_vec();
            starts[piece.index()] = Start { direction, ..starts[piece.index()] };
            (Change::Direction(piece, direction), Setup::new(board.clone(), &starts))
        })
    };
    let all = board.cells().flat_map(painted).chain(Piece::first(starts.len()).flat_map(turned));
    all.filter_map(|(change, setup)| Some((change, setup.ok()?)))
}

/// The first move that the two games make differently by the rules.
fn parting(one: &Setup, other: &Setup, rules: Rules) -> Option<Move> {
    let [mut one, mut other]: [Game; 2] = [one, other].map(|setup| Game::new(setup, rules));
    one.moves(TURN_LIMIT)
        .zip(other.moves(TURN_LIMIT))
        .find(|(one, other)| one != other)
        .map(|it| it.0)
}
