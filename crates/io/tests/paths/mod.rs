//! Every way of reading must say the same of any bytes. The fuzzer uses this file too.

use std::io::{self, ErrorKind, Read};

use newgame_core::{Answer, Rules, Setup};
use newgame_io::{Diagnostic, Reader, Remarks};

/// The games with their rules, all that is said of them, and the error that ends them.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Results {
    pub(crate) games: Vec<(Setup, Rules)>,
    pub(crate) notes: Vec<Diagnostic>,
    pub(crate) error: Option<Diagnostic>,
}

impl Results {
    fn note(&mut self, remarks: &Remarks) {
        self.notes.extend(remarks.notes().iter().chain(remarks.breaches()).cloned());
        self.notes.extend(remarks.disagreement(Answer::NO_END));
    }

    fn one_by_one(reader: Reader<impl Read>) -> Self {
        let mut results = Self::default();
        for entry in reader {
            let Ok(entry) = entry.map_err(|error| results.error = Some(error)) else { break };
            results.note(&entry.remarks);
            results.games.push((entry.setup, entry.remarks.rules(None).unwrap()));
        }
        results
    }

    fn in_chunks(reader: Reader<impl Read>, size: usize) -> Self {
        let mut results = Self::default();
        for chunk in reader.chunks(None, size.try_into().unwrap()) {
            let Ok(chunk) = chunk.map_err(|error| results.error = Some(error)) else { break };
            assert!(chunk.games.len() <= size);
            results.note(&chunk.late_remarks);
            chunk.remarks.iter().for_each(|(_, remarks)| results.note(remarks));
            results.games.extend(chunk.games.into_iter().map(|game| (game, chunk.rules)));
        }
        results
    }
}

/// Gives a byte at a time. A fast path takes only a game that has arrived whole before it looks, so
/// all of this input goes the general way.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// Pauses before every few bytes.
struct Halting<'a> {
    bytes: &'a [u8],
    next: usize,
    step: usize,
}

impl Read for Halting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.next == 0 {
            self.next = self.step;
            return Err(ErrorKind::WouldBlock.into());
        }
        let length = buffer.len().min(self.next);
        self.next -= length;
        self.bytes.read(&mut buffer[..length])
    }
}

/// Reads the bytes in every way, and panics unless those agree.
pub(crate) fn read_every_way(bytes: &[u8]) -> Results {
    let general = Results::one_by_one(Reader::from_reader(Trickle(bytes)));
    assert!(general.error.is_some() || !general.games.is_empty(), "no game and no error");
    assert_eq!(Results::one_by_one(Reader::from_reader(bytes)), general, "the fast paths differ");
    assert_eq!(
        Results::in_chunks(Reader::from_reader(bytes), 1 + bytes.len() % 5),
        general,
        "chunks differ"
    );

    // A game that a pause has sent on is not taken back by an error after it.
    let step = 1 + bytes.len() / 8 + bytes.len() % 7;
    let halting =
        Results::in_chunks(Reader::from_reader(Halting { bytes, next: bytes.len() % 3, step }), 4);
    assert!(halting.games.starts_with(&general.games), "pauses lose games");
    if general.error.is_none() {
        assert_eq!(
            (&halting.games, &halting.error),
            (&general.games, &None),
            "pauses change the games"
        );
        // A late remark comes after the game's others, so only the order may differ.
        let count = |notes: &[Diagnostic], note| notes.iter().filter(|it| *it == note).count();
        let is_as_often = |note| count(&halting.notes, note) == count(&general.notes, note);
        assert!(
            general.notes.iter().chain(&halting.notes).all(is_as_often),
            "pauses change the remarks"
        );
    }
    for diagnostic in general.error.iter().chain(general.notes.first()) {
        assert!(diagnostic.render("input").contains("input"));
    }
    general
}
