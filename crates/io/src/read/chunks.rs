//! Hands out games in chunks, which the engine's batch path can answer all at once.

use std::io::Read;
use std::iter::FusedIterator;
use std::num::NonZeroUsize;

use newgame_core::{Rules, Setup};

use super::pause::{Event, PausingReader};
use super::{Entry, Reader, Remarks, Result};

/// Room is made beforehand for at most this many games, in case the size asked for means "no limit".
const MOST_RESERVED: usize = 1 << 14;

/// Games that follow one another and share their rules.
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// The rules to play them by.
    pub rules: Rules,
    /// The games.
    pub games: Vec<Setup>,
    /// The remarks of the few games that have any, each with its index in `games`.
    pub remarks: Vec<(usize, Remarks)>,
    /// More remarks on the last game of an earlier chunk. That game was sent at a pause in the input,
    /// before the lines after it had come.
    pub late_remarks: Remarks,
}

/// The iterator of [`Reader::chunks`]. An error is the last item, after the games before it.
#[derive(Debug)]
pub struct Chunks<R> {
    input: PausingReader<R>,
    asked: Option<Rules>,
    size: NonZeroUsize,
    /// A game with other rules, or an error, that has ended the last chunk and starts the next.
    ahead: Option<Result<(Entry, Rules)>>,
}

impl<R: Read> Chunks<R> {
    pub(super) fn new(reader: Reader<R>, asked: Option<Rules>, size: NonZeroUsize) -> Self {
        Self { input: PausingReader::new(reader), asked, size, ahead: None }
    }

    /// The next game and its rules, unless the input pauses or ends first.
    fn next_game(&mut self, chunk: &mut Chunk) -> Option<Result<(Entry, Rules)>> {
        loop {
            let has_news = !(chunk.games.is_empty() && chunk.late_remarks.is_empty());
            if self.input.is_paused && has_news {
                return None;
            }
            match self.input.next_event()? {
                Ok(Event::Game(entry)) => {
                    let rules =
                        entry.remarks.rules(self.asked).inspect_err(|_| self.input.reader.stop());
                    return Some(rules.map(|rules| (entry, rules)));
                }
                Ok(Event::LateRemarks(remarks)) if remarks.is_empty() => {}
                Ok(Event::LateRemarks(remarks)) => chunk.late_remarks = remarks,
                Err(error) => return Some(Err(error)),
            }
        }
    }

    fn add(&mut self, chunk: &mut Chunk, entry: Entry, rules: Rules) {
        if !entry.remarks.is_empty() {
            chunk.remarks.push((chunk.games.len(), entry.remarks));
        }
        chunk.games.push(entry.setup);
        chunk.rules = rules;
        // Games in the contest format name no rules, so they can join only a chunk that has the
        // rules asked for.
        if rules == self.asked.unwrap_or_default() && !self.input.has_sent_held() {
            self.input.reader.append_clean(&mut chunk.games, self.size.get());
        }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        // `append_clean` pushes one game too many, and then pops it to be the new held game.
        let mut chunk = Chunk {
            games: Vec::with_capacity(self.size.get().min(MOST_RESERVED) + 1),
            ..Chunk::default()
        };
        while chunk.games.len() < self.size.get() {
            match self.ahead.take().or_else(|| self.next_game(&mut chunk)) {
                Some(Ok((entry, rules))) if chunk.games.is_empty() || rules == chunk.rules => {
                    self.add(&mut chunk, entry, rules);
                }
                misfit => {
                    self.ahead = misfit;
                    break;
                }
            }
        }
        if chunk.games.is_empty() && chunk.late_remarks.is_empty() {
            return self.ahead.take()?.err().map(Err);
        }
        Some(Ok(chunk))
    }

    /// The upper bound is 0 once the input has ended, and unknown until then.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, (self.ahead.is_none() && self.input.reader.is_finished()).then_some(0))
    }
}

impl<R: Read> FusedIterator for Chunks<R> {}
