//! The reader: turns a stream of bytes into games.
//!
//! 1. `lines` cuts the bytes into lines, which `encoding` and `characters` make plain text of.
//! 2. `finder` takes one step at a time. A clean game is read straight from the buffer, by `clean`
//!    or `clean_json`. Otherwise it looks at the next line, and decides what that starts.
//! 3. `contest`, `lists` or `json` reads a game in its format, and `draft` checks the numbers.
//! 4. All other text goes to `unread`, which warns if it looks like a game.
//! 5. The [`Reader`] holds each game until the next one starts, because its answer may follow it.
//!
//! `chunks` hands the games out in bulk, and `pause` lets it do so while a pipe is still open.

mod braces;
mod characters;
mod chunks;
mod clean;
mod comments;
mod contest;
mod draft;
mod entry;
mod fields;
mod finder;
mod headings;
mod json;
mod labels;
mod line;
mod lines;
mod lists;
mod mark;
mod pause;
mod single;
mod unread;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;
use std::num::NonZeroUsize;

use newgame_core::{Rules, Setup};

pub use chunks::{Chunk, Chunks};
pub use entry::{Entry, Remarks};
pub use single::parse;

use crate::Diagnostic;
use crate::encoding::Transcoded;
use finder::{Finder, Found};
use lines::LineBuffer;

type Result<T> = std::result::Result<T, Diagnostic>;

/// Reads any number of games in flat memory: the contest format, the list form and JSON, in any
/// usual encoding, with whatever surrounds them. It buffers the input itself.
///
/// The first error is the last item. An input without a game is an error.
pub struct Reader<R> {
    lines: LineBuffer<Transcoded<R>>,
    finder: Finder,
    /// Set once the input has ended or failed. An error waits here until the held game has been
    /// given.
    ending: Option<Option<Diagnostic>>,
}

impl<R: Read> Reader<R> {
    /// A reader of the games in this input.
    ///
    /// ```no_run
    /// for entry in newgame_io::Reader::from_reader(std::io::stdin().lock()) {
    ///     println!("{} pieces", entry?.setup.starts().len());
    /// }
    /// # Ok::<(), newgame_io::Diagnostic>(())
    /// ```
    pub fn from_reader(input: R) -> Self {
        Self { lines: LineBuffer::new(input), finder: Finder::default(), ending: None }
    }

    /// The games in chunks of at most `size`, which is the fast way to read many. `asked` are the
    /// rules for [`Remarks::rules`].
    ///
    /// A chunk also ends where the input pauses, so that what has come can be answered. An input
    /// says so with [`std::io::ErrorKind::WouldBlock`], after a short wait, as a socket with a
    /// time-out does.
    ///
    /// ```
    /// use newgame_core::{Answer, Batch, TURN_LIMIT};
    ///
    /// let text = "4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3\n".repeat(100);
    /// for chunk in newgame_io::Reader::from_reader(text.as_bytes()).chunks(None, 4096.try_into()?) {
    ///     let chunk = chunk?;
    ///     let mut answers = vec![Answer::default(); chunk.games.len()];
    ///     Batch::new(chunk.rules, TURN_LIMIT).solve(&chunk.games, &mut answers);
    ///     assert_eq!(answers, [Answer::on_turn(2); 100]);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chunks(self, asked: Option<Rules>, size: NonZeroUsize) -> Chunks<R> {
        Chunks::new(self, asked, size)
    }

    fn append_clean(&mut self, games: &mut Vec<Setup>, most: usize) {
        if self.ending.is_none() {
            self.finder.read_clean(&mut self.lines, games, most);
        }
    }

    /// Takes in what one step has found. A new game is held, and that completes the game before it.
    fn take_in(&mut self, found: Result<Found>) -> Option<Entry> {
        match found {
            Ok(Found::Game(entry)) => return self.finder.held.replace(entry),
            Ok(Found::Text) => {}
            Ok(Found::End) => self.ending = Some(None),
            Err(error) => self.ending = Some(Some(error)),
        }
        None
    }

    /// Ends the input here, and drops the held game.
    fn stop(&mut self) {
        (self.finder.held, self.ending) = (None, Some(None));
    }

    fn is_finished(&self) -> bool {
        self.finder.held.is_none() && matches!(self.ending, Some(None))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ending.is_none() {
            let found = self.finder.step(&mut self.lines);
            if let Some(entry) = self.take_in(found) {
                return Some(Ok(entry));
            }
        }
        self.finder.held.take().map(Ok).or_else(|| self.ending.as_mut()?.take().map(Err))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.finder.games).finish_non_exhaustive()
    }
}
