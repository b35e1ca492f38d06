//! The reader, on its fast path and off it.

use std::time::Duration;

use newgame_cases::Workload;
use newgame_core::Setup;
use newgame_io::{Reader, json, text};
use newgame_lab::harness::{Benchmark, Measure, Work, time};

use crate::{RULES, games};

const MEASURE: Measure = Measure { name: "parse", title: "Reading", unit: "game" };
const GAMES: usize = 1000;

type Writer = fn(&Setup) -> Vec<u8>;

const FORMS: [(&str, Writer); 4] = [
    ("clean", |setup| text::game(setup).into()),
    ("crlf", |setup| text::game(setup).replace('\n', "\r\n").into()),
    ("commas", |setup| text::game(setup).replace(' ', ", ").into()),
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

/// As `newgame solve` fills a chunk: a game, then any run of clean ones in bulk.
fn read(file: &[u8], games: &mut Vec<Setup>) {
    let mut reader = Reader::new(file);
    while let Some(Ok(entry)) = reader.next() {
        games.push(entry.setup);
        #[expect(deprecated, reason = "a tuning detail of the workspace")]
        reader.read_clean(games, GAMES);
    }
}

impl Work for Parsing {
    fn units(&self) -> u64 {
        GAMES as u64
    }

    fn lots(&self) -> usize {
        1
    }

    fn run(&self, contender: usize, _lot: usize) -> Option<Duration> {
        let mut games = Vec::with_capacity(GAMES);
        let elapsed = time(|| read(&self.files[contender], &mut games));
        (games == self.games).then_some(elapsed)
    }
}
