//! Asks what it costs to keep the stacks on the heap, by racing a boxed `Packed`.
//!
//! `cargo run --release -p newgame-lab --example race -- --only boxed,packed --workload open`

use newgame_core::stacks::Packed;
use newgame_core::{Cell, Order, Piece, Setup, Stacks};

struct Boxed(Box<Packed>);

impl Stacks for Boxed {
    fn new(setup: &Setup) -> Self {
        Self(Box::new(Packed::new(setup)))
    }

    fn cell_of(&self, piece: Piece) -> Cell {
        self.0.cell_of(piece)
    }

    fn level_of(&self, piece: Piece) -> u8 {
        self.0.level_of(piece)
    }

    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        self.0.carry(piece, to, order)
    }

    fn heap_bytes(&self) -> usize {
        size_of::<Packed>()
    }
}

fn main() -> std::process::ExitCode {
    newgame_lab::Race::new().with::<Boxed>("boxed").main()
}
