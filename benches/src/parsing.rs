//! The reader, on its fast path and off it.

use std::time::Duration;

use newgame_cases::Workload;
use newgame_core::Setup;
use newgame_io::{Chunk, Reader, json, text};
use newgame_lab::harness::{Benchmark, Measure, Work, time};

use crate::{RULES, games};

const MEASURE: Measure = Measure { name: "parse", title: "Reading", unit: "game" };
const GAMES: usize = 1000;

type Writer = fn(&Setup) -> Vec<u8>;

const FORMS: [(&str, Writer); 7] = [
    ("clean", |setup| text::game(setup).into()),
    ("crlf", |setup| text::game(setup).replace('\n', "\r\n").into()),
    ("tabs", |setup| text::game(setup).replace(' ', "\t").into()),
    ("commas", |setup| text::game(setup).replace(' ', ",").into()),
    ("comma-space", |setup| text::game(setup).replace(' ', ", ").into()),
    // A second space in the first line keeps it off the fast path.
    ("general", |setup| text::game(setup).replace(' ', ", ").replacen(' ', "  ", 1).into()),
    ("json", |setup| {
        let mut record = Vec::new();
        json::game(&mut record, setup, RULES).expect("a vector takes any bytes");
        record
    }),
];

/// One for games of every size, and one for the largest.
pub fn benchmarks() -> Vec<Benchmark> {
    let benchmark = |workload: Workload| {
        Benchmark::new(MEASURE, workload.name, FORMS.map(|form| form.0), move || {
            let games = games(&workload, GAMES);
            Parsing { files: FORMS.map(|(_, write)| games.iter().flat_map(write).collect()), games }
        })
    };
    [Workload::MIXED, Workload::OPEN].map(benchmark).into()
}

struct Parsing {
    games: Vec<Setup>,
    files: [Vec<u8>; FORMS.len()],
}

/// As `newgame solve` does.
fn read(file: &[u8]) -> Option<Chunk> {
    Reader::from_reader(file).chunks(None, GAMES.try_into().ok()?).next()?.ok()
}

impl Work for Parsing {
    fn units(&self) -> u64 {
        GAMES as u64
    }

    fn lots(&self) -> usize {
        1
    }

    fn run(&self, contender: usize, _lot: usize) -> Option<Duration> {
        let mut chunk = None;
        let elapsed = time(|| chunk = read(&self.files[contender]));
        (chunk?.games == self.games).then_some(elapsed)
    }
}
