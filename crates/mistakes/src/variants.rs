//! Makes games from a game: changed a little, turned or mirrored, or on another size of board.

use newgame_cases::Dice;
use newgame_core::{Board, Cell, Colour, Direction, MAX_PIECES, MAX_SIZE, Setup, Start};

/// A square board can be turned and mirrored in this many ways.
pub(super) const SYMMETRIES: usize = 8;
/// A change is made at most this many cells from a piece. Further off it would seldom touch a short
/// game.
const REACH: u8 = 2;

/// A legal game that is like this one, but may be made of other moves, by other pieces, elsewhere.
pub(crate) fn variant(game: &Setup, dice: &mut Dice) -> Setup {
    let game = if dice.below(4) > 0 { changed(game, dice) } else { game.clone() };
    let game = if dice.below(2) > 0 { image(&game, dice.below(SYMMETRIES)) } else { game };
    let resized = match dice.below(4) {
        0 => grown(&game, dice),
        1 => {
            let [row, column] = [(); 2].map(|()| dice.pick(&[1, game.board().size()]));
            without_lines(&game, row, column)
        }
        _ => None,
    };
    resized.filter(Setup::is_legal).unwrap_or(game)
}

/// A legal game that differs in a thing or two.
pub fn changed(game: &Setup, dice: &mut Dice) -> Setup {
    // On a large board most cells are too far from the pieces to matter.
    let is_near = |cell: &Cell| {
        let distance = |start: &Start| {
            start.cell.row().abs_diff(cell.row()).max(start.cell.column().abs_diff(cell.column()))
        };
        game.starts().iter().any(|start| distance(start) <= REACH)
    };
    let cells: Vec<Cell> = game.board().cells().filter(is_near).collect();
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

/// The game turned or mirrored. The three bits of `symmetry` flip the rows, flip the columns, and
/// then swap the two.
pub(super) fn image(setup: &Setup, symmetry: usize) -> Setup {
    let board = setup.board();
    let map = |cell: Cell| {
        let flip =
            |line: u8, bit: usize| if symmetry & bit == 0 { line } else { board.size() + 1 - line };
        let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
        let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
        // Not `Cell::new`, as the cell ahead of a piece may be off the board.
        Cell::from_byte(row << 4 | column)
    };
    let start = |&Start { cell, direction }: &Start| {
        let leads_ahead =
            |&mapped: &Direction| map(cell).neighbour(mapped) == map(cell.neighbour(direction));
        Start {
            cell: map(cell),
            direction: Direction::ALL.into_iter().find(leads_ahead).unwrap_or(direction),
        }
    };
    let paint = |image: Board, cell| image.with_colour(map(cell), board.colour(cell));
    let starts: Vec<_> = setup.starts().iter().map(start).collect();
    Setup::new(board.cells().fold(board.clone(), paint), &starts)
        .expect("an image is as legal as its game")
}

/// The game in a corner or the middle of a larger board, with a ring of blue for its old edge. More
/// pieces may walk outside the ring, which gives the game's own pieces other numbers.
fn grown(game: &Setup, dice: &mut Dice) -> Option<Setup> {
    let (board, room) = (game.board(), MAX_SIZE - game.board().size());
    let any_growth = dice.below(usize::from(room).max(1)) as u8 + 1;
    let growth = dice.pick(&[any_growth, room]);
    let [top, left] = [(); 2].map(|()| dice.pick(&[0, growth / 2, growth]));
    let is_within = |cell: Cell, margin: u8| {
        let spans =
            |line: u8, first: u8| line + margin > first && line <= first + board.size() + margin;
        spans(cell.row(), top) && spans(cell.column(), left)
    };
    let colour = |cell: Cell| match (is_within(cell, 0), is_within(cell, 1)) {
        (true, _) => Cell::new(cell.row() - top, cell.column() - left).map(|old| board.colour(old)),
        (false, true) => Some(Colour::Blue),
        (false, false) => None,
    };
    let larger =
        Board::from_fn(board.size() + growth, |cell| colour(cell).unwrap_or_default()).ok()?;
    let moved = |&Start { cell, direction }: &Start| {
        Some(Start { cell: Cell::new(cell.row() + top, cell.column() + left)?, direction })
    };
    let mut starts = game.starts().iter().map(moved).collect::<Option<Vec<_>>>()?;
    let mut outside: Vec<_> = larger.cells().filter(|&cell| !is_within(cell, 1)).collect();
    let more = dice.pick(&[0, 1, MAX_PIECES]).min(MAX_PIECES - starts.len()).min(outside.len());
    for _ in 0..more {
        let cell = outside.swap_remove(dice.below(outside.len()));
        let start = Start { cell, direction: dice.pick(&Direction::ALL) };
        starts.insert(dice.below(starts.len() + 1), start);
    }
    Setup::new(larger, &starts).ok()
}

/// The game without one row and one column. Pieces that stood there move to the next row or column.
pub fn without_lines(game: &Setup, row: u8, column: u8) -> Option<Setup> {
    let (board, size) = (game.board(), game.board().size() - 1);
    let old = |line: u8, removed: u8| line + u8::from(line >= removed);
    let new = |line: u8, removed: u8| (line - u8::from(line > removed)).min(size);
    let colour = |cell: Cell| {
        Cell::new(old(cell.row(), row), old(cell.column(), column)).map(|cell| board.colour(cell))
    };
    let start = |&Start { cell, direction }: &Start| {
        Some(Start {
            cell: Cell::new(new(cell.row(), row), new(cell.column(), column))?,
            direction,
        })
    };
    let starts = game.starts().iter().map(start).collect::<Option<Vec<_>>>()?;
    Setup::new(Board::from_fn(size, |cell| colour(cell).unwrap_or_default()).ok()?, &starts).ok()
}

#[cfg(test)]
mod tests {
    use newgame_cases::Shape;
    use newgame_core::{Rules, solve};

    use super::*;

    #[test]
    fn a_variant_is_legal_and_a_grown_game_ends_no_later() {
        let (dice, mut grew) = (&mut Dice::new(1), 0);
        let ending = |game: &Setup| solve(game, Rules::NewGame2, 50).turn().unwrap_or(u64::MAX);
        for game in Shape::ANY.games(1).take(300) {
            assert!(variant(&game, dice).is_legal());
            if let Some(larger) = grown(&game, dice) {
                grew += usize::from(larger.board().size() > game.board().size());
                assert!(larger.is_legal() && ending(&larger) <= ending(&game));
            }
        }
        assert!(grew > 200);
    }
}
