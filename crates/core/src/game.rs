//! The rules, written once over any representation of the stacks.

use core::iter::{self, FusedIterator};

use crate::stacks::DefaultStacks;
use crate::{
    Action, Cell, Colour, Direction, Move, Order, Piece, Position, Rules, Setup, Stacks, State,
};

/// A game in play.
///
/// ```
/// # use newgame_core::*;
/// # let board = Board::from_fn(4, |_| Colour::White)?;
/// # let start = Start { cell: Cell::new(1, 3).unwrap(), direction: Direction::Right };
/// # let setup = Setup::new(board, &[start])?;
/// // One piece at (1,3) of a white 4×4 board, facing right.
/// let mut game: Game = Game::new(&setup, Rules::NewGame2);
/// assert_eq!(game.step().unwrap().to(), Cell::new(1, 4).unwrap());
///
/// let mut bounces = 0;
/// game.play(7, &mut |_: &Game, made: &Move| bounces += u32::from(made.bounced));
/// assert_eq!(bounces, 2);
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<S: Stacks = DefaultStacks> {
    colours: [Colour; Cell::COUNT],
    stacks: S,
    /// Each piece's direction, as the offset of its next cell.
    offsets: [i8; Piece::SLOTS],
    rules: Rules,
    pieces: usize,
    whole_turns: u64,
    /// How many pieces have moved in the turn under way.
    moved: usize,
    ended_on: Option<u64>,
}

impl<S: Stacks> Game<S> {
    /// The game before its first move.
    pub fn new(setup: &Setup, rules: Rules) -> Self {
        let mut offsets = [0; Piece::SLOTS];
        for (offset, start) in offsets.iter_mut().zip(setup.starts()) {
            *offset = start.direction.offset();
        }
        Self {
            colours: setup.board().unpacked(),
            stacks: S::new(setup),
            offsets,
            rules,
            pieces: setup.starts().len(),
            whole_turns: 0,
            moved: 0,
            ended_on: None,
        }
    }

    /// The turn in which the game ended, once it has.
    #[inline]
    pub fn ended_on(&self) -> Option<u64> {
        self.ended_on
    }

    /// How many turns have been played through without ending the game.
    #[inline]
    pub(crate) fn whole_turns(&self) -> u64 {
        self.whole_turns
    }

    /// Where every piece is now.
    pub fn state(&self) -> State {
        Piece::first(self.pieces).map(|piece| self.position(piece)).collect()
    }

    /// Makes one move, unless the game is over.
    pub fn step(&mut self) -> Option<Move> {
        let piece = Piece::from_index(self.moved).filter(|_| self.ended_on.is_none())?;
        let made = self.make_move(piece);
        self.moved += 1;
        if made.ends_game() {
            self.ended_on = Some(made.turn);
        } else if self.moved == self.pieces {
            self.finish_turn();
        }
        Some(made)
    }

    /// The moves still to come, up to the ending or the end of turn `limit`. Each is made as it is
    /// taken, so the game can go on from where the iterator was left.
    ///
    /// ```
    /// # use newgame_core::*;
    /// # let board = Board::from_fn(4, |_| Colour::White)?;
    /// # let start = Start { cell: Cell::new(1, 3).unwrap(), direction: Direction::Right };
    /// # let setup = Setup::new(board, &[start])?;
    /// let mut game: Game = Game::new(&setup, Rules::NewGame2);
    /// let columns: Vec<_> = game.moves(4).map(|made| made.to().column()).collect();
    /// assert_eq!(columns, [4, 3, 2, 1]);
    /// # Ok::<(), SetupError>(())
    /// ```
    pub fn moves(&mut self, limit: u64) -> impl FusedIterator<Item = Move> {
        iter::from_fn(move || if self.whole_turns < limit { self.step() } else { None }).fuse()
    }

    /// Plays the rest of the current turn. Returns the turn of the ending, once there is one.
    #[inline]
    pub fn play_turn(&mut self, observer: &mut impl Observer<S>) -> Option<u64> {
        self.play(self.whole_turns + 1, observer)
    }

    /// Plays until the game ends or turn `limit` is over, with no test for loops.
    /// Returns the turn of the ending, once there is one.
    #[inline]
    pub fn play(&mut self, limit: u64, observer: &mut impl Observer<S>) -> Option<u64> {
        while self.ended_on.is_none() && self.whole_turns < limit {
            let has_ended = Piece::any_of(
                self.moved..self.pieces,
                #[inline(always)]
                |piece| {
                    let made = self.make_move(piece);
                    observer.after_move(self, &made);
                    made.ends_game()
                },
            );
            if has_ended {
                self.ended_on = Some(self.whole_turns + 1);
            } else {
                self.finish_turn();
            }
        }
        self.ended_on
    }

    #[inline]
    fn finish_turn(&mut self) {
        self.moved = 0;
        self.whole_turns += 1;
    }

    #[inline(always)]
    fn make_move(&mut self, piece: Piece) -> Move {
        let from = self.stacks.cell_of(piece);
        let mut offset = self.offsets[piece.index()];
        let mut bounced = false;
        let waits = match self.rules {
            Rules::NewGame2 => false,
            Rules::NewGame => self.stacks.level_of(piece) > 0,
        };
        let action = if waits {
            Action::Waited
        } else {
            let ahead = self.colours[from.offset(offset).index()];
            bounced = ahead == Colour::Blue;
            offset *= turning(ahead);
            self.offsets[piece.index()] = offset;
            let to = from.offset(offset);
            match self.colours[to.index()] {
                Colour::Blue => Action::Blocked,
                colour => {
                    let order = if colour == Colour::Red { Order::Reversed } else { Order::Kept };
                    Action::Stepped { to, order, height: self.stacks.carry(piece, to, order) }
                }
            }
        };
        let direction = Direction::from_offset(offset);
        Move { turn: self.whole_turns + 1, piece, from, direction, bounced, action }
    }

    #[inline]
    pub(crate) fn position(&self, piece: Piece) -> Position {
        Position {
            cell: self.stacks.cell_of(piece),
            level: self.stacks.level_of(piece),
            direction: Direction::from_offset(self.offsets[piece.index()]),
        }
    }

    /// Every direction in one word: a cheap first test of whether two states can be equal.
    #[inline]
    pub(crate) fn directions(&self) -> u128 {
        u128::from_ne_bytes(self.offsets.map(i8::cast_unsigned))
    }
}

/// -1 for blue, which turns a piece round, and otherwise 1.
///
/// It is arithmetic because, for some representations, the compiler makes any choice between two
/// values into a branch, and no processor can predict this one.
#[inline]
fn turning(ahead: Colour) -> i8 {
    1 - (ahead as i8 & Colour::Blue as i8)
}

/// Hears of every move. Closures are observers; `()` is the absent one, which costs nothing.
pub trait Observer<S: Stacks> {
    /// Called with the game as the move left it.
    #[inline]
    fn after_move(&mut self, _game: &Game<S>, _made: &Move) {}
}

impl<S: Stacks> Observer<S> for () {}

impl<S: Stacks, F: FnMut(&Game<S>, &Move)> Observer<S> for F {
    #[inline]
    fn after_move(&mut self, game: &Game<S>, made: &Move) {
        self(game, made);
    }
}
