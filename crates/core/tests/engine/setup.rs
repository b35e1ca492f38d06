//! What `Setup` lets through, and what it says of the rest.

use newgame_core::{
    Board, Breach, Cell, Colour, Direction, NumbersError, Piece, Setup, SetupError, Start,
};

fn setup(size: u8, cells: &[(u8, u8)]) -> Result<Setup, SetupError> {
    let start =
        |&(row, column)| Start { cell: Cell::new(row, column).unwrap(), direction: Direction::Up };
    Setup::new(
        Board::from_fn(size, |_| Colour::White)?,
        &cells.iter().map(start).collect::<Vec<_>>(),
    )
}

fn piece(number: usize) -> Piece {
    Piece::from_index(number - 1).unwrap()
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_eq!(setup(0, &[(1, 1)]), Err(SetupError::BoardSize));
    assert_eq!(setup(13, &[(1, 1)]), Err(SetupError::BoardSize));
    assert_eq!(setup(4, &[]), Err(SetupError::PieceCount));
    assert_eq!(setup(4, &[(1, 1); 11]), Err(SetupError::PieceCount));
    assert_eq!(setup(4, &[(1, 1), (1, 5)]), Err(SetupError::OffBoard(piece(2))));
    assert_eq!(setup(4, &[(1, 1); 4]), Err(SetupError::Crowded(piece(4))));
}

#[test]
fn what_the_contest_forbids_is_played_and_listed() {
    let game = setup(3, &[(2, 2), (1, 1), (2, 2)]).unwrap();
    let breaches = [Breach::SmallBoard(3), Breach::FewPieces(3), Breach::SharedCell(piece(3))];
    assert!(game.breaches().eq(breaches) && !game.is_legal());
    assert!(game.state().stack(Cell::new(2, 2).unwrap()).eq([piece(1), piece(3)]));
}

#[test]
fn the_contests_smallest_game_is_legal_and_any_one_step_further_is_not() {
    let corners = [(1, 1), (1, 3), (3, 1), (3, 3)];
    for (size, cells, breach) in [
        (4, &corners[..], None),
        (3, &corners, Some(Breach::SmallBoard(3))),
        (4, &corners[..3], Some(Breach::FewPieces(3))),
        (4, &[(1, 1), (1, 3), (3, 1), (1, 1)], Some(Breach::SharedCell(piece(4)))),
    ] {
        let game = setup(size, cells).unwrap();
        assert!(game.breaches().eq(breach), "{game:?}");
        assert_eq!(game.is_legal(), breach.is_none(), "{game:?}");
    }
}

#[test]
fn the_positions_before_the_first_move_give_the_starts_back() {
    let game = setup(4, &[(2, 3), (2, 3)]).unwrap();
    let starts: Vec<Start> = game.positions().map(|(_, position)| position.into()).collect();
    assert_eq!(starts, game.starts());
}

#[test]
fn the_frame_around_the_board_cannot_be_painted() {
    let outside = Cell::new(5, 1).unwrap();
    let board = Board::from_fn(4, |_| Colour::White).unwrap().with_colour(outside, Colour::Red);
    assert_eq!(board.colour(outside), Colour::Blue);
}

#[test]
fn the_contests_numbers_are_read_game_by_game() {
    let mut numbers =
        [2, 2, 0, 1, 2, 0, 1, 2, 4, 2, 1, 1, /* and then */ 1, 1, 0, 1, 1, 3].into_iter();
    let first = Setup::from_numbers(&mut numbers).unwrap();
    let colours: Vec<_> = first.board().cells().map(|cell| first.board().colour(cell)).collect();
    assert_eq!(colours, [Colour::White, Colour::Red, Colour::Blue, Colour::White]);
    let start = |row, column, direction| Start { cell: Cell::new(row, column).unwrap(), direction };
    assert_eq!(first.starts(), [start(1, 2, Direction::Down), start(2, 1, Direction::Right)]);
    assert_eq!(Setup::from_numbers(numbers).ok(), setup(1, &[(1, 1)]).ok());
}

#[test]
fn numbers_that_are_no_game_name_their_place() {
    for (numbers, error) in [
        (&[][..], NumbersError::Missing(1)),
        (&[1, 1, 0, 1, 1], NumbersError::Missing(6)),
        (&[1, 1, 3], NumbersError::Colour(3)),
        (&[1, 1, 0, 1, 1, 0], NumbersError::Direction(6)),
        (&[1, 1, 0, 1, 1, 5], NumbersError::Direction(6)),
        (&[13], SetupError::BoardSize.into()),
        (&[1, 0, 0], SetupError::PieceCount.into()),
        (&[1, 11], SetupError::PieceCount.into()),
        (&[1, 1, 0, 0, 1, 1], SetupError::OffBoard(piece(1)).into()),
        (&[1, 1, 0, 1, 2, 1], SetupError::OffBoard(piece(1)).into()),
        (&[1, 1, 0, 255, 255, 1], SetupError::OffBoard(piece(1)).into()),
    ] {
        assert_eq!(Setup::from_numbers(numbers.iter().copied()), Err(error), "{numbers:?}");
    }
}
