//! Holds `Mine` to the oracle, move by move.

use newgame_cases::conformance::{self, Mismatch};

#[test]
fn mine_conforms() -> Result<(), Mismatch> {
    conformance::check::<my_stacks::Mine>()
}
