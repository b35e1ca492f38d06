//! Whether the text between games costs in proportion to its length.
//!
//! `short` reads a file ten times, and `tenfold` once with ten times the filler. So they are equally
//! fast unless some cost grows faster than the filler does.

use std::time::Duration;

use newgame_io::Reader;
use newgame_lab::harness::{Benchmark, Measure, Work, time};

const MEASURE: Measure = Measure { name: "filler", title: "Text between games", unit: "byte" };
const GAME: &str = "4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n3 3 3\n";
const SHORT_BYTES: usize = 4000;
const TIMES: [usize; 2] = [1, 10];

const FILLERS: [(&str, &str); 7] = [
    ("blank", "\n"),
    ("spaces", " "),
    ("zeros", "\0"),
    ("comments", "# note\n"),
    ("headings", "예제 입력\n"),
    ("brackets", "[] "),
    ("code", "x = f(1)\n"),
];

/// One for each kind of filler.
pub fn benchmarks() -> Vec<Benchmark> {
    let benchmark = |(name, filler): (&'static str, &'static str)| {
        Benchmark::new(MEASURE, name, ["short", "tenfold"], move || {
            let short = filler.repeat(SHORT_BYTES / filler.len());
            Filled(TIMES.map(|times| format!("{GAME}{}\n{GAME}", short.repeat(times))))
        })
    };
    FILLERS.map(benchmark).into()
}

struct Filled([String; 2]);

impl Work for Filled {
    fn units(&self) -> u64 {
        (SHORT_BYTES * TIMES[1]) as u64
    }

    fn lots(&self) -> usize {
        1
    }

    fn run(&self, contender: usize, _lot: usize) -> Option<Duration> {
        let (file, readings) = (self.0[contender].as_bytes(), TIMES[1] / TIMES[contender]);
        let mut games = 0;
        let elapsed = time(|| {
            games = (0..readings).flat_map(|_| Reader::from_reader(file)).flatten().count()
        });
        (games == 2 * readings).then_some(elapsed)
    }
}
