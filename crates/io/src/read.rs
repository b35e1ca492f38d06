//! The stream of games: finds where each starts, and what the lines between them mean.
//!
//! `source` makes lines of bytes. A clean game is taken straight from its buffer by `clean`.
//! Anything else goes to `contest`, `lists` or `json`, which hand their numbers to `draft` to be
//! checked. A game is held back until the next one starts, because its answer may follow it.

mod braces;
mod characters;
mod clean;
mod clean_json;
mod comments;
mod contest;
mod decoded;
mod draft;
mod entry;
mod fields;
mod finder;
mod headings;
mod json;
mod labels;
mod line;
mod lists;
mod mark;
mod single;
mod source;
mod unread;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;
use std::marker::PhantomData;

use newgame_core::Setup;

pub use entry::{Entry, Remarks};
pub use single::parse;

use crate::Diagnostic;
use decoded::Decoded;
use finder::{Finder, Found};
use source::Lines;

type Result<T> = std::result::Result<T, Diagnostic>;

/// Reads any number of games in flat memory: the contest format, the list form and JSON, in any
/// usual encoding, with whatever surrounds them. It buffers the input itself.
///
/// The first error is the last item. An input without a game is an error.
pub struct Reader<'a, R = Box<dyn Read + Send + 'a>> {
    source: Lines<Decoded<R>>,
    finder: Finder,
    /// Set once the input has ended or failed. An error waits here until `held` has gone out.
    ending: Option<Option<Diagnostic>>,
    input_lifetime: PhantomData<&'a ()>,
}

impl<'a> Reader<'a> {
    /// A reader that has the same type whatever its input, and can move to another thread.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::from_reader(Box::new(input))
    }
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// A reader of any input, also of one that is not `Send`.
    ///
    /// ```no_run
    /// for entry in newgame_io::Reader::from_reader(std::io::stdin().lock()) {
    ///     println!("{} pieces", entry?.setup.starts().len());
    /// }
    /// # Ok::<(), newgame_io::Diagnostic>(())
    /// ```
    pub fn from_reader(input: R) -> Self {
        Self {
            source: Lines::new(input),
            finder: Finder::default(),
            ending: None,
            input_lifetime: PhantomData,
        }
    }

    /// Appends the next games to `games` for as long as they are clean and have no remarks, until
    /// it holds `most`. This is only faster: [`Iterator::next`] would give the same games, and
    /// goes on where this stops, which may be at once.
    #[doc(hidden)]
    #[deprecated(note = "a tuning detail: iterating gives the same games")]
    pub fn read_clean(&mut self, games: &mut Vec<Setup>, most: usize) {
        if self.ending.is_none() {
            self.finder.read_clean(&mut self.source, games, most);
        }
    }
}

impl<'a, R: Read + 'a> Iterator for Reader<'a, R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ending.is_none() {
            match self.finder.step(&mut self.source) {
                Ok(Found::Text) => {}
                Ok(Found::Game(entry)) => {
                    if let Some(previous) = self.finder.held.replace(entry) {
                        return Some(Ok(previous));
                    }
                }
                end => self.ending = Some(end.err()),
            }
        }
        self.finder.held.take().map(Ok).or_else(|| self.ending.as_mut()?.take().map(Err))
    }
}

impl<'a, R: Read + 'a> FusedIterator for Reader<'a, R> {}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.finder.games).finish_non_exhaustive()
    }
}
