//! A ranking as a Markdown table that also reads well in a terminal.

use std::collections::BTreeSet;

use super::results::{Ranking, Row};

fn nanoseconds(time: f64) -> String {
    format!("{time:.0$}", if time < 100.0 { 2 } else { 0 })
}

pub(super) fn markdown(Ranking { measure, rows }: &Ranking) -> String {
    let workloads: BTreeSet<_> = rows.iter().flat_map(|row| row.times.keys()).collect();
    let mut columns = vec![column("", rows, |row| Some(format!("`{}`", row.name)))];
    for workload in workloads {
        columns
            .push(column(workload, rows, |row| row.times.get(workload).copied().map(nanoseconds)));
    }
    let ratio = format!("speed to `{}`", measure.baseline);
    columns.push(column(&ratio, rows, |row| Some(format!("{:.2}×", row.ratio?))));
    columns.push(column("spread", rows, |row| Some(format!("±{:.0}%", 100.0 * row.spread))));
    if rows.iter().any(|row| row.bytes.is_some()) {
        columns.push(column("bytes of state", rows, |row| Some(row.bytes?.to_string())));
    }

    let mut table = format!("### {}\n\n", measure.title);
    for line in 0..rows.len() + 2 {
        for (index, cells) in columns.iter().enumerate() {
            let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or_default();
            table += &match (line, index) {
                (1, 0) => format!("|{:-<1$}", "", width + 2),
                (1, _) => format!("|{:-<1$}:", "", width + 1),
                (_, 0) => format!("| {:<width$} ", cells[line]),
                (_, _) => format!("| {:>width$} ", cells[line]),
            };
        }
        table += "|\n";
    }
    table
}

/// The heading, a place for the rule under it, and a cell for each row.
fn column(heading: &str, rows: &[Row], cell: impl Fn(&Row) -> Option<String>) -> Vec<String> {
    let cells = rows.iter().map(|row| cell(row).unwrap_or_else(|| "-".to_owned()));
    [heading.to_owned(), String::new()].into_iter().chain(cells).collect()
}
