//! Holds a lane to [`Game`] state by state, which answers alone would not show.

use std::vec::Vec;

use fearless_simd::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Lanes, WIDTH};
use crate::{
    Board, Cell, Colour, Direction, ENDING_HEIGHT, Game, MAX_PIECES, MAX_SIZE, Position, Rules,
    Setup, SimdLevel, Start, State,
};

const LANE: usize = WIDTH - 1;
const TURNS: u64 = 60;

/// Boards of every size, with any number of pieces, which may start stacked.
fn games() -> impl Iterator<Item = Setup> {
    let mut random = Pcg32::seed_from_u64(1);
    let mut below = move |limit: usize| random.next_u32() as usize % limit;
    (1..=MAX_SIZE).cycle().take(600).filter_map(move |size| {
        let colours = [Colour::White, Colour::White, Colour::Red, Colour::Red, Colour::Blue];
        let board = Board::from_fn(size, |_| colours[below(colours.len())]).unwrap();
        let (cells, count): (Vec<_>, _) = (board.cells().collect(), 1 + below(MAX_PIECES));
        let start =
            |_| Start { cell: cells[below(cells.len())], direction: Direction::ALL[below(4)] };
        Setup::new(board, &(0..count).map(start).collect::<Vec<_>>()).ok()
    })
}

fn state<S: Simd>(lanes: &Lanes<S>, count: usize) -> State {
    let pieces = &lanes.pieces[..count];
    let positions = pieces.iter().map(|piece| {
        let (cell, depth) = (piece.cell[LANE], piece.depth[LANE]);
        let below =
            pieces.iter().filter(|other| other.cell[LANE] == cell && other.depth[LANE] > depth);
        let direction = Direction::ALL[piece.facing[LANE].trailing_zeros() as usize];
        Position { cell: Cell::from_byte(cell), level: below.count() as u8, direction }
    });
    positions.collect()
}

/// Returns whether the game has ended.
#[inline(always)]
fn play_side_by_side<S: Simd>(simd: S, setup: &Setup, rules: Rules) -> bool {
    let (mut lanes, mut game): (_, Game) = (Lanes::new(simd), Game::new(setup, rules));
    lanes.load(LANE, setup);
    while let Some(made) = game.step().filter(|made| made.turn <= TURNS) {
        let mover = made.piece.index();
        let deepest = lanes.make_move(mover, lanes.look_around(mover), MAX_PIECES, rules)[LANE];
        assert_eq!(state(&lanes, setup.starts().len()), game.state(), "{rules}: {setup:?}");
        assert_eq!(deepest >= ENDING_HEIGHT - 1, made.ends_game(), "{rules}: {setup:?}");
    }
    game.ended_on().is_some()
}

#[test]
fn a_lane_makes_the_moves_of_a_game_at_every_level() {
    for level in SimdLevel::available() {
        std::println!("testing {level}");
        for &rules in Rules::ALL {
            let ends = |setup: &Setup| fearless_simd::dispatch!(level.0, simd => play_side_by_side(simd, setup, rules));
            assert!(games().filter(ends).count() > 50, "few games end, so few stacks are high");
        }
    }
}
