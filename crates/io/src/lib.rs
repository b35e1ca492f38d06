//! Reads games, and writes games and traces, as text and as JSON.
//!
//! [`Reader`] streams games out of whatever people save and paste, and [`parse`] reads just one.
//! The [`text`] and [`json`] modules show what the engine recorded, and decide no move.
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
mod read;
mod write;

pub use diagnostic::{Diagnostic, Severity};
pub use newgame_locale::Lang;
pub use read::{Chunk, Chunks, Entry, PastedLists, Reader, Remarks, parse};
pub use write::{json, text, words};
