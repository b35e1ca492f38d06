//! Bytes to games, and records to text, JSON and HTML.
//!
//! [`Reader`] streams games out of whatever people save and paste, and [`parse`] reads just one.
//! The [`text`], [`json`] and [`replay`] modules show what the engine recorded; none of them
//! decides a move.
//!
//! ```
//! use newgame_core::{Rules, TURN_LIMIT};
//!
//! let pasted = "Example 1\r\n4 4\r\n0000\r\n0000\r\n0000\r\n0000\r\n1,1,1\r\n1,2,1\r\n1,3,1\r\n3,3,3";
//! for entry in newgame_io::Reader::from_reader(pasted.as_bytes()) {
//!     let setup = entry?.setup;
//!     assert_eq!(newgame_core::solve(&setup, Rules::NewGame2, TURN_LIMIT).number(), 2);
//!     assert!(newgame_io::text::game(&setup).starts_with("4 4\n0 0 0 0\n"));
//! }
//! # Ok::<(), newgame_io::Diagnostic>(())
//! ```

mod diagnostic;
mod encoding;
mod read;
pub mod replay;
mod write;

pub use diagnostic::{Diagnostic, Severity};
pub use newgame_locale::Lang;
pub use read::{Chunk, Chunks, Entry, Reader, Remarks, parse};
#[doc(hidden)]
pub use write::block::Block;
pub use write::{json, text, words};
