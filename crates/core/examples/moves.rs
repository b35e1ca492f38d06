//! Builds a game in code, prints its moves, and finds its fate.
//!
//! `cargo run --example moves`

use newgame_core::{
    Board, Cell, Colour, Direction, Game, Rules, Setup, SetupError, Start, TURN_LIMIT,
};

fn main() -> Result<(), SetupError> {
    let board =
        Board::from_fn(4, |cell| if cell.column() == 3 { Colour::Red } else { Colour::White })?;
    let facing_right = |cell: Cell| Start { cell, direction: Direction::Right };
    let starts: Vec<_> = board.cells().take(4).map(facing_right).collect();
    let setup = Setup::new(board, &starts)?;

    let mut game: Game = Game::new(&setup, Rules::NewGame2);
    for made in game.moves(3) {
        println!(
            "turn {}: piece {} goes from {} to {}",
            made.turn,
            made.piece,
            made.from,
            made.to()
        );
    }
    println!("The game {}.", newgame_core::fate(&setup, Rules::NewGame2, TURN_LIMIT));
    Ok(())
}
