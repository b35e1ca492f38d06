//! The results, as tables or as JSON, on standard output.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use crate::build_record::BuildRecord;
use crate::comparison::{Change, Comparison};
use crate::counts::Counts;
use crate::error::{Error, Result};
use crate::harness::table::{Table, distinct, figure};
use crate::harness::{Measure, Ranking, Row, Speed, Timing};
use crate::line_costs::{self, Cost};
use crate::messages::{listed, tell};
use crate::mix::Mix;
use crate::options::Format;

/// A line of JSON output.
#[derive(Serialize)]
struct Line<'a> {
    part: &'a str,
    workload: &'a str,
    contender: &'a str,
    #[serde(flatten)]
    speed: Speed,
    ns: f64,
    #[serde(flatten)]
    change: Option<Change>,
}

pub(crate) fn timings(
    format: Format,
    timings: &[Timing],
    against: Option<&Comparison>,
) -> Result<()> {
    match format {
        Format::Text => {
            let rankings = Ranking::of(timings);
            tables(&rankings)?;
            tables(rankings.iter().filter_map(|ranking| Some(changes(ranking.clone(), against?))))
        }
        Format::Json => json_lines(timings.iter().map(|timing| Line {
            part: timing.measure.name,
            workload: &timing.workload,
            contender: &timing.contender,
            speed: timing.speed,
            ns: timing.nanoseconds,
            change: against.and_then(|against| against.change(timing)),
        })),
    }
}

/// A table of the contenders that the saved race has too, and a line for those that it lacks.
fn changes(mut ranking: Ranking, against: &Comparison) -> String {
    let (title, name) = (ranking.measure.title, &against.name);
    let is_unsaved = |row: &mut Row| row.timings.iter().all(|it| against.change(it).is_none());
    let unsaved: Vec<_> =
        ranking.rows.extract_if(.., is_unsaved).map(|row| row.contender).collect();
    if ranking.rows.iter().all(|row| row.contender == ranking.baseline) {
        return format!("{title}: `{name}` has nothing to compare with.\n");
    }
    let credit = if against.doubt.is_some() { ", credited to no edit" } else { "" };
    let table = ranking.table(format!("{title}, speed against `{name}`{credit}"), |timing| {
        match against.change(timing) {
            _ if timing.contender == ranking.baseline => "the baseline".to_owned(),
            Some(change) => change.to_string(),
            None => "not saved".to_owned(),
        }
    });
    match unsaved.is_empty() {
        true => table.to_string(),
        false => format!("{table}\nNot in `{name}`: {}.\n", listed(unsaved)),
    }
}

pub(crate) fn counts(format: Format, counts: &[Counts]) -> Result<()> {
    match format {
        Format::Text => {
            let measures = distinct(counts.iter().map(|counts| counts.measure));
            tables(measures.into_iter().map(|measure| counts_table(measure, counts)))
        }
        Format::Json => json_lines(counts),
    }
}

fn counts_table(measure: Measure, counts: &[Counts]) -> Table {
    let headings = ["", "workload", "instructions", "mispredicted branches", "allocations"];
    let mut rows = vec![headings.map(str::to_owned).to_vec()];
    let mut own: Vec<_> = counts.iter().filter(|counts| counts.measure == measure).collect();
    for workload in own.chunk_by_mut(|one, next| one.workload == next.workload) {
        workload.sort_by(|one, other| one.instructions.total_cmp(&other.instructions));
    }
    for counts in own {
        let figures = [counts.instructions, counts.mispredictions, counts.allocations].map(figure);
        let names = [format!("`{}`", counts.contender), counts.workload.clone()];
        rows.push(names.into_iter().chain(figures).collect());
    }
    Table { title: format!("{}, counts a {}", measure.title, measure.unit), rows }
}

pub(crate) fn lines(format: Format, title: String, costs: &[Cost]) -> Result<()> {
    match format {
        Format::Text => tables([line_costs::table(title, costs)]),
        Format::Json => json_lines(costs),
    }
}

pub(crate) fn mixes(format: Format, mixes: &[Mix]) -> Result<()> {
    match format {
        Format::Text => tables([mix_table(mixes)]),
        Format::Json => json_lines(mixes),
    }
}

fn mix_table(mixes: &[Mix]) -> Table {
    let row = |name: &str, cell: &dyn Fn(&Mix) -> String| {
        [name.to_owned()].into_iter().chain(mixes.iter().map(cell)).collect()
    };
    let share = |name, of: fn(&Mix) -> f64| row(name, &|mix| format!("{:.1}%", 100.0 * of(mix)));
    let mut rows = vec![row("", &|mix| mix.workload.clone()), share("blocked", |mix| mix.blocked)];
    if mixes.iter().any(|mix| mix.waiting > 0.0) {
        rows.push(share("waiting", |mix| mix.waiting));
    }
    rows.extend([
        share("alone", |mix| mix.alone),
        share("with one rider", |mix| mix.one_rider),
        share("with two riders", |mix| mix.two_riders),
        share("reversed", |mix| mix.reversed),
        share("onto a stack", |mix| mix.onto_stack),
        row("moves in a game", &|mix| figure(mix.moves_per_game)),
    ]);
    Table { title: "The mix of moves".to_owned(), rows }
}

/// What comes before any result: why no edit is credited, if that is so, and how this was built.
pub(crate) fn build(format: Format, doubt: Option<&str>) -> Result<()> {
    doubt.into_iter().try_for_each(|doubt| sentence(format, doubt))?;
    sentence(format, &BuildRecord::of_this_program().to_string())
}

/// Prints a sentence beside the tables. With JSON it goes to standard error.
pub(crate) fn sentence(format: Format, sentence: &str) -> Result<()> {
    match format {
        Format::Text => print(&format!("\n{sentence}\n")),
        Format::Json => {
            tell(sentence);
            Ok(())
        }
    }
}

fn tables(tables: impl IntoIterator<Item = impl Display>) -> Result<()> {
    print(&tables.into_iter().map(|table| format!("\n{table}")).collect::<String>())
}

fn json_lines(records: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
    let line = |record| serde_json::to_string(&record).expect("records are plain data") + "\n";
    print(&records.into_iter().map(line).collect::<String>())
}

pub(crate) fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        // Whoever reads the output may stop, as `head` does. The race's status still matters.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}
