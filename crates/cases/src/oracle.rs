//! The rules as the puzzle states them: slow, plain, and sharing no logic with the engine.

use std::collections::HashMap;

use newgame_core::Rules;
use newgame_core::{Answer, Cell, Colour, Direction, Fate, Position, Setup, State};

/// A row and a column, counted from 0.
type Place = (usize, usize);

const _: () = assert!(newgame_core::ENDING_HEIGHT == 4, "the oracle states the ending for itself");

/// A second implementation of the game, to test the first against.
#[derive(Clone, Debug)]
pub struct Oracle {
    rules: Rules,
    colours: Vec<Vec<Colour>>,
    /// The pieces on each cell, bottom first.
    stacks: Vec<Vec<Vec<usize>>>,
    places: Vec<Place>,
    directions: Vec<Direction>,
    moves: u64,
    ended_on: Option<u64>,
}

impl Oracle {
    /// The game before its first move.
    pub fn new(setup: &Setup, rules: Rules) -> Self {
        let board = setup.board();
        let size = usize::from(board.size());
        let mut oracle = Self {
            rules,
            colours: board.rows().map(|row| row.map(|cell| board.colour(cell)).collect()).collect(),
            stacks: vec![vec![Vec::new(); size]; size],
            places: Vec::new(),
            directions: Vec::new(),
            moves: 0,
            ended_on: None,
        };
        for (piece, start) in setup.starts().iter().enumerate() {
            let (row, column) = (usize::from(start.cell.row()), usize::from(start.cell.column()));
            oracle.stacks[row - 1][column - 1].push(piece);
            oracle.places.push((row - 1, column - 1));
            oracle.directions.push(start.direction);
        }
        oracle
    }

    /// The turn in which the game ended, once it has.
    pub fn ended_on(&self) -> Option<u64> {
        self.ended_on
    }

    /// Where every piece is now.
    pub fn state(&self) -> State {
        let position = |(piece, &(row, column)): (usize, &Place)| Position {
            cell: Cell::new(row as u8 + 1, column as u8 + 1).expect("pieces stay on the board"),
            level: self.level(piece) as u8,
            direction: self.directions[piece],
        };
        self.places.iter().enumerate().map(position).collect()
    }

    /// Makes one move, unless the game is over.
    pub fn step(&mut self) {
        if self.ended_on.is_some() {
            return;
        }
        let count = self.places.len() as u64;
        let (turn, piece) = (self.moves / count + 1, (self.moves % count) as usize);
        self.moves += 1;

        let level = self.level(piece);
        let may_move = match self.rules {
            Rules::NewGame2 => true,
            Rules::NewGame => level == 0,
        };
        if !may_move {
            return;
        }
        if self.open_cell_ahead(piece).is_none() {
            self.directions[piece] = match self.directions[piece] {
                Direction::Right => Direction::Left,
                Direction::Left => Direction::Right,
                Direction::Up => Direction::Down,
                Direction::Down => Direction::Up,
            };
        }
        let Some((row, column)) = self.open_cell_ahead(piece) else { return };

        let (from_row, from_column) = self.places[piece];
        let mut block = self.stacks[from_row][from_column].split_off(level);
        if self.colours[row][column] == Colour::Red {
            block.reverse();
        }
        for carried in block {
            self.places[carried] = (row, column);
            self.stacks[row][column].push(carried);
        }
        if self.stacks[row][column].len() >= 4 {
            self.ended_on = Some(turn);
        }
    }

    /// The answer, by playing every turn up to the limit.
    pub fn answer(mut self, limit: u64) -> Answer {
        for _ in 0..limit {
            self.play_turn();
            if let Some(turn) = self.ended_on {
                return Answer::on_turn(turn);
            }
        }
        Answer::NO_END
    }

    /// The fate, by remembering the state after each of at most `turns` turns.
    pub fn fate(mut self, turns: u64) -> Fate {
        let mut seen = HashMap::from([(self.state(), 0)]);
        for turn in 1..=turns {
            self.play_turn();
            if self.ended_on.is_some() {
                return Fate::Ends { turn };
            }
            if let Some(start) = seen.insert(self.state(), turn) {
                return Fate::Loops { start, period: turn - start };
            }
        }
        Fate::Undecided { turns }
    }

    fn play_turn(&mut self) {
        for _ in 0..self.places.len() {
            self.step();
        }
    }

    fn level(&self, piece: usize) -> usize {
        let (row, column) = self.places[piece];
        self.stacks[row][column].iter().take_while(|&&below| below != piece).count()
    }

    fn open_cell_ahead(&self, piece: usize) -> Option<Place> {
        let (row, column) = self.places[piece];
        let (row, column) = match self.directions[piece] {
            Direction::Right => (row, column + 1),
            Direction::Left => (row, column.checked_sub(1)?),
            Direction::Up => (row.checked_sub(1)?, column),
            Direction::Down => (row + 1, column),
        };
        (*self.colours.get(row)?.get(column)? != Colour::Blue).then_some((row, column))
    }
}
