//! Makes a failing game simpler, by steps that each leave a legal contest input.

use std::time::Duration;

use newgame_cases::search::Referee;
use newgame_core::{Board, Cell, Colour, Rules, Setup, Start, TURN_LIMIT};

use super::trials::{Trial, Trials};
use crate::Stage;
use crate::mistakes::shifting::skip_turns;

/// Shrinking stops after this much of the program's own time, or this many runs. Larger budgets would
/// give a slow program a smaller counterexample, and a later report.
const MOST_TIME: Duration = Duration::from_secs(6);
const MOST_RUNS: usize = 300;
/// The simpler games that are asked for together. More keep more cores busy, but those after the
/// first that fails are run for nothing.
const TRIED_AT_ONCE: usize = 4;

/// Shrinks any number of games within one budget. Its fields are what it has used.
#[derive(Default)]
pub(super) struct Shrinker {
    runs: usize,
    time: Duration,
}

impl Shrinker {
    /// Replaces `failure` by the first simpler game that `fails_alike`, until there is none.
    pub(super) async fn shrink(
        &mut self,
        trials: &mut Trials,
        mut failure: Trial,
        fails_alike: impl Fn(&Trial) -> bool,
    ) -> Trial {
        trials.begin(Stage::Shrinking, MOST_RUNS.saturating_sub(self.runs));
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
            if self.runs >= MOST_RUNS || self.time.saturating_add(failure.run.time) > MOST_TIME {
                return failure;
            }
            games.retain(|game| trials.is_new(game));
            for trial in trials.run(games, "", |it| fails_alike(it) || it.has_stalled()).await {
                self.runs += 1;
                self.time = self.time.saturating_add(trial.run.time);
                trials.keep(trial);
            }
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

/// The game without one row and one column. Pieces that stood there move to the next row or column.
fn without_lines(game: &Setup, row: u8, column: u8) -> Option<Setup> {
    let (board, size) = (game.board(), game.board().size() - 1);
    let old = |line: u8, removed: u8| line + u8::from(line >= removed);
    let new = |line: u8, removed: u8| (line - u8::from(line > removed)).min(size);
    let colour = |cell: Cell| {
        Cell::new(old(cell.row(), row), old(cell.column(), column)).map(|cell| board.colour(cell))
    };
    let start = |&Start { cell, direction }: &Start| {
        Some(Start {
            cell: Cell::new(new(cell.row(), row), new(cell.column(), column))?,
            direction,
        })
    };
    let starts = game.starts().iter().map(start).collect::<Option<Vec<_>>>()?;
    Setup::new(Board::from_fn(size, |cell| colour(cell).unwrap_or_default()).ok()?, &starts).ok()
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
