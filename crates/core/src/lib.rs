//! The engine for the stacking puzzle New Game 2: `no_std`, no heap, no `unsafe`.
//!
//! A checked [`Setup`] goes in. [`Game`] plays it by move, by turn or to the end, on any
//! representation of the [`Stacks`]; [`Batch`] answers many games at once in SIMD lanes.
//!
//! ```
//! use newgame_core::{Board, Cell, Colour, Direction, Rules, Setup, Start, TURN_LIMIT};
//!
//! let board = Board::from_fn(4, |_| Colour::White)?;
//! let start = |row, column, direction| Start { cell: Cell::new(row, column).unwrap(), direction };
//! let setup = Setup::new(board, &[
//!     start(1, 1, Direction::Right),
//!     start(1, 2, Direction::Right),
//!     start(1, 3, Direction::Right),
//!     start(3, 3, Direction::Up),
//! ])?;
//!
//! let answer = newgame_core::solve(&setup, Rules::NewGame2, TURN_LIMIT);
//! assert_eq!(answer.turn(), Some(2));
//! # Ok::<(), newgame_core::SetupError>(())
//! ```
//!
//! # Features
//!
//! All are additive. Only `batch` is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `batch` | [`Batch`], and the SIMD crate that it needs |
//! | `alloc` | the `vec` representation and the `trace` module |
//! | `std` | `alloc`, `batch`, the `parallel` module, and the choice of SIMD level at run time |
//! | `serde` | `Serialize` and `Deserialize` for setups, states, moves, answers, fates and their parts. Reading a [`Fate`] needs `alloc` too |
//! | `parallel` | `std`, and `Batch::solve_parallel`, on rayon |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;
// So that the file of a representation reads the same inside this crate and outside it.
extern crate self as newgame_core;

#[cfg(feature = "batch")]
mod batch;
mod board;
mod cell;
mod fate;
mod game;
mod moves;
mod numbers;
#[cfg(feature = "std")]
pub mod parallel;
mod parse;
mod piece;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod setup;
mod setup_error;
pub mod stacks;
mod state;
#[cfg(feature = "alloc")]
pub mod trace;

#[cfg(feature = "batch")]
pub use batch::{Batch, SimdLevel};
pub use board::{Board, Colour};
pub use cell::{Cell, Direction};
pub use fate::{Answer, Fate, fate, solve};
pub use game::{Game, Observer};
pub use moves::{Action, Move};
pub use numbers::NumbersError;
pub use parse::ParseError;
pub use piece::Piece;
pub use rules::{ENDING_HEIGHT, MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE, Rules, TURN_LIMIT};
pub use setup::{Breach, Setup, Start};
pub use setup_error::SetupError;
pub use stacks::{Order, Stacks};
pub use state::{Position, State};
