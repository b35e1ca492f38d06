//! The reader, on its fast path and off it.

use criterion::Throughput;
use newgame_benches::{RULES, games, group, measure};
use newgame_cases::Workload;
use newgame_io::{Reader, json, text};

const GAMES: usize = 1000;

fn main() -> std::io::Result<()> {
    let mut criterion = newgame_benches::criterion();
    for workload in [Workload::MIXED, Workload::OPEN] {
        let games = games(&workload, GAMES);
        let clean: String = games.iter().map(text::game).collect();
        let mut records = Vec::new();
        games.iter().try_for_each(|setup| json::game(&mut records, setup, RULES))?;
        let forms = [
            ("clean", clean.clone().into_bytes()),
            ("crlf", clean.replace('\n', "\r\n").into_bytes()),
            ("commas", clean.replace(' ', ", ").into_bytes()),
            ("json", records),
        ];

        let mut group = group(&mut criterion, "parse", workload.name);
        group.throughput(Throughput::Elements(GAMES as u64));
        for (name, bytes) in forms {
            group.bench_function(name, |bencher| {
                measure(bencher, |stopwatch| {
                    let mut read = Vec::with_capacity(GAMES);
                    stopwatch.time(|| {
                        read.extend(Reader::new(&*bytes).flatten().map(|entry| entry.setup))
                    });
                    assert!(read == games, "a misread game");
                });
            });
        }
    }
    Ok(())
}
