//! Makes the short games for each situation, by climbing: a change is kept unless it scores less.

use newgame_cases::Dice;
use newgame_core::{Cell, Colour, Direction, Rules, Setup, Start};
use newgame_io::text;

use super::candidate::shows;
use super::{HEADER, SEED, shape};
use crate::mistakes::play::Play;
use crate::mistakes::rulebook::Rulebook;
use crate::mistakes::situation::Field;
use crate::mistakes::{Form, Situation};

const GAMES_FOR_EACH: usize = 12;
const MOST_TURNS: u64 = 5;
/// A climb gives up if no game has held the situation after this many changes.
const CHANGES_TO_FIND: usize = 20_000;
/// Few enough that the games of one situation stay unlike each other.
const CHANGES_TO_IMPROVE: usize = 1500;
/// Any game that holds the situation scores more than this, and any other less.
const HOLDS: i32 = 1000;

/// The contents of the examples' file. Directions are left to the games' mirror images.
pub fn examples(rules: Rules) -> String {
    let mut situations: Vec<_> =
        Situation::ANY.moves().map(|made| made.without(Field::Facing)).collect();
    situations.sort();
    situations.dedup();
    let (mut file, dice) = (HEADER.to_owned(), &mut Dice::new(SEED));
    for situation in situations {
        let slips = Form::in_a_branch(rules).into_iter().map(|form| form.only_in(situation));
        let climb = Climb { situation, rules, slips: slips.collect() };
        let games = (0..2 * GAMES_FOR_EACH).filter_map(|_| climb.run(dice)).take(GAMES_FOR_EACH);
        let games: Vec<_> = games.map(|game| text::game_on_one_line(&game)).collect();
        if !games.is_empty() {
            file += &format!("{}: {}\n", situation.simplified(), games.join("; "));
        }
    }
    file
}

struct Climb {
    situation: Situation,
    rules: Rules,
    slips: Vec<Form>,
}

impl Climb {
    fn run(&self, dice: &mut Dice) -> Option<Setup> {
        let mut game = shape([4, 4], [5, 7], 40, 15).game(dice);
        let (mut best, mut changes_left) = (i32::MIN, CHANGES_TO_FIND);
        while changes_left > 0 {
            changes_left -= 1;
            let other = changed(&game, dice);
            let score = self.score(&other);
            if score >= best {
                if best < HOLDS && score >= HOLDS {
                    changes_left = CHANGES_TO_IMPROVE;
                }
                (game, best) = (other, score);
            }
        }
        (best >= HOLDS).then_some(game)
    }

    fn score(&self, game: &Setup) -> i32 {
        // A start on blue sets off bugs that no situation describes.
        if game.starts().iter().any(|start| game.board().colour(start.cell) == Colour::Blue) {
            return i32::MIN;
        }
        let moves = Play::new(game, Rulebook::right(self.rules)).situations(MOST_TURNS);
        let answer = newgame_core::solve(game, self.rules, MOST_TURNS);
        let targets = moves.iter().filter(|&&made| self.situation.contains(made)).count();
        if targets == 0 || answer.turn().is_none() {
            let likeness = |made: &Situation| {
                Field::all()
                    .filter(|&field| made.get(field) & self.situation.get(field) != 0)
                    .count()
            };
            return 2 * moves.iter().map(likeness).max().unwrap_or(0) as i32
                + i32::from(answer.turn().is_some());
        }
        let shown =
            self.slips.iter().filter(|&&slip| shows(game, self.rules, answer, slip)).count();
        let mut kinds: Vec<_> = moves.iter().map(|made| made.without(Field::Facing)).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let clutter = 20 * targets + 6 * kinds.len() + moves.len();
        2 * HOLDS + 40 * shown as i32 - clutter.min(HOLDS as usize) as i32
    }
}

/// A legal game that differs in a thing or two.
fn changed(game: &Setup, dice: &mut Dice) -> Setup {
    let cells: Vec<Cell> = game.board().cells().collect();
    loop {
        let (mut board, mut starts) = (game.board().clone(), game.starts().to_vec());
        for _ in 0..=dice.below(2) {
            let (piece, other) = (dice.below(starts.len()), dice.below(starts.len()));
            let start = Start { cell: dice.pick(&cells), direction: dice.pick(&Direction::ALL) };
            match dice.below(10) {
                0..3 => board = board.with_colour(start.cell, dice.pick(&Colour::ALL)),
                3..5 => starts[piece].direction = start.direction,
                5..7 => starts[piece] = start,
                7 => starts.swap(piece, other),
                8 => starts.insert(piece, start),
                _ => _ = starts.remove(piece),
            }
        }
        if let Some(game) = Setup::new(board, &starts).ok().filter(Setup::is_legal) {
            return game;
        }
    }
}
