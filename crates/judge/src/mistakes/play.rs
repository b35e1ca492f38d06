//! A plain, slow interpreter that plays by any [`Rulebook`]. It keeps wrong rules out of the engine.

use std::collections::HashMap;

use newgame_core::trace::{MAX_STEPS, Player};
use newgame_core::{
    Action, Answer, Board, Cell, Colour, Direction, ENDING_HEIGHT, Fate, MAX_PIECES,
};
use newgame_core::{Move, Order, Piece, Position, Setup, Start, State};
use tinyvec::ArrayVec;

use super::rulebook::*;
use super::situation::{EDGE, Heights, Situation};

type Stack = ArrayVec<[Piece; MAX_PIECES]>;

/// When a game ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending {
    pub(crate) turn: u64,
    pub(crate) moves: u64,
}

pub(crate) struct Play {
    /// What the move under way is played by: the usual rulebook, with the exceptions that apply.
    book: Rulebook,
    usual: Rulebook,
    exceptions: Vec<(Situation, Edit)>,
    board: Board,
    stacks: [Stack; Cell::COUNT],
    pieces: Vec<Start>,
    moves: u64,
    ending: Option<Ending>,
}

impl Rulebook {
    /// A start as this rulebook reads it. Pair it twice gives it back.
    pub(crate) fn read(self, Start { cell, direction }: Start) -> Start {
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let axis = if is_vertical { self.up_down } else { self.left_right };
        let transposed =
            Cell::new(cell.column(), cell.row()).filter(|_| self.row_column == Pair::Swapped);
        Start {
            cell: transposed.unwrap_or(cell),
            direction: if axis == Pair::Swapped { direction.reversed() } else { direction },
        }
    }
}

impl Play {
    pub(crate) fn new(setup: &Setup, book: Rulebook) -> Self {
        let pieces: Vec<_> = setup.starts().iter().map(|&start| book.read(start)).collect();
        let mut stacks = [Stack::default(); Cell::COUNT];
        for (piece, start) in Piece::first(MAX_PIECES).zip(&pieces) {
            stacks[start.cell.index()].push(piece);
        }
        let (board, exceptions) = (setup.board().clone(), Vec::new());
        Self { book, usual: book, exceptions, board, stacks, pieces, moves: 0, ending: None }
    }

    /// Makes the moves of this situation by an edited rulebook.
    pub(crate) fn except(&mut self, situation: Situation, edit: Edit) {
        self.exceptions.push((situation, edit));
    }

    /// What is answered where the rules play up to `limit`.
    pub(crate) fn answer(self, limit: u64) -> Answer {
        let (book, limit) = (self.usual, self.usual.limit(limit));
        let count = self.ending(limit).and_then(|ending| match book.counting {
            Counting::Turns => Some(ending.turn),
            Counting::Moves => Some(ending.moves),
            Counting::MovesUpToLimit => Some(ending.moves).filter(|&moves| moves <= limit),
        });
        count.map_or(Answer::NO_END, |count| {
            Answer::on_turn(count.saturating_add_signed(book.miscount))
        })
    }

    /// The situation of the move that is due.
    pub(crate) fn situation(&self) -> Situation {
        let (_, at) = self.mover();
        let ground =
            |cell| if self.board.contains(cell) { 1 << self.colour(cell).index() } else { EDGE };
        let (ahead, then) = (at.cell.neighbour(at.direction), self.faced_after_turning(at));
        Situation::of_move(ground(ahead), ground(then), at.direction, self.heights())
    }

    /// The pieces that take part in that move. One that waits lands nowhere.
    pub(crate) fn heights(&self) -> Heights {
        let (_, at) = self.mover();
        let then = self.faced_after_turning(at);
        let waits = self.usual.movers == Movers::BottomOnly && at.level > 0;
        let onto = (!waits && self.colour(then) != Colour::Blue).then(|| self.height(then));
        Heights { below: at.level, block: self.height(at.cell) - at.level, onto }
    }

    fn faced_after_turning(&self, at: Position) -> Cell {
        let bounces = self.colour(at.cell.neighbour(at.direction)) == Colour::Blue;
        at.cell.neighbour(if bounces { at.direction.reversed() } else { at.direction })
    }

    /// The situation of each move, up to the ending, a repeated state or the end of turn `limit`.
    pub(crate) fn situations(self, limit: u64) -> Vec<Situation> {
        let mut situations = Vec::new();
        self.ending_with(limit, |play| {
            situations.push(play.situation());
            play.step();
        });
        situations
    }

    pub(crate) fn ending(self, limit: u64) -> Option<Ending> {
        self.ending_with(limit, |play| _ = play.step())
    }

    /// Plays to the ending, with `step` making each move. It stops early on a repeated state, so
    /// `step` must decide by the state alone.
    pub(crate) fn ending_with(
        mut self,
        limit: u64,
        mut step: impl FnMut(&mut Self),
    ) -> Option<Ending> {
        let mut landmark = (self.pieces.clone(), self.state());
        for turn in 1..=limit {
            for _ in 0..self.pieces.len() {
                step(&mut self);
                if self.ending.is_some() {
                    return self.ending;
                }
            }
            if self.pieces == landmark.0 && self.state() == landmark.1 {
                break;
            }
            if turn.is_power_of_two() {
                landmark = (self.pieces.clone(), self.state());
            }
        }
        None
    }

    /// The fate, as far as a trace of `turns` turns could show it.
    pub(crate) fn fate(mut self, turns: u64) -> Fate {
        let turns = turns.min(MAX_STEPS as u64);
        let mut seen = HashMap::from([(self.state(), 0)]);
        for turn in 1..=turns {
            (0..self.pieces.len()).for_each(|_| _ = self.step());
            if self.ending.is_some() {
                return Fate::Ends { turn };
            }
            if let Some(start) = seen.insert(self.state(), turn) {
                return Fate::Loops { start, period: turn - start };
            }
        }
        Fate::Undecided { turns }
    }

    /// The piece whose move it is, and where it stands.
    #[inline]
    pub(crate) fn mover(&self) -> (Piece, Position) {
        let index = (self.moves % self.pieces.len() as u64) as usize;
        let piece = Piece::from_index(index).expect("a setup has no more pieces than there are");
        (piece, self.position(piece))
    }

    pub(crate) fn height(&self, cell: Cell) -> u8 {
        self.stacks[cell.index()].len() as u8
    }

    pub(crate) fn colour(&self, cell: Cell) -> Colour {
        match (self.board.colour(cell), self.book.red_blue) {
            (Colour::Red, Pair::Swapped) => Colour::Blue,
            (Colour::Blue, Pair::Swapped) if self.board.contains(cell) => Colour::Red,
            (colour, _) => colour,
        }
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
        Move::new(turn, piece, from, direction, bounced, action)
    }

    fn position(&self, piece: Piece) -> Position {
        let Start { cell, direction } = self.pieces[piece.index()];
        let level = self.stacks[cell.index()].iter().take_while(|&&below| below != piece).count();
        Position { cell, level: level as u8, direction }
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
}

impl Play {
    /// Makes the move that is due by this rulebook, whatever the usual one is.
    pub(crate) fn step_by(&mut self, book: Rulebook) -> Move {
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
}

impl Player for Play {
    fn step(&mut self) -> Option<Move> {
        let mut book = self.usual;
        if !self.exceptions.is_empty() {
            let now = self.situation();
            self.exceptions
                .iter()
                .filter(|it| it.0.contains(now))
                .for_each(|(_, edit)| edit(&mut book));
        }
        self.ending.is_none().then(|| self.step_by(book))
    }

    fn state(&self) -> State {
        Piece::first(self.pieces.len()).map(|piece| self.position(piece)).collect()
    }
}

#[cfg(test)]
mod tests {
    use newgame_cases::{Workload, edge_games};
    use newgame_core::trace::{Trace, Turns};
    use newgame_core::{Rules, TURN_LIMIT, stacks::DefaultStacks};

    use super::*;

    #[test]
    fn with_no_mistake_it_agrees_with_the_engine() {
        for &rules in Rules::ALL {
            let book = Rulebook::right(rules);
            for setup in Workload::MIXED.shape.games(1).take(200).chain(edge_games(rules)) {
                let engine =
                    Trace::play::<DefaultStacks>(&setup, rules, TURN_LIMIT, Turns::ALL).unwrap();
                let ours = Trace::record(
                    &setup,
                    rules,
                    engine.outcome,
                    Turns::ALL,
                    Play::new(&setup, book),
                );
                assert!(ours.unwrap() == engine, "{setup:?}");
                assert_eq!(Play::new(&setup, book).answer(TURN_LIMIT), engine.outcome.answer);
            }
        }
    }
}
