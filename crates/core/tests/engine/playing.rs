//! The ways to play a game, by move, by turn or to a limit, and what each move reports.

use newgame_core::{Action, Cell, Direction, Game, Move, Order, Piece, Rules};

use crate::picture::{redrawn, setup};

const TWO_WALKERS: &str = "1> . . . . / 2> . . . .";
const ENDS_IN_TURN_2: &str = "1> . 2^3^4^";

fn game(picture: &str) -> Game {
    Game::new(&setup(picture), Rules::NewGame2)
}

fn column(column: u8) -> Cell {
    Cell::new(1, column).unwrap()
}

fn turn_and_piece(made: Move) -> (u64, u8) {
    (made.turn, made.piece.number())
}

#[test]
fn a_move_says_what_happened() {
    let first_move = |picture| game(picture).step().unwrap();
    let facing_left = |bounced, action| {
        let piece = Piece::from_index(0).unwrap();
        Move { turn: 1, piece, from: column(2), direction: Direction::Left, bounced, action }
    };
    let stepped = |order, height| Action::Stepped { to: column(1), order, height };
    for (picture, made, to, is_reversed) in [
        ("2^ 1<", facing_left(false, stepped(Order::Kept, 2)), column(1), false),
        ("r 1> b", facing_left(true, stepped(Order::Reversed, 1)), column(1), true),
        ("b 1> b", facing_left(true, Action::Blocked), column(2), false),
    ] {
        assert_eq!((first_move(picture), made.to(), made.reversed()), (made, to, is_reversed));
    }
}

#[test]
fn a_rider_that_waits_still_has_a_move() {
    let mut game: Game = Game::new(&setup("1^2> ."), Rules::NewGame);
    let actions: Vec<_> = game.moves(1).map(|made| (made.action, made.bounced)).collect();
    assert_eq!(actions, [(Action::Blocked, true), (Action::Waited, false)]);
}

#[test]
fn the_moves_come_up_to_the_limit_and_can_be_taken_up_again() {
    let mut game = game(TWO_WALKERS);
    assert!(game.moves(9).take(3).map(turn_and_piece).eq([(1, 1), (1, 2), (2, 1)]));
    assert!(game.moves(3).take(9).map(turn_and_piece).eq([(2, 2), (3, 1), (3, 2)]));
    assert_eq!(game.step().map(turn_and_piece), Some((4, 1)));
}

#[test]
fn a_turn_is_played_from_where_the_game_stands() {
    let mut game = game(TWO_WALKERS);
    game.step();
    for after in [". 1> . . . / . 2> . . .", ". . 1> . . / . . 2> . ."] {
        assert_eq!(game.play_turn(&mut ()), None);
        assert_eq!(redrawn(TWO_WALKERS, &game.state()), after);
    }
}

#[test]
fn an_observer_sees_each_move_with_the_game_as_the_move_left_it() {
    let (start, mut seen) = ("1> . .", Vec::new());
    game(start).play(2, &mut |game: &Game, made: &Move| {
        seen.push(format!("turn {}: {}", made.turn, redrawn(start, &game.state())));
    });
    assert_eq!(seen, ["turn 1: . 1> .", "turn 2: . . 1>"]);
}

#[test]
fn a_game_that_has_ended_stays_as_it_is() {
    let mut game = game(ENDS_IN_TURN_2);
    assert_eq!((game.play(1, &mut ()), game.ended_on()), (None, None));
    assert_eq!((game.play_turn(&mut ()), game.ended_on()), (Some(2), Some(2)));
    assert_eq!((game.step(), game.play(9, &mut ())), (None, Some(2)));
    assert_eq!(redrawn(ENDS_IN_TURN_2, &game.state()), ". . 2v3v4v1>");
}
