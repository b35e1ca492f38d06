//! Plays a game by the rules, and notes of each move all that a report's `where` can say of it.
//!
//! It is written from docs/rules.md and docs/judge.md, and uses nothing of the judge's.

use newgame_core::Setup;
use serde_json::Value;

const GROUNDS: [&str; 4] = ["white", "red", "blue", "edge"];
const DIRECTIONS: [&str; 4] = ["right", "left", "up", "down"];
const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];
const RED: usize = 1;
const BLUE: usize = 2;
const EDGE: usize = 3;
/// The keys of a place that are no condition on the move.
const NO_CONDITIONS: [&str; 5] = ["wrong", "games", "mistake", "more", "move"];

/// A row and a column, counted from 1.
type Spot = (usize, usize);

pub(crate) struct Move {
    size: usize,
    piece: usize,
    is_last_piece: bool,
    facing: usize,
    /// The grounds under the piece, ahead of it, and ahead after any turn-round.
    grounds: [usize; 3],
    from: Spot,
    to: Spot,
    below: usize,
    riders: usize,
    /// The height of the stack that it has landed on, itself included, or 0 if it is blocked.
    height: usize,
}

impl Move {
    /// Whether the move meets every condition of this place.
    pub(crate) fn is_in(&self, place: &Value) -> bool {
        let conditions = place.as_object().into_iter().flatten();
        conditions
            .filter(|(key, _)| !NO_CONDITIONS.contains(&key.as_str()))
            .all(|(key, allowed)| self.meets(key, allowed))
    }

    fn meets(&self, key: &str, allowed: &Value) -> bool {
        let values = || allowed.as_array().into_iter().flatten();
        let is = |name: &str| values().any(|value| value == name);
        let is_line = |line: usize| match line {
            1 => is("first"),
            _ if line == self.size => is("last"),
            _ => is("inner"),
        };
        match key {
            "under" => is(GROUNDS[self.grounds[0]]),
            "ahead" => is(GROUNDS[self.grounds[1]]),
            "then" => is(GROUNDS[self.grounds[2]]),
            "facing" => is(DIRECTIONS[self.facing]),
            "riders" => *allowed == (self.riders > 0),
            "leaves_stack" => *allowed == (self.below > 0),
            "onto_stack" => *allowed == (self.height > self.riders + 1),
            "ends" => *allowed == (self.height >= 4),
            "over_four" => *allowed == (self.height > 4),
            "from_row" => is_line(self.from.0),
            "from_column" => is_line(self.from.1),
            "to_row" => is_line(self.to.0),
            "to_column" => is_line(self.to.1),
            "piece" => values().any(|value| *value == self.piece),
            "last_piece" => *allowed == self.is_last_piece,
            "size" => values().any(|value| *value == self.size),
            _ => panic!("the referee does not know the condition `{key}`"),
        }
    }
}

/// The game's answer, and its moves up to the ending or the end of turn 1000.
pub(crate) fn play(setup: &Setup) -> (i64, Vec<Move>) {
    let text = newgame_io::text::game(setup);
    let mut numbers = text.split_whitespace().flat_map(str::parse::<usize>);
    let mut next = || numbers.next().expect("a game is written whole");
    let (size, count) = (next(), next());
    let mut ground = vec![vec![EDGE; size + 2]; size + 2];
    (0..size * size).for_each(|cell| ground[cell / size + 1][cell % size + 1] = next());
    let mut pieces: Vec<_> = (0..count).map(|_| ((next(), next()), next() - 1)).collect();
    let mut stacks = vec![vec![Vec::new(); size + 2]; size + 2];
    for (piece, &((row, column), _)) in pieces.iter().enumerate() {
        stacks[row][column].push(piece);
    }

    let mut moves = Vec::new();
    for (turn, piece) in (1..=1000).flat_map(|turn| (0..count).map(move |piece| (turn, piece))) {
        let (from, facing) = pieces[piece];
        let next_cell = |way: usize| {
            (from.0.wrapping_add_signed(STEPS[way].0), from.1.wrapping_add_signed(STEPS[way].1))
        };
        let ground_at = |(row, column): Spot| ground[row][column];
        let heading = if ground_at(next_cell(facing)) >= BLUE { facing ^ 1 } else { facing };
        let grounds = [from, next_cell(facing), next_cell(heading)].map(ground_at);
        pieces[piece].1 = heading;

        let source = &mut stacks[from.0][from.1];
        let below = source.iter().take_while(|&&other| other != piece).count();
        let (riders, mut to, mut height) = (source.len() - below - 1, from, 0);
        if grounds[2] < BLUE {
            to = next_cell(heading);
            let mut block = source.split_off(below);
            if grounds[2] == RED {
                block.reverse();
            }
            block.iter().for_each(|&carried| pieces[carried].0 = to);
            stacks[to.0][to.1].extend(block);
            height = stacks[to.0][to.1].len();
        }
        let (is_last_piece, piece) = (piece + 1 == count, piece + 1);
        moves.push(Move {
            size,
            piece,
            is_last_piece,
            facing,
            grounds,
            from,
            to,
            below,
            riders,
            height,
        });
        if height >= 4 {
            return (turn, moves);
        }
    }
    (-1, moves)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_place_holds_just_the_moves_that_meet_all_its_conditions() {
        let game = newgame_io::parse("4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3").unwrap();
        let (answer, moves) = play(&game);
        let count = |place: Value| moves.iter().filter(|made| made.is_in(&place)).count();
        assert_eq!((answer, count(json!({"wrong": 3}))), (2, 8));
        assert_eq!(count(json!({"ends": true, "piece": [4], "to_row": ["first"]})), 1);
        assert_eq!(count(json!({"ahead": ["edge"], "facing": ["right"], "leaves_stack": true})), 2);
        assert_eq!(count(json!({"under": ["red", "blue"]})), 0);
    }
}
