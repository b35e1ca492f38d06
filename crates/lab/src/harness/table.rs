//! Markdown tables that also read well in a terminal.

use std::fmt;

/// A table under a title. The first row names the columns, and all columns but the first are set
/// right.
pub(crate) struct Table {
    pub(crate) title: String,
    pub(crate) rows: Vec<Vec<String>>,
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            self.rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default()
        };
        writeln!(f, "### {}\n", self.title)?;
        for (index, row) in self.rows.iter().enumerate() {
            write!(f, "| {:<1$} |", row[0], width(0))?;
            (1..row.len())
                .try_for_each(|column| write!(f, " {:>1$} |", row[column], width(column)))?;
            if index == 0 {
                write!(f, "\n|{}|", "-".repeat(width(0) + 2))?;
                (1..row.len())
                    .try_for_each(|column| write!(f, "{}:|", "-".repeat(width(column) + 1)))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// The value with three significant digits, or as a whole number if that has more.
pub(crate) fn figure(value: f64) -> String {
    let decimals = if value == 0.0 { 0.0 } else { 2.0 - value.log10().floor() };
    format!("{value:.0$}", decimals.clamp(0.0, 6.0) as usize)
}

/// Each different item once, in the order in which they first come.
pub(crate) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
