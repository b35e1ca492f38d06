//! Makes a failing game simpler, by steps that each leave a legal contest input.

use newgame_cases::search::Referee;
use newgame_core::{Cell, Colour, Rules, Setup, TURN_LIMIT};
use newgame_mistakes::shifting::skip_turns;
use newgame_mistakes::variants::without_lines;

use super::trial::Trial;
use super::trials::Trials;
use crate::Stage;

/// Shrinking one game stops after this many runs. More would give a smaller counterexample on a
/// large board, and a later report.
const MOST_RUNS: usize = 200;
/// The simpler games that are asked for together. More keep more cores busy, but those after the
/// first that fails are run for nothing.
const TRIED_AT_ONCE: usize = 4;

/// Replaces `failure` by the first simpler game that `fails_alike`, until there is none.
pub(super) async fn shrink(
    trials: &mut Trials,
    mut failure: Trial,
    fails_alike: impl Fn(&Trial) -> bool,
) -> Trial {
    trials.begin(Stage::Shrinking, MOST_RUNS);
    let start = trials.all().len();
    loop {
        let may_fail =
            |game: &Setup| trials.is_new(game) || trials.get(game).is_some_and(&fails_alike);
        let simpler = candidates(&failure.setup, trials.rules).filter(may_fail);
        let mut games: Vec<_> = simpler.take(TRIED_AT_ONCE).collect();
        let Some(boldest) = games.first() else { return failure };
        if let Some(known_to_fail) = trials.get(boldest) {
            failure = known_to_fail.clone();
            continue;
        }
        // Too many stalls end the shrinking only of a game that brings more of them.
        let runs = &trials.all()[start..];
        let brings_stalls = failure.has_stalled() || runs.iter().any(Trial::has_stalled);
        if runs.len() >= MOST_RUNS || trials.is_out_of_time() || brings_stalls && trials.must_stop()
        {
            return failure;
        }
        games.retain(|game| trials.is_new(game));
        for trial in trials.run(games, "", |it| fails_alike(it) || it.has_stalled()).await {
            trials.keep(trial);
        }
    }
}

/// Games one step simpler than this one, the boldest steps first: fewer pieces, a smaller board,
/// an earlier ending, whiter cells.
fn candidates(game: &Setup, rules: Rules) -> impl Iterator<Item = Setup> {
    let (board, size) = (game.board(), game.board().size());
    let length = move |game: &Setup| rules.ending(game, TURN_LIMIT).unwrap_or(u64::MAX);
    let turns = length(game);

    let fewer = (0..game.starts().len()).rev().filter_map(|index| {
        let mut starts = game.starts().to_vec();
        starts.remove(index);
        Setup::new(board.clone(), &starts).ok()
    });
    let corners = [(size, size), (1, 1), (size, 1), (1, size)];
    let lines = corners.into_iter().chain((2..size).map(|line| (line, line)));
    let smaller = lines.filter_map(|(row, column)| without_lines(game, row, column));
    let halves = (1..u64::BITS).map(move |halvings| turns >> halvings).take_while(|&half| half > 0);
    let skips = std::iter::once(turns - 1)
        .chain(halves)
        .filter(move |&skip| skip > 0 && turns <= TURN_LIMIT);
    let earlier = skips.filter_map(move |skip| skip_turns(game, skip, &rules));
    let coloured: Vec<_> =
        board.cells().filter(|&cell| board.colour(cell) != Colour::White).collect();
    // A whiter board is no simpler if its game is longer.
    let whiter = ever_smaller_groups(coloured)
        .filter_map(|cells| whitened(game, &cells))
        .filter(move |game| length(game) <= turns);

    fewer.chain(smaller).chain(earlier).chain(whiter).filter(Setup::is_legal)
}

/// All the cells, then halves of them, and so on down to each by itself.
fn ever_smaller_groups(cells: Vec<Cell>) -> impl Iterator<Item = Vec<Cell>> {
    let sizes = std::iter::successors(Some(cells.len()), |size| Some(size / 2))
        .take_while(|&size| size > 0);
    sizes.flat_map(move |size| cells.chunks(size).map(<[Cell]>::to_vec).collect::<Vec<_>>())
}

fn whitened(game: &Setup, cells: &[Cell]) -> Option<Setup> {
    let board = cells
        .iter()
        .fold(game.board().clone(), |board, &cell| board.with_colour(cell, Colour::White));
    Setup::new(board, game.starts()).ok()
}

#[cfg(test)]
mod tests {
    use newgame_cases::Shape;

    use super::*;

    #[test]
    fn a_failure_that_any_game_shows_shrinks_to_the_simplest_legal_game() {
        for mut game in Shape::ANY.games(1).take(50) {
            loop {
                let Some(simpler) = candidates(&game, Rules::NewGame2).next() else { break };
                assert!(simpler.is_legal());
                game = simpler;
            }
            assert_eq!((game.board().size(), game.starts().len()), (4, 4));
        }
    }
}
