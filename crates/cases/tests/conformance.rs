//! The conformance check must fail a broken representation, and say something useful.

use newgame_cases::conformance;
use newgame_core::{Cell, Order, Piece, Setup, Stacks, stacks::Inline};

const IGNORES_ORDER: u8 = 0;
const FORGETS_HIGH_LEVELS: u8 = 1;
const UNDERSTATES_HEIGHT: u8 = 2;
const PANICS_AT_SIX: u8 = 3;
const CAPS_HEIGHT: u8 = 4;
const ZERO_UNTIL_THE_END: u8 = 5;

struct Broken<const BUG: u8>(Inline);

impl<const BUG: u8> Stacks for Broken<BUG> {
    fn new(setup: &Setup) -> Self {
        Self(Inline::new(setup))
    }

    fn cell_of(&self, piece: Piece) -> Cell {
        self.0.cell_of(piece)
    }

    fn level_of(&self, piece: Piece) -> u8 {
        self.0.level_of(piece) % if BUG == FORGETS_HIGH_LEVELS { 4 } else { 8 }
    }

    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        let height =
            self.0.carry(piece, to, if BUG == IGNORES_ORDER { Order::Kept } else { order });
        assert!(BUG != PANICS_AT_SIX || height < 6, "no room");
        match BUG {
            UNDERSTATES_HEIGHT => height - 1,
            CAPS_HEIGHT => height.min(4),
            ZERO_UNTIL_THE_END if height < 4 => 0,
            _ => height,
        }
    }
}

fn report<const BUG: u8>() -> String {
    format!("{:?}", conformance::check::<Broken<BUG>>().unwrap_err())
}

#[test]
fn a_wrong_order_is_shown_with_its_game_and_move() {
    insta::assert_snapshot!(report::<IGNORES_ORDER>());
}

#[test]
fn a_bug_that_changes_no_answer_is_caught() {
    assert!(report::<FORGETS_HIGH_LEVELS>().contains("@level0"));
}

#[test]
fn a_wrong_height_is_named() {
    assert!(report::<UNDERSTATES_HEIGHT>().contains("`carry` returned a wrong height"));
}

#[test]
fn a_wrong_height_that_ends_the_game_at_the_right_time_is_caught() {
    assert!(report::<CAPS_HEIGHT>().contains("a wrong height: 4 for 5"));
    assert!(report::<ZERO_UNTIL_THE_END>().contains("a wrong height: 0 for 1"));
}

#[test]
fn a_panic_is_reported_with_its_game() {
    assert!(report::<PANICS_AT_SIX>().contains("got      a panic\nthe game"));
}
