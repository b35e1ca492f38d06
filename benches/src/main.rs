//! Races the benchmarks for `cargo xtask bench`, and prints the rankings as Markdown.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use newgame_benches::{filler, parsing, tricks};
use newgame_lab::Race;
use newgame_lab::harness::{self, Ranking};
use regex_lite::Regex;

/// How many times as long a run takes that is not quick.
const THOROUGHNESS: u32 = 5;
/// The rankings that the chart shows.
const DRAWN: [&str; 2] = ["step", "tricks"];

#[derive(Parser)]
struct Options {
    #[arg(default_value = "")]
    filter: Regex,
    #[arg(long)]
    quick: bool,
    #[arg(long)]
    chart: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Options { filter, quick, chart } = Options::parse();
    let groups = [
        Race::new().benchmarks(),
        tricks::benchmarks(),
        parsing::benchmarks(),
        filler::benchmarks(),
        #[cfg(feature = "judge")]
        newgame_benches::judging::benchmarks(),
        #[cfg(feature = "judge")]
        newgame_benches::reporting::benchmarks(),
    ];
    let all = groups.into_iter().flatten();
    let chosen: Vec<_> = all.filter_map(|it| it.narrowed(|name| filter.is_match(name))).collect();
    ensure!(
        !chosen.is_empty(),
        "no benchmark matches the filter; names look like `step/open/packed`"
    );

    let duration = harness::usual_duration(&chosen) * if quick { 1 } else { THOROUGHNESS };
    eprintln!("Timing for about {duration:?}.");
    let rankings = Ranking::of(&harness::race(&chosen, duration)?);
    rankings.iter().for_each(|ranking| println!("\n{}", ranking.to_string().trim_end()));
    let drawn = rankings.iter().filter(|ranking| DRAWN.contains(&ranking.measure.name));
    chart.map_or(Ok(()), |path| Ok(fs::write(path, harness::chart(drawn))?))
}
