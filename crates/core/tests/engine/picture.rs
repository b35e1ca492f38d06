//! Games drawn as text, so that a test reads as the rule that it checks.
//!
//! `"1>2^ r / b ."` has two rows. Piece 1 faces right on the top left cell, and piece 2 rides on it
//! and faces up. The cell to their right is red, the one below them blue, and the last one white.
//! A picture that is not square is filled up with blue, so in a single row `^` and `v` stay put.

use newgame_core::stacks::{Representation, Visitor};
use newgame_core::{
    Board, Cell, Colour, Direction, Game, Piece, Rules, Setup, Stacks, Start, State,
};

/// In the order of `Direction::ALL`.
const ARROWS: [char; 4] = ['>', '<', '^', 'v'];

/// Each cell that is drawn, with its text.
fn cells(picture: &str) -> impl Iterator<Item = (Cell, &str)> {
    picture.split('/').zip(1..).flat_map(|(line, row)| {
        let texts = line.split_whitespace().zip(1..);
        texts.map(move |(text, column)| (Cell::new(row, column).unwrap(), text))
    })
}

/// The game that starts from this picture. Pieces that share a cell are numbered from the bottom.
pub(crate) fn setup(picture: &str) -> Setup {
    let size = cells(picture).map(|(cell, _)| cell.row().max(cell.column())).max().unwrap();
    let mut board = Board::from_fn(size, |_| Colour::Blue).unwrap();
    let mut starts = Vec::new();
    for (cell, text) in cells(picture) {
        let colour = match &text[..1] {
            "r" => Colour::Red,
            "b" => Colour::Blue,
            _ => Colour::White,
        };
        board = board.with_colour(cell, colour);
        for piece in text.trim_start_matches(['.', 'r', 'b']).split_inclusive(ARROWS) {
            let number: u8 = piece.trim_end_matches(ARROWS).parse().unwrap();
            let arrow = ARROWS.iter().position(|&arrow| piece.ends_with(arrow)).unwrap();
            starts.push((number, Start { cell, direction: Direction::ALL[arrow] }));
        }
    }
    starts.sort_by_key(|&(number, _)| number);
    let starts: Vec<_> = starts.into_iter().map(|(_, start)| start).collect();
    let setup = Setup::new(board, &starts).unwrap();
    assert_eq!(redrawn(picture, &setup.state()), picture, "no game can start like this");
    setup
}

/// The picture's board, with the pieces where the state has them.
pub(crate) fn redrawn(picture: &str, state: &State) -> String {
    let piece = |piece: Piece| {
        format!("{piece}{}", ARROWS[state.positions()[piece.index()].direction.index()])
    };
    let mut drawn = Vec::new();
    for (cell, text) in cells(picture) {
        if cell.column() == 1 && cell.row() > 1 {
            drawn.push("/".to_owned());
        }
        let colour = text.matches(['r', 'b']).map(str::to_owned);
        let text: String = colour.chain(state.stack(cell).map(piece)).collect();
        drawn.push(if text.is_empty() { ".".to_owned() } else { text });
    }
    drawn.join(" ")
}

/// Starts from the first picture, and holds each move to the next one, on every representation.
/// Returns the turn of the ending, if the last move has brought it.
#[track_caller]
pub(crate) fn assert_moves(rules: Rules, pictures: &[&str]) -> Option<u64> {
    let mut endings = Vec::new();
    for representation in Representation::ALL {
        let (played, ending) = representation.visit(Replay { rules, pictures });
        assert_eq!(played, pictures, "on `{representation}`");
        endings.push(ending);
    }
    assert!(endings.iter().all(|&ending| ending == endings[0]), "{endings:?}");
    endings[0]
}

struct Replay<'a> {
    rules: Rules,
    pictures: &'a [&'a str],
}

impl Visitor for Replay<'_> {
    type Output = (Vec<String>, Option<u64>);

    fn visit<S: Stacks>(self) -> Self::Output {
        let start = self.pictures[0];
        let mut game = Game::<S>::new(&setup(start), self.rules);
        let mut played = vec![redrawn(start, &game.state())];
        while played.len() < self.pictures.len() && game.step().is_some() {
            played.push(redrawn(start, &game.state()));
        }
        (played, game.ended_on())
    }
}
