//! The reader: on its fast paths and off them, and on the text between games.

mod support;

use criterion::{Criterion, SamplingMode, Throughput};
use newgame_cases::Workload;
use newgame_core::{Rules, Setup};
use newgame_io::{Reader, json, text};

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
        json::game(&mut record, setup, Rules::NewGame2).expect("a vector takes any bytes");
        record
    }),
];

const GAME: &str = "4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n3 3 3\n";
const FILLERS: [(&str, &str); 7] = [
    ("blank", "\n"),
    ("spaces", " "),
    ("zeros", "\0"),
    ("comments", "# note\n"),
    ("headings", "예제 입력\n"),
    ("brackets", "[] "),
    ("code", "x = f(1)\n"),
];

fn main() {
    let mut criterion = support::criterion();
    forms(&mut criterion, &Workload::MIXED);
    forms(&mut criterion, &Workload::OPEN);
    fillers(&mut criterion);
}

/// As `newgame solve` does.
fn read(file: &[u8]) -> Vec<Setup> {
    let mut chunks = Reader::from_reader(file).chunks(None, GAMES.try_into().unwrap());
    chunks.next().unwrap().unwrap().games
}

fn forms(criterion: &mut Criterion, workload: &Workload) {
    let games: Vec<_> = workload.shape.games(1).take(GAMES).collect();
    let mut group = criterion.benchmark_group(format!("parse/{workload}"));
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(GAMES as u64));
    for (name, write) in FORMS {
        let file: Vec<_> = games.iter().flat_map(write).collect();
        assert!(read(&file) == games, "`{name}` was misread");
        group.bench_function(name, |bencher| bencher.iter(|| read(&file)));
    }
}

/// The two sizes take as long a byte, unless some cost grows faster than the filler does.
fn fillers(criterion: &mut Criterion) {
    for (name, filler) in FILLERS {
        let mut group = criterion.benchmark_group(format!("filler/{name}"));
        for bytes in [4000, 40_000] {
            let file = format!("{GAME}{}\n{GAME}", filler.repeat(bytes / filler.len()));
            assert_eq!(read(file.as_bytes()).len(), 2, "`{name}` was misread");
            group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Bytes(bytes as u64));
            group.bench_function(bytes.to_string(), |bencher| {
                bencher.iter(|| read(file.as_bytes()))
            });
        }
    }
}
