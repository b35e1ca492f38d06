//! The reader: turns a stream of bytes into games, by the grammar in `docs/formats.md`.
//!
//! 1. A library makes UTF-8 of the bytes, and `buffer` keeps it as the plain `characters`.
//! 2. `parser` decides what each line is. Start there.
//! 3. `contest` reads the contest format, with `clean` as its fast path, and `json` reads what
//!    `objects` has cut out.
//! 4. All other lines go to `code`. There `tables` finds Python's lists, `lists` pairs them, `names`
//!    refuses changes to them, and `strays` refuses a board anywhere else.
//! 5. `draft` checks the numbers of each game. [`Reader`] and `chunks` hand the games out.

mod buffer;
mod characters;
mod chunks;
mod clean;
mod code;
mod comments;
mod contest;
mod draft;
mod entry;
mod json;
mod line;
mod lists;
mod names;
mod objects;
mod parser;
mod pasted;
mod single;
mod strays;
mod tables;
mod titles;
mod words;

use std::fmt;
use std::io::{self, Read};
use std::iter::FusedIterator;
use std::num::NonZeroUsize;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use newgame_core::Rules;

pub use chunks::{Chunk, Chunks};
pub use entry::{Entry, Remarks};
pub use pasted::PastedLists;
pub use single::parse;

use crate::Diagnostic;
use buffer::{Buffer, READ_SIZE};
use parser::Parser;

type Result<T> = std::result::Result<T, Diagnostic>;

/// Reads any number of games in flat memory: the contest format, the list form and JSON, in UTF-8
/// or UTF-16, with whatever surrounds them. It buffers the input itself.
///
/// The first error is the last item. An input without a game is an error.
pub struct Reader<R> {
    input: DecodeReaderBytes<UntilEnd<R>, Vec<u8>>,
    buffer: Buffer,
    parser: Parser,
    has_ended: bool,
    /// The error that has ended the input, until the games before it have been given.
    error: Option<Diagnostic>,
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
        // A byte-order mark overrides UTF-8, and a byte that is not text becomes U+FFFD.
        let input = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(UntilEnd(Some(input)), vec![0; READ_SIZE])
            .expect("the buffer holds a character");
        Self {
            input,
            buffer: Buffer::default(),
            parser: Parser::default(),
            has_ended: false,
            error: None,
        }
    }

    /// The games in chunks of at most `size`, which is the fast way to read many. `asked` are the
    /// rules for [`Remarks::rules`].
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

    /// Reads on until the first game in the queue is complete with what is pasted after it, as it is
    /// once another has been read. `should_stop` is asked before each read that may have to wait.
    fn read_on(&mut self, should_stop: impl Fn(&Self) -> bool) {
        while !self.has_ended && self.parser.games.len() < 2 {
            let done = match self.parser.step(&mut self.buffer) {
                Ok(false) if self.buffer.has_ended => {
                    self.has_ended = true;
                    self.parser.finish()
                }
                Ok(false) if self.buffer.is_drained && should_stop(self) => return,
                Ok(false) => self.buffer.fill(&mut self.input),
                step => step.map(drop),
            };
            if let Err(error) = done {
                (self.has_ended, self.error) = (true, Some(error));
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_on(|_| false);
        self.parser.games.pop_front().map(Ok).or_else(|| self.error.take().map(Err))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// An input that is not read again once it has ended. The decoder would, and a terminal would then
/// wait for a second Ctrl-D.
struct UntilEnd<R>(Option<R>);

impl<R: Read> Read for UntilEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0);
        Ok(count)
    }
}
