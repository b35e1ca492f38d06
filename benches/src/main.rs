//! Races the benchmarks for `cargo xtask bench`, and prints the rankings as JSON for it.

use anyhow::{Result, ensure};
use clap::Parser;
use newgame_benches::{parsing, tricks};
use newgame_lab::Race;
use newgame_lab::harness::{self, Ranking, Row};
use regex_lite::Regex;
use serde_json::json;

/// How many times as long a run takes that is not quick.
const THOROUGHNESS: u32 = 5;

#[derive(Parser)]
struct Options {
    #[arg(default_value = "")]
    filter: Regex,
    #[arg(long)]
    quick: bool,
}

fn main() -> Result<()> {
    let Options { filter, quick } = Options::parse();
    let groups = [
        Race::new().benchmarks(),
        tricks::benchmarks(),
        parsing::benchmarks(),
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
    let describe = |ranking: &Ranking| {
        let speed = |row: &Row| json!([row.contender, row.speed.speed]);
        json!({
            "group": ranking.measure.name,
            "baseline": ranking.baseline,
            "table": ranking.to_string(),
            "speeds": ranking.rows.iter().map(speed).collect::<Vec<_>>(),
        })
    };
    let rankings = Ranking::of(&harness::race(&chosen, duration)?);
    println!("{}", rankings.iter().map(describe).collect::<serde_json::Value>());
    Ok(())
}
