//! One move, made as a [`Rulebook`] decides. A new decision of the rulebook is played here.

use newgame_core::{Action, Cell, Colour, ENDING_HEIGHT, Move, Order, Piece, Position, Start};

use super::{Ending, Play, Stack};
use crate::rulebook::*;

impl Play {
    /// Makes the move that is due by this rulebook, whatever the usual one is.
    pub fn step_by(&mut self, book: Rulebook) -> Move {
        self.book = book;
        let (piece, at) = self.mover();
        match book.movers {
            Movers::BottomOnly if at.level > 0 => {
                return self.conclude(piece, at.cell, false, Action::Waited);
            }
            Movers::Nobody => return self.conclude(piece, at.cell, false, Action::Blocked),
            _ => {}
        }
        let ahead = at.cell.neighbour(at.direction);
        let bounced = self.colour(ahead) == Colour::Blue;
        let action = if !bounced {
            self.carry(at, ahead, false)
        } else if self.bounce(piece, at) {
            self.carry(at, at.cell.neighbour(at.direction.reversed()), true)
        } else {
            if self.book.stuck_on_red == StuckOnRed::Reversed && self.colour(at.cell) == Colour::Red
            {
                self.stacks[at.cell.index()][at.level.into()..].reverse();
            }
            Action::Blocked
        };
        if book.heading == Heading::Reversed && action != Action::Blocked {
            let direction = &mut self.pieces[piece.index()].direction;
            *direction = direction.reversed();
        }
        self.conclude(piece, at.cell, bounced, action)
    }

    /// Turns the piece round. Returns whether it then steps.
    fn bounce(&mut self, piece: Piece, at: Position) -> bool {
        let (turned, book) = (at.direction.reversed(), self.book);
        let behind = at.cell.neighbour(turned);
        let is_open = match book.second_look {
            SecondLook::BlueOrEdge => self.colour(behind) != Colour::Blue,
            SecondLook::EdgeOnly => self.board.contains(behind),
        };
        let is_kept = match book.turning {
            Turning::Always => true,
            Turning::Never => false,
            Turning::IfStuck => !is_open,
            Turning::IfMoving => is_open,
        };
        if is_kept {
            self.pieces[piece.index()].direction = turned;
        }
        for rider in &self.stacks[at.cell.index()][usize::from(at.level) + 1..] {
            let direction = &mut self.pieces[rider.index()].direction;
            *direction = match book.riders {
                Riders::Reverse => direction.reversed(),
                Riders::ReverseIfMoving if is_open => direction.reversed(),
                Riders::Copy => turned,
                Riders::Keep | Riders::ReverseIfMoving => *direction,
            };
        }
        is_open && book.bounce == Bounce::Steps
    }

    fn carry(&mut self, at: Position, to: Cell, bounced: bool) -> Action {
        let (book, level) = (self.book, usize::from(at.level));
        let source = &mut self.stacks[at.cell.index()];
        let lifted = match book.block {
            Block::Riders => level..source.len(),
            Block::Nothing => level..level + 1,
            Block::WholeStack => 0..source.len(),
        };
        let mut block = Stack::new();
        block.extend(source.drain(lifted));
        let onto_red = self.colour(to) == Colour::Red;
        let is_reversed = match book.reversal {
            Reversal::OntoRed => onto_red,
            Reversal::Never => false,
            Reversal::Always => true,
            Reversal::UnlessBounced => onto_red && !bounced,
            Reversal::OffRed => self.colour(at.cell) == Colour::Red,
        };
        if is_reversed {
            block.reverse();
        }
        for carried in &block {
            self.pieces[carried.index()].cell = to;
        }

        let target = &mut self.stacks[to.index()];
        let residents = if is_reversed { book.residents } else { Residents::Kept };
        if residents != Residents::Kept {
            target.reverse();
        }
        target.extend(block.iter().copied());
        if (book.landing == Landing::Underneath) != (residents == Residents::ReversedWithBlock) {
            target.rotate_right(block.len());
        }
        let order = if is_reversed { Order::Reversed } else { Order::Kept };
        Action::Stepped { to, order, height: self.height(to) }
    }

    /// Ends a move, whatever it did, and tests the heights.
    #[inline(always)]
    fn conclude(&mut self, piece: Piece, from: Cell, bounced: bool, action: Action) -> Move {
        let (count, Start { cell, direction }) =
            (self.pieces.len() as u64, self.pieces[piece.index()]);
        let turn = self.moves / count + 1;
        self.moves += 1;
        let is_tested = match self.book.test_when {
            When::EveryMove => true,
            When::UnlessBounced => !bounced,
            When::TurnEnd => self.moves.is_multiple_of(count),
            When::Never => false,
        };
        let is_high = |cell| match self.book.height {
            Height::FourOrMore => self.height(cell) >= ENDING_HEIGHT,
            Height::ExactlyFour => self.height(cell) == ENDING_HEIGHT,
            Height::FiveOrMore => self.height(cell) > ENDING_HEIGHT,
        };
        let is_over = is_tested
            && match self.book.test_where {
                Where::Landing => cell != from && is_high(cell),
                Where::MoversCell => is_high(cell),
                Where::WholeBoard => self.pieces.iter().any(|other| is_high(other.cell)),
            };
        self.ending = is_over.then_some(Ending { turn, moves: self.moves });
        Move { turn, piece, from, direction, bounced, action }
    }
}
