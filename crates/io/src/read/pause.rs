//! Lets a pipe be answered game by game, by deciding what to send when the input pauses.
//!
//! A pause is a read that fails with `WouldBlock`. Whoever writes to the pipe may be waiting for an
//! answer, so the reader must not wait for more. At a pause:
//!
//! 1. The step that met it is undone by `lines`, and is taken again once more input has come.
//! 2. The held game is sent at once, although lines about it, such as `Output: 7`, may still follow.
//! 3. What those lines add is sent later, by itself, as the game's late remarks.
//!
//! A game that has been sent is never taken back, even if a piece too many then follows it.

use std::io::Read;

use super::lines::Lines;
use super::{Entry, Reader, Remarks, Result};

/// What a reader that pauses can give.
pub(super) enum Event {
    Game(Entry),
    /// More about the last game that was given. They are empty if the event only marks a pause.
    LateRemarks(Remarks),
}

/// A reader that takes `WouldBlock` for a pause, where a plain one takes it for an error.
#[derive(Debug)]
pub(super) struct PausingReader<R> {
    pub(super) reader: Reader<R>,
    /// Whether the last event came at a pause, so that the next may be long in coming.
    pub(super) is_paused: bool,
    /// If the held game has been sent already, the remarks that it had then.
    sent: Option<Remarks>,
}

impl<R: Read> PausingReader<R> {
    pub(super) fn new(reader: Reader<R>) -> Self {
        Self { reader, is_paused: false, sent: None }
    }

    /// Whether the held game has been sent already, and so must not be taken from the reader in bulk.
    pub(super) fn has_sent_held(&self) -> bool {
        self.sent.is_some()
    }

    pub(super) fn next_event(&mut self) -> Option<Result<Event>> {
        self.is_paused = false;
        while self.reader.ending.is_none() {
            let Reader { lines, finder, .. } = &mut self.reader;
            let lines: &mut Lines<'_> = lines;
            let Some(found) = lines.unless_blocked(|lines| finder.step(lines)) else {
                return Some(Ok(self.pause()));
            };
            if let Some(entry) = self.reader.take_in(found) {
                return Some(Ok(self.unsent(entry)));
            }
        }
        Some(self.reader.next()?.map(|entry| self.unsent(entry)))
    }

    fn pause(&mut self) -> Event {
        self.is_paused = true;
        let Some(held) = self.reader.finder.held.clone() else {
            return Event::LateRemarks(Remarks::default());
        };
        let (remarks, event) = (held.remarks.clone(), self.unsent(held));
        self.sent = Some(remarks);
        event
    }

    /// The part of a game that no pause has sent yet.
    fn unsent(&mut self, entry: Entry) -> Event {
        match self.sent.take() {
            None => Event::Game(entry),
            Some(sent) => Event::LateRemarks(entry.remarks.without(&sent)),
        }
    }
}
