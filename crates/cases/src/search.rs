//! Finding a game that ends on a given turn.
//!
//! The search climbs: it changes one thing about a game, and keeps the change unless the ending
//! moved further from the wanted turn. It also shifts time, which turns a near miss into a hit: a
//! game that ends `n` turns late has its first `n` turns played, and one that ends `n` turns early
//! has its pieces walked back. Either works if no piece rides on another just then.

use std::ops::ControlFlow;

use newgame_core::{Answer, Batch, Direction, Game, Rules, Setup, Start};

use crate::shape::{any_cell, free_start};
use crate::{Dice, Shape};

/// A climb starts afresh after this many tries that came no closer.
const IDLE_TRIES: u32 = 600;

/// Or after this many, once it is more than half way.
const PROMISING_IDLE_TRIES: u32 = 3000;
/// Pieces that are walked back further than this nearly always meet on the way.
const LONGEST_REWIND: u64 = 60;

/// What the search needs to know of a game's rules. [`Rules`] has it, on the fast engine.
pub trait Referee {
    /// How many games it likes to be given at once.
    const LOT: usize = 1;

    /// The turn on which the game ends, if it does within `limit`.
    fn ending(&self, setup: &Setup, limit: u64) -> Option<u64>;

    /// The same for several games.
    fn endings(&self, games: &[Setup], limit: u64) -> Vec<Option<u64>> {
        games.iter().map(|setup| self.ending(setup, limit)).collect()
    }

    /// Where the pieces are after this many whole turns, as the starts of a new game.
    fn starts_after(&self, setup: &Setup, turns: u64) -> Vec<Start>;
}

impl Referee for Rules {
    const LOT: usize = 256;

    fn endings(&self, games: &[Setup], limit: u64) -> Vec<Option<u64>> {
        let mut answers = vec![Answer::NO_END; games.len()];
        Batch::new(*self, limit).solve(games, &mut answers);
        answers.into_iter().map(Answer::turn).collect()
    }

    fn ending(&self, setup: &Setup, limit: u64) -> Option<u64> {
        newgame_core::solve(setup, *self, limit).turn()
    }

    fn starts_after(&self, setup: &Setup, turns: u64) -> Vec<Start> {
        let mut game: Game = Game::new(setup, *self);
        game.play(turns, &mut ());
        game.state().positions().iter().map(|&position| position.into()).collect()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The games played.
    pub tries: u64,
    /// The ending that came closest to the wanted turn.
    pub closest: Option<u64>,
}

/// Searches for a legal game of this shape that ends on exactly `turn`.
///
/// The result depends on the dice alone. `watch` hears of every lot of tries, and stops a search that has
/// gone on long enough.
///
/// ```
/// use std::ops::ControlFlow;
/// use newgame_cases::{Dice, Shape, search};
/// use newgame_core::Rules;
///
/// let go_on = |_| ControlFlow::Continue(());
/// let game = search::ends_on(500, &Shape::ANY, &Rules::NewGame2, &mut Dice::new(1), go_on);
/// assert_eq!(newgame_core::solve(&game.unwrap(), Rules::NewGame2, 1000).turn(), Some(500));
/// ```
///
/// # Errors
///
/// With the progress so far, if `watch` breaks.
pub fn ends_on<R: Referee>(
    turn: u64,
    shape: &Shape,
    referee: &R,
    dice: &mut Dice,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Setup, Progress> {
    // A later ending is further off than no ending at all.
    let horizon = turn.saturating_add(turn / 4).saturating_add(LONGEST_REWIND);
    let distance = |ending: Option<u64>| ending.map_or(u64::MAX, |ending| ending.abs_diff(turn));
    let mut progress = Progress::default();
    let (mut best, mut record, mut idle) = (None, u64::MAX, 0);
    while watch(progress).is_continue() {
        if idle >= if record < turn / 2 { PROMISING_IDLE_TRIES } else { IDLE_TRIES } {
            (best, record, idle) = (None, u64::MAX, 0);
        }
        let next = |_| match &best {
            Some(game) => mutate(game, shape, dice),
            None => shape.game(dice),
        };
        let games: Vec<_> = (0..R::LOT).map(next).collect();
        let endings = referee.endings(&games, horizon);
        for (game, ending) in games.into_iter().zip(endings) {
            progress.tries += 1;
            idle = if distance(ending) < record { 0 } else { idle + 1 };
            if distance(ending) < distance(progress.closest) {
                progress.closest = ending;
            }
            // A change that leaves the ending where it was seldom makes a shift work, and is common.
            if distance(ending) != record
                && let Some(hit) = ending.and_then(|ending| shifted(&game, ending, turn, referee))
                && referee.ending(&hit, turn) == Some(turn)
            {
                return Ok(hit);
            }
            if ending.is_some() && distance(ending) <= record {
                (best, record) = (Some(game), distance(ending));
            }
        }
    }
    Err(progress)
}

/// The game moved in time so that its `ending` may fall on `turn`, if that is a legal game.
fn shifted(game: &Setup, ending: u64, turn: u64, referee: &impl Referee) -> Option<Setup> {
    let with =
        |starts: &[Start]| Setup::new(game.board().clone(), starts).ok().filter(Setup::is_legal);
    let turned = |starts: &[Start]| -> Vec<_> {
        starts
            .iter()
            .map(|start| Start { direction: start.direction.reversed(), ..*start })
            .collect()
    };
    match ending.checked_sub(turn) {
        Some(surplus) => with(&referee.starts_after(game, surplus)),
        None if turn - ending > LONGEST_REWIND => None,
        // Lone pieces that are turned round retrace their steps.
        None => with(&turned(&referee.starts_after(&with(&turned(game.starts()))?, turn - ending))),
    }
}

/// A game that differs in one thing. Recolouring a cell changes play the most, so it is rare.
fn mutate(game: &Setup, shape: &Shape, dice: &mut Dice) -> Setup {
    let (mut board, mut starts) = (game.board().clone(), game.starts().to_vec());
    let (size, piece) = (board.size(), dice.below(starts.len()));
    match dice.below(10) {
        0..2 => board = board.with_colour(any_cell(size, dice), shape.colour(dice)),
        2 => starts[piece].direction = dice.pick(&Direction::ALL),
        3 => starts.swap(piece, dice.below(game.starts().len())),
        _ => starts[piece] = free_start(size, &starts, dice),
    }
    Setup::new(board, &starts).expect("each piece keeps a cell of its own")
}
