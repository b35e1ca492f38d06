//! Plays a game by any [`Rulebook`], right or wrong.
//!
//! It is plain and slow, and apart from the engine so that the engine holds no wrong rule.

mod moving;

use std::collections::HashMap;

use newgame_core::trace::{MAX_STEPS, Player};
use newgame_core::{Answer, Board, Cell, Colour, Direction, Fate, MAX_PIECES, Move, Piece};
use newgame_core::{Position, Rules, Setup, Start, State, TURN_LIMIT};
use tinyvec::ArrayVec;

use super::rulebook::*;
use super::situation::{EDGE, Field, Heights, Situation, YES};

type Stack = ArrayVec<[Piece; MAX_PIECES]>;

/// When a game ended.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// The turn, counted from 1.
    pub turn: u64,
    /// The moves made, the last one included.
    pub moves: u64,
}

/// A game in play by a rulebook.
#[derive(Debug)]
pub struct Play {
    /// The rulebook for the move under way: `usual`, edited by the exceptions that hold this move.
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
    /// A piece's start as this rulebook reads it from the input. Each misreading is a swap, so this
    /// also turns a piece in play back into its line of input.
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
    /// The game before its first move, read as this rulebook reads it.
    pub fn new(setup: &Setup, book: Rulebook) -> Self {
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

    /// What the program answers, where `limit` is the last turn by the rules.
    pub fn answer(self, limit: u64) -> Answer {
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
    pub fn situation(&self) -> Situation {
        let (piece, at) = self.mover();
        let ground =
            |cell| if self.board.contains(cell) { 1 << self.colour(cell).index() } else { EDGE };
        let (ahead, then) = (at.cell.neighbour(at.direction), self.faced_after_turning(at));
        let landing = self.landing();
        let (cells, heights) =
            ([at.cell, landing.unwrap_or(at.cell)], self.heights_of(at, landing));
        Situation::of_move(ground(ahead), ground(then), at.direction, heights).set_at(
            (piece, self.pieces.len()),
            cells,
            self.colour(at.cell),
            self.board.size(),
        )
    }

    /// The pieces that take part in the move that is due.
    pub fn heights(&self) -> Heights {
        self.heights_of(self.mover().1, self.landing())
    }

    fn heights_of(&self, at: Position, landing: Option<Cell>) -> Heights {
        let onto = landing.map(|cell| self.height(cell));
        Heights { below: at.level, block: self.height(at.cell) - at.level, onto }
    }

    /// Where that move's block lands by the rules, unless it waits or is blocked.
    #[inline]
    pub fn landing(&self) -> Option<Cell> {
        let (_, at) = self.mover();
        let waits = self.usual.movers == Movers::BottomOnly && at.level > 0;
        Some(self.faced_after_turning(at)).filter(|&to| !waits && self.colour(to) != Colour::Blue)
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

    /// Plays to the ending, if that comes by turn `limit`.
    pub fn ending(self, limit: u64) -> Option<Ending> {
        self.ending_with(limit, |play| _ = play.step())
    }

    /// Plays to the ending, with `step` making each move. Play stops early if a state repeats, so
    /// what `step` does must depend on the state alone.
    pub fn ending_with(mut self, limit: u64, mut step: impl FnMut(&mut Self)) -> Option<Ending> {
        let mut landmark = (self.pieces.clone(), self.state());
        for turn in 1..=limit {
            for _ in 0..self.pieces.len() {
                step(&mut self);
                if self.ending.is_some() {
                    return self.ending;
                }
            }
            // The state is compared with one that is saved at each power of two, as in Brent's
            // method. Comparing the pieces first is quicker, and nearly always enough.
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
    pub fn mover(&self) -> (Piece, Position) {
        let index = (self.moves % self.pieces.len() as u64) as usize;
        let piece = Piece::from_index(index).expect("a setup has no more pieces than there are");
        (piece, self.position(piece))
    }

    pub(crate) fn height(&self, cell: Cell) -> u8 {
        self.stacks[cell.index()].len() as u8
    }

    /// The cell's colour, as the rulebook takes it.
    pub fn colour(&self, cell: Cell) -> Colour {
        match (self.board.colour(cell), self.book.red_blue) {
            (Colour::Red, Pair::Swapped) => Colour::Blue,
            (Colour::Blue, Pair::Swapped) if self.board.contains(cell) => Colour::Red,
            (colour, _) => colour,
        }
    }

    fn position(&self, piece: Piece) -> Position {
        let Start { cell, direction } = self.pieces[piece.index()];
        let level = self.stacks[cell.index()].iter().take_while(|&&below| below != piece).count();
        Position { cell, level: level as u8, direction }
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

/// The situation of each move, when a game is played by the rules.
pub fn right_moves(setup: &Setup, rules: Rules) -> Vec<Situation> {
    Play::new(setup, Rulebook::right(rules)).situations(TURN_LIMIT)
}

/// The most turns from one move that lands on other pieces to the next, when a game is played by the
/// rules.
pub fn longest_quiet(setup: &Setup, rules: Rules) -> u64 {
    let moves = right_moves(setup, rules).into_iter().enumerate();
    let meetings = moves.filter(|(_, made)| made.get(Field::OntoStack) == YES);
    let turns: Vec<_> =
        [0].into_iter().chain(meetings.map(|it| it.0 / setup.starts().len() + 1)).collect();
    turns.windows(2).map(|pair| (pair[1] - pair[0]) as u64).max().unwrap_or(0)
}

/// The different situations that come up when a game is played by the rules.
pub fn different_moves(setup: &Setup, rules: Rules) -> Vec<Situation> {
    different_moves_by(TURN_LIMIT, setup, rules)
}

/// Those that come up by the end of this turn.
pub fn different_moves_by(turn: u64, setup: &Setup, rules: Rules) -> Vec<Situation> {
    let mut moves = Play::new(setup, Rulebook::right(rules)).situations(turn);
    moves.sort_unstable();
    moves.dedup();
    moves
}

#[cfg(test)]
mod tests {
    use newgame_cases::{Workload, edge_games};
    use newgame_core::stacks::DefaultStacks;
    use newgame_core::trace::{Trace, Turns};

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
