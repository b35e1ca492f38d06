//! What the making of all three files shares: the seed, the shapes, the searches and the line format.

use std::ops::ControlFlow;

use newgame_cases::{Shape, search};
use newgame_core::Setup;
use newgame_io::text;

pub(crate) const SEED: u64 = 1;
pub(crate) const HEADER: &str = "# Written by `cargo xtask suite`.\n";

/// A game as the files store it.
pub(crate) fn line(name: &str, setup: &Setup) -> String {
    format!("{name}: {}\n", text::game_on_one_line(setup))
}

/// A legal shape with these sizes, piece counts and shares of red and blue.
pub(crate) fn shape(sizes: [u8; 2], pieces: [u8; 2], red: u8, blue: u8) -> Shape {
    let shape = Shape::ANY
        .with_sizes(sizes[0]..=sizes[1])
        .and_then(|shape| shape.with_pieces(pieces[0]..=pieces[1]));
    shape.and_then(|shape| shape.with_colours(red, blue)).expect("the maker's shapes are legal")
}

/// Stops a search after this many tries, so that its result does not depend on the clock.
pub(crate) fn within(tries: u64) -> impl FnMut(search::Progress) -> ControlFlow<()> {
    move |progress| {
        if progress.tries < tries { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
