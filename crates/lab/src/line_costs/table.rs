//! The costs of lines as a table that fits one screen.

use super::Cost;
use crate::harness::table::Table;

const MOST_LINES: usize = 10;
const MOST_CHARACTERS: usize = 56;

/// `costs` are in the order in which to show them.
pub(crate) fn table(title: String, costs: &[Cost]) -> Table {
    let (own, engine): (Vec<_>, Vec<_>) = costs.iter().partition(|it| it.line.is_some());
    let (first, others) = own.split_at(own.len().min(MOST_LINES));
    let mut rows = vec![["", "instructions", "mispredicted"].map(str::to_owned).to_vec()];
    rows.extend(first.iter().map(|&cost| row(name(cost), &[cost])));
    rows.extend((!others.is_empty()).then(|| row(format!("{} other lines", others.len()), others)));
    rows.extend([row("All its own lines".to_owned(), &own), row("The engine".to_owned(), &engine)]);
    Table { title, rows }
}

fn name(cost: &Cost) -> String {
    let has_gone = cost.instructions == 0.0 && cost.was.is_some();
    let line = cost.line.as_ref().map(ToString::to_string).unwrap_or_default();
    let name = if has_gone { format!("was {line}") } else { line };
    match name.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name,
    }
}

fn row(name: String, costs: &[&Cost]) -> Vec<String> {
    let sum = |index: usize, decimals: usize| {
        let now: f64 = costs.iter().map(|it| it.figures()[index]).sum();
        match costs.iter().map(|it| Some(it.was?[index])).sum::<Option<f64>>() {
            // A change that would be rounded to zero is left out.
            Some(was) if (now - was).abs() * 10_f64.powi(decimals as i32) >= 0.5 => {
                format!("{now:.decimals$} ({:+.decimals$})", now - was)
            }
            _ => format!("{now:.decimals$}"),
        }
    };
    vec![name, sum(0, 1), sum(1, 2)]
}
