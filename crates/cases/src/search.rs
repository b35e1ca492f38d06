//! Finding a game that ends on a given turn.
//!
//! The search climbs: it changes one thing about a game, and keeps the change unless the ending
//! moved further from the wanted turn. It also cuts: a game that ends `n` turns too late is a hit
//! once its first `n` turns are played, provided that no piece then rides on another.

use std::ops::ControlFlow;

use newgame_core::{Direction, Game, Rules, Setup, Start};

use crate::shape::{any_cell, free_start};
use crate::{Dice, Shape};

/// A climb starts afresh after this many tries that came no closer.
const IDLE_TRIES: u32 = 600;

/// What the search needs to know of a game's rules. [`Rules`] has it, on the fast engine.
pub trait Referee {
    /// The turn on which the game ends, if it does within `limit`.
    fn ending(&self, setup: &Setup, limit: u64) -> Option<u64>;

    /// Where the pieces are after this many whole turns, as the starts of a new game.
    fn starts_after(&self, setup: &Setup, turns: u64) -> Vec<Start>;
}

impl Referee for Rules {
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
#[non_exhaustive]
pub struct Progress {
    /// The games played.
    pub tries: u64,
    /// The ending that came closest to the wanted turn.
    pub closest: Option<u64>,
}

/// Searches for a legal game of this shape that ends on exactly `turn`.
///
/// The result depends on the dice alone. `watch` hears of every try, and stops a search that has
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
pub fn ends_on(
    turn: u64,
    shape: &Shape,
    referee: &impl Referee,
    dice: &mut Dice,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Setup, Progress> {
    // A later ending is further off than no ending at all.
    let horizon = turn.saturating_mul(2);
    let distance = |ending: Option<u64>| ending.map_or(u64::MAX, |ending| ending.abs_diff(turn));
    let mut progress = Progress::default();
    let mut best: Option<(Setup, u64)> = None;
    let mut idle = 0;
    while watch(progress).is_continue() {
        let game = match &best {
            Some((game, _)) if idle < IDLE_TRIES => mutate(game, shape, dice),
            _ => {
                best = None;
                shape.game(dice)
            }
        };
        let ending = referee.ending(&game, horizon);
        progress.tries += 1;
        if distance(ending) < distance(progress.closest) {
            progress.closest = ending;
        }
        if let Some(early_turns) = ending.and_then(|ending| ending.checked_sub(turn))
            && let Some(hit) = cut(&game, early_turns, referee)
            && referee.ending(&hit, turn) == Some(turn)
        {
            return Ok(hit);
        }
        let record = best.as_ref().map_or(u64::MAX, |(_, record)| *record);
        idle = if distance(ending) < record { 0 } else { idle.saturating_add(1) };
        if ending.is_some() && distance(ending) <= record {
            best = Some((game, distance(ending)));
        }
    }
    Err(progress)
}

/// The game without its first `turns` turns, if that is a legal one.
fn cut(game: &Setup, turns: u64, referee: &impl Referee) -> Option<Setup> {
    if turns == 0 {
        return Some(game.clone());
    }
    let starts = referee.starts_after(game, turns);
    Setup::new(game.board().clone(), &starts).ok().filter(Setup::is_legal)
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
