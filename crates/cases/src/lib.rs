//! What the layers of `newgame` are tested with.
//!
//! - [`Shape`] and [`Workload`]: seeded random games, the same on every platform.
//! - [`search`]: a game that ends on exactly the turn you ask for.
//! - [`Oracle`]: the rules, written as plainly as possible and apart from the engine.
//! - [`conformance`]: one call that holds a stack representation to the oracle.
//!
//! ```
//! use newgame_cases::{Oracle, Workload, conformance};
//! use newgame_core::{Rules, TURN_LIMIT, stacks::Linked};
//!
//! for setup in Workload::DENSE.shape.games(7).take(20) {
//!     let expected = Oracle::new(&setup, Rules::NewGame2).answer(TURN_LIMIT);
//!     assert_eq!(newgame_core::solve(&setup, Rules::NewGame2, TURN_LIMIT), expected);
//! }
//! conformance::check::<Linked>()?;
//! # Ok::<(), conformance::Mismatch>(())
//! ```

pub mod conformance;
mod dice;
mod edges;
mod oracle;
pub mod search;
mod shape;
mod workload;

pub use dice::Dice;
pub use edges::edge_games;
pub use oracle::Oracle;
pub use shape::{Shape, ShapeError};
pub use workload::{UnknownWorkload, Workload};
