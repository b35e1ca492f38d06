//! A stand-alone solution into which bugs are planted, each in one branch. It shares no code with
//! the judge or the engine.

pub(crate) const GROUNDS: [&str; 4] = ["white", "red", "blue", "edge"];
pub(crate) const DIRECTIONS: [&str; 4] = ["right", "left", "up", "down"];

/// A kind of bug, made when this is ahead, that is faced after any turn-round, and the piece faces
/// so. An empty condition is any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bug {
    pub(crate) kind: &'static str,
    pub(crate) ahead: &'static str,
    pub(crate) then: &'static str,
    pub(crate) facing: &'static str,
}

impl Bug {
    /// From `KIND AHEAD THEN [FACING]`, with `-` for any.
    pub(crate) fn new(text: &'static str) -> Self {
        let mut words = text.split(' ').map(|word| if word == "-" { "" } else { word });
        let [kind, ahead, then, facing] = [(); 4].map(|()| words.next().unwrap_or(""));
        Self { kind, ahead, then, facing }
    }

    pub(crate) fn applies(&self, ahead: &str, then: &str, facing: &str) -> bool {
        let holds = |condition: &str, fact: &str| condition.is_empty() || condition == fact;
        holds(self.ahead, ahead) && holds(self.then, then) && holds(self.facing, facing)
    }
}

/// What follows a move.
enum Then {
    Next,
    SkipOne,
    NewTurn,
    End(Ending),
}

pub(crate) struct Game {
    /// Indices into `GROUNDS`, in a frame of edge, 14 to a row.
    pub(crate) grounds: [usize; 196],
    pub(crate) stacks: [Vec<usize>; 196],
    pub(crate) cells: Vec<usize>,
    /// Indices into `DIRECTIONS`.
    pub(crate) directions: Vec<usize>,
    /// Whether it plays the sibling's rule.
    pub(crate) riders_wait: bool,
}

/// The piece whose move ends the game, and the turns that a bug adds to the answer.
pub(crate) struct Ending {
    pub(crate) piece: usize,
    pub(crate) extra_turns: i64,
}

fn neighbour(cell: usize, direction: usize) -> usize {
    cell.wrapping_add_signed([1, -1, -14, 14][direction])
}

/// The turn of the ending, or -1.
pub(crate) fn solve(input: &str, bugs: &[Bug], limit: i64) -> i64 {
    let mut game = Game::read(input);
    (1..=limit).find_map(|turn| Some(turn + game.play_turn(bugs)?.extra_turns)).unwrap_or(-1)
}

impl Game {
    pub(crate) fn read(input: &str) -> Self {
        let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
        let mut next = || numbers.next().expect("the input ends early");
        let (size, count) = (next(), next());
        let mut game = Self {
            grounds: [3; 196],
            stacks: [const { vec![] }; 196],
            cells: vec![],
            directions: vec![],
            riders_wait: false,
        };
        for cell in 0..size * size {
            game.grounds[(cell / size + 1) * 14 + cell % size + 1] = next();
        }
        for piece in 0..count {
            game.cells.push(next() * 14 + next());
            game.directions.push(next() - 1);
            game.stacks[game.cells[piece]].push(piece);
        }
        game
    }

    pub(crate) fn play_turn(&mut self, bugs: &[Bug]) -> Option<Ending> {
        let mut piece = 0;
        while piece < self.cells.len() {
            match self.play(piece, bugs) {
                Then::Next => piece += 1,
                Then::SkipOne => piece += 2,
                Then::NewTurn => break,
                Then::End(ending) => return Some(ending),
            }
        }
        None
    }

    fn play(&mut self, piece: usize, bugs: &[Bug]) -> Then {
        let (from, facing) = (self.cells[piece], self.directions[piece]);
        let Some(level) = self.stacks[from].iter().position(|&it| it == piece) else {
            return Then::Next;
        };
        let ahead = self.grounds[neighbour(from, facing)];
        let heading = if ahead < 2 { facing } else { facing ^ 1 };
        let then = self.grounds[neighbour(from, heading)];
        let applies = |bug: &&Bug| bug.applies(GROUNDS[ahead], GROUNDS[then], DIRECTIONS[facing]);
        let kind = bugs.iter().find(applies).map_or("", |bug| bug.kind);

        let sits_out = match kind {
            "skips" => true,
            "down-stays-down" => facing == 3,
            "frozen-on-blue" => self.grounds[from] == 2,
            _ => false,
        };
        if sits_out || self.riders_wait && level > 0 {
            return Then::Next;
        }
        self.turn(piece, level, heading, kind);
        if then < 2 && kind != "no-step" || kind == "onto-blue" {
            let height = self.carry(from, level, neighbour(from, heading), kind);
            let ends = match kind {
                "no-test" => false,
                "exactly-four" => height == 4,
                "over-four" => height > 4,
                "ends-at-three" => height >= 3,
                "misses-six" => height == 4 || height == 5,
                _ => height >= 4,
            };
            if ends {
                let extra_turns = (kind == "ends-a-turn-late").into();
                return Then::End(Ending { piece, extra_turns });
            }
        }
        let stack = &mut self.stacks[self.cells[piece]];
        let level = stack.iter().position(|&it| it == piece).unwrap_or(0);
        match kind {
            "reverses-in-place" => stack[level..].reverse(),
            "reverses-in-place-on-red" if self.grounds[from] == 1 => stack[level..].reverse(),
            "goes-to-the-top" => stack[level..].rotate_left(1),
            "goes-to-the-bottom" => stack[..=level].rotate_right(1),
            "paints-white" => self.grounds[self.cells[piece]] = 0,
            "breaks-the-turn" => return Then::NewTurn,
            "skips-the-next" => return Then::SkipOne,
            "moves-again" => return self.play(piece, &[]),
            "panics" => panic!("out of range"),
            _ => {}
        }
        Then::Next
    }

    fn turn(&mut self, piece: usize, level: usize, heading: usize, kind: &str) {
        let stack = &self.stacks[self.cells[piece]];
        self.directions[piece] = match kind {
            "not-stored" => self.directions[piece],
            "tenth-not-stored" if piece == 9 => self.directions[piece],
            "turns-round" => heading ^ 1,
            "faces-right" => 0,
            "turns-a-quarter" => heading ^ 2,
            _ => heading,
        };
        match kind {
            "riders-turn" => stack[level + 1..].iter().for_each(|&it| self.directions[it] ^= 1),
            "bottom-turns" if level > 0 => self.directions[stack[0]] ^= 1,
            "lower-copies" if level > 0 => self.directions[stack[level - 1]] = heading,
            _ => {}
        }
    }

    /// Returns the new height.
    fn carry(&mut self, from: usize, level: usize, to: usize, kind: &str) -> usize {
        let (piece, height) = (self.stacks[from][level], self.stacks[from].len());
        let lifted = match kind {
            "riders-left" => level..level + 1,
            "one-rider-only" => level..height.min(level + 2),
            "whole-stack" => 0..height,
            _ => level..height,
        };
        let mut block: Vec<_> = self.stacks[from].drain(lifted).collect();
        match kind {
            "no-reversal" => {}
            "white-if-occupied" if !self.stacks[to].is_empty() => {}
            "white-if-from-red" if self.grounds[from] == 1 => {}
            "colour-of-the-old-cell" if self.grounds[from] == 1 => block.reverse(),
            "colour-of-the-old-cell" => {}
            "swaps-two-of-three" if block.len() == 3 => block.swap(0, 1),
            "rotates" => block.rotate_left(1),
            "sorts" => block.sort_unstable(),
            _ if (self.grounds[to] == 1) != (kind == "extra-reversal") => block.reverse(),
            _ => {}
        }
        match kind {
            "residents-reversed" => self.stacks[to].reverse(),
            "residents-turn" => self.stacks[to].iter().for_each(|&it| self.directions[it] ^= 1),
            "rest-reversed" => self.stacks[from].reverse(),
            _ => {}
        }
        for &carried in block.iter().filter(|&&it| it == piece || kind != "stale-riders") {
            self.cells[carried] = to;
        }
        let place = match kind {
            "underneath" => 0,
            "under-the-top" => self.stacks[to].len().saturating_sub(1),
            _ => self.stacks[to].len(),
        };
        self.stacks[to].splice(place..place, block);
        if kind == "all-reversed" {
            let stack = &mut self.stacks[to];
            stack[place..].reverse();
            stack.reverse();
        }
        self.stacks[to].len()
    }
}
