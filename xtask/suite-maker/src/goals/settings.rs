//! Where a game ends, by which piece, beside what, and after how long a quiet.

use newgame_core::{
    Action, Cell, Colour, ENDING_HEIGHT, Game, MAX_PIECES, MAX_SIZE, MIN_SIZE, Move, Piece,
};
use newgame_mistakes::examples::is_short;
use newgame_mistakes::play::longest_quiet;
use newgame_mistakes::rulebook::When;

use super::{Goal, Origin};
use crate::candidate::{Candidate, DueMove};
use crate::shared::shape;

/// A game must end after more turns than this in which no piece lands on another. Two pieces that
/// walk to and fro meet within 220 turns or never, so a quiet cannot be much longer.
const QUIET_TURNS: u64 = 200;

pub(super) fn goals() -> Vec<Goal> {
    let is_quiet = |game: &Candidate| {
        game.answer.turn() > Some(QUIET_TURNS)
            && longest_quiet(&game.setup, game.rules) > QUIET_TURNS
    };
    let origin = Origin::Random(shape([12, 12], [5, 7], 30, 2));
    let mut goals = vec![Goal::new("ends-after-a-long-quiet", is_quiet).found_in(origin)];
    for size in [MAX_SIZE, MIN_SIZE] {
        // A line is the first, the last or any between, which makes four corners and four borders.
        let lines = [("first", 1..=1), ("last", size..=size), ("inner", 2..=size - 1)];
        let pairs = lines
            .iter()
            .flat_map(|rows| lines.iter().map(move |columns| (rows.clone(), columns.clone())));
        for ((row, rows), (column, columns)) in pairs {
            let is_there =
                move |cell: Cell| rows.contains(&cell.row()) && columns.contains(&cell.column());
            let goal =
                Goal::new(format!("ends-in-{row}-row-{column}-column-of-{size}"), move |game| {
                    game.size().0 == size && needs_its_ending(game, &|_, cell| is_there(cell))
                });
            goals.push(goal.found_in(Origin::Random(shape([size, size], [7, 10], 35, 10))));
        }
    }
    for number in 1..=MAX_PIECES as u8 {
        let is_by_it =
            move |game: &Candidate| needs_its_ending(game, &|piece, _| piece.number() == number);
        goals.push(Goal::new(format!("ends-by-piece-{number}"), is_by_it));
    }
    for (name, is_behind) in [("bounces-off", false), ("is-blocked-by", true)] {
        // The examples never start on blue, so the judge needs a short game to place such a bug
        // from.
        let test = move |game: &Candidate| {
            is_short(&game.setup, game.rules) && almost_ends_on_blue(game, is_behind)
        };
        goals.push(Goal::new(format!("{name}-a-stack-on-blue"), test));
    }
    goals
}

/// Whether the game ends by such a piece on such a cell, and a program that misses that answers
/// wrongly.
fn needs_its_ending(game: &Candidate, applies: &dyn Fn(Piece, Cell) -> bool) -> bool {
    let mut ends_there = false;
    watch(game, |_, made| ends_there = applies(made.piece, made.to()));
    let lands_there = |now: &DueMove| now.landing.is_some_and(|cell| applies(now.piece, cell));
    ends_there && game.exposes(&lands_there, |book| book.test_when = When::Never)
}

/// Plays a game that ends, and shows `see` each move with the game as the move left it.
fn watch(game: &Candidate, mut see: impl FnMut(&Game, &Move)) {
    let turns = game.answer.turn().unwrap_or(0);
    Game::new(&game.setup, game.rules).play(turns, &mut see);
}

/// Whether, before the last turn, a block and the pieces on the blue cell ahead of it or behind it
/// would make four. A program that adds the heights before it looks at the colour ends the game
/// there.
fn almost_ends_on_blue(game: &Candidate, is_behind: bool) -> bool {
    let (mut found, mut before) = (false, game.setup.state());
    watch(game, |now, made| {
        let mover = before.positions()[made.piece.index()];
        let blue = made.from.neighbour(if is_behind { made.direction } else { mover.direction });
        let count = before
            .positions()
            .iter()
            .filter(|at| at.cell == blue || at.cell == mover.cell && at.level >= mover.level)
            .count();
        found |= made.action != Action::Waited
            && made.bounced
            && game.setup.board().colour(blue) == Colour::Blue
            && count >= ENDING_HEIGHT.into()
            && Some(made.turn) != game.answer.turn();
        before = now.state();
    });
    found
}
