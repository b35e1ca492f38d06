//! Hands out games in chunks, which the engine's batch path can answer all at once.

use std::io::Read;
use std::iter::FusedIterator;
use std::num::NonZeroUsize;

use newgame_core::{Rules, Setup};

use super::{Reader, Remarks, Result};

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
    /// The answer pasted after the last game of an earlier chunk, if that was given [live](Chunks::live).
    pub late_remarks: Remarks,
}

/// The iterator of [`Reader::chunks`]. An error is the last item, after the games before it.
#[derive(Debug)]
pub struct Chunks<R> {
    reader: Reader<R>,
    asked: Option<Rules>,
    size: NonZeroUsize,
    is_live: bool,
}

impl<R: Read> Chunks<R> {
    pub(super) fn new(reader: Reader<R>, asked: Option<Rules>, size: NonZeroUsize) -> Self {
        Self { reader, asked, size, is_live: false }
    }

    /// For a pipe or a terminal, whose writer may wait for an answer: a chunk also ends with the
    /// last game that has arrived.
    #[must_use]
    pub fn live(self, is_live: bool) -> Self {
        Self { is_live, ..self }
    }

    /// Moves games to the chunk until it is full, or no more can join it.
    fn fill(&mut self, chunk: &mut Chunk) {
        let reader = &mut self.reader;
        while chunk.games.len() < self.size.get() {
            let can_give = |it: &Reader<R>| {
                !it.parser.games.is_empty() && !it.parser.may_take_back(&it.buffer)
            };
            let is_owed =
                |it: &Reader<R>| !chunk.games.is_empty() || !it.parser.late_remarks.is_empty();
            reader.read_on(|it| self.is_live && (can_give(it) || is_owed(it)));
            let is_ready = reader.has_ended || reader.parser.games.len() > 1 || can_give(reader);
            let games = &mut reader.parser.games;
            let Some(next) = games.front().filter(|_| is_ready) else { return };
            match next.remarks.rules(self.asked) {
                Ok(rules) if chunk.games.is_empty() || rules == chunk.rules => chunk.rules = rules,
                Ok(_) => return,
                Err(error) => {
                    (reader.has_ended, reader.error) = (true, Some(error));
                    return games.clear();
                }
            }
            let entry = games.pop_front().expect("it is there");
            chunk
                .remarks
                .extend((!entry.remarks.is_empty()).then_some((chunk.games.len(), entry.remarks)));
            chunk.games.push(entry.setup);
            // Games in the contest format name no rules, so they take those that are asked for.
            if chunk.rules == self.asked.unwrap_or_default() && !reader.has_ended {
                reader.parser.step_in_bulk(&mut reader.buffer, &mut chunk.games, self.size.get());
            }
        }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        // `step_in_bulk` needs room for one game more.
        let games = Vec::with_capacity(self.size.get().min(MOST_RESERVED) + 1);
        let mut chunk = Chunk { games, ..Chunk::default() };
        self.fill(&mut chunk);
        chunk.late_remarks = std::mem::take(&mut self.reader.parser.late_remarks);
        if chunk.games.is_empty() && chunk.late_remarks.is_empty() {
            return self.reader.error.take().map(Err);
        }
        Some(Ok(chunk))
    }

    /// The upper bound is 0 once the input has ended, and unknown until then.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let Reader { has_ended, parser, error, .. } = &self.reader;
        (0, (*has_ended && parser.games.is_empty() && error.is_none()).then_some(0))
    }
}

impl<R: Read> FusedIterator for Chunks<R> {}
