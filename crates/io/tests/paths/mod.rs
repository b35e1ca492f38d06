//! Every way of reading must say the same of any bytes. The fuzzer uses this file too.

use std::io::{self, Read};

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

    fn in_chunks(reader: Reader<impl Read>, size: usize, is_live: bool) -> Self {
        let mut results = Self::default();
        for chunk in reader.chunks(None, size.try_into().unwrap()).live(is_live) {
            let Ok(chunk) = chunk.map_err(|error| results.error = Some(error)) else { break };
            assert!(chunk.games.len() <= size);
            results.note(&chunk.late_remarks);
            chunk.remarks.iter().for_each(|(_, remarks)| results.note(remarks));
            results.games.extend(chunk.games.into_iter().map(|game| (game, chunk.rules)));
        }
        results
    }
}

/// Gives a few bytes at a time, as a pipe may. The fast path takes only a game that has arrived whole
/// before it looks, so with one byte at a time all of the input goes the general way.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8], pub(crate) u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

/// Reads the bytes in every way, and panics unless those agree.
pub(crate) fn read_every_way(bytes: &[u8]) -> Results {
    let general = Results::one_by_one(Reader::from_reader(Trickle(bytes, 1)));
    assert!(general.error.is_some() || !general.games.is_empty(), "no game and no error");
    assert_eq!(Results::one_by_one(Reader::from_reader(bytes)), general, "the fast path differs");
    let size = 1 + bytes.len() % 5;
    assert_eq!(
        Results::in_chunks(Reader::from_reader(bytes), size, false),
        general,
        "chunks differ"
    );

    let step = 1 + bytes.len() / 8 + bytes.len() % 7;
    let live = Results::in_chunks(Reader::from_reader(Trickle(bytes, step as u64)), size, true);
    if general.error.is_none() {
        assert_eq!(live, general, "live chunks differ");
    } else {
        // A game that has been given is not taken back by an error after it.
        assert!(
            live.games.starts_with(&general.games) && live.error == general.error,
            "live chunks differ"
        );
    }
    for diagnostic in general.error.iter().chain(general.notes.first()) {
        assert!(diagnostic.render("input").contains("input"));
    }
    general
}
