//! Prints what became of the wrong programs.

use std::fmt;
use std::time::Duration;

use newgame_judge::Verdict;

use crate::claims::Finding;
use crate::sightings::Moment;
use crate::subject::Subject;

/// A wrong program, and what its report was worth.
pub(crate) struct Judged {
    pub(crate) subject: Subject,
    pub(crate) verdict: Verdict,
    /// Of the report's names and places. Those of a learner's program are not checked.
    pub(crate) finding: Finding,
    /// The same, when a mutant is judged by its answers alone, as other languages are.
    pub(crate) unwatched: Finding,
    pub(crate) moment: Moment,
    pub(crate) lines: Vec<usize>,
    /// Whether the report's edit mends it, if there is one.
    pub(crate) is_mended: Option<bool>,
    pub(crate) time: Duration,
}

impl Judged {
    fn has_a_wrong_line(&self) -> bool {
        self.lines.iter().any(|line| self.subject.wrong_lines.iter().any(|it| it.contains(line)))
    }

    fn has_a_falsehood(&self) -> bool {
        matches!(self.finding, Finding::False(_))
            || self.moment == Moment::False
            || self.is_mended == Some(false)
    }

    /// Whether answers alone give a true lead, and watching gives none.
    fn has_lost_its_lead(&self) -> bool {
        let has_a_move = ![Moment::Unsaid, Moment::False].contains(&self.moment);
        let has_a_lead = self.finding.is_true() || self.has_a_wrong_line() || has_a_move;
        self.unwatched.is_true() && !has_a_lead && self.verdict != Verdict::UndefinedBehaviour
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            subject: Subject { file, label, .. },
            verdict,
            finding,
            unwatched,
            moment,
            lines,
            is_mended,
            time,
        } = self;
        let hit = if self.has_a_wrong_line() { "hit" } else { "miss" };
        write!(
            f,
            "{file}{label}\t{verdict}\t{moment:?}\t{lines:?} {hit}\tmended: {is_mended:?}\t{finding:?}\t{unwatched:?}\t{time:.1?}"
        )
    }
}

/// A row for each named group of programs.
pub(crate) fn print(groups: &[(String, Vec<Judged>)]) {
    type Column = (&'static str, fn(&Judged) -> bool);
    let columns: [Column; 10] = [
        ("wrong", |_| true),
        ("accepted", |it| it.verdict == Verdict::Accepted),
        ("false", Judged::has_a_falsehood),
        ("first move", |it| it.moment == Moment::First),
        ("lines shown", |it| !it.lines.is_empty()),
        ("wrong line", Judged::has_a_wrong_line),
        ("edit", |it| it.is_mended.is_some()),
        ("lead lost", Judged::has_lost_its_lead),
        ("unwatched: true lead", |it| it.unwatched.is_true()),
        ("false", |it| matches!(it.unwatched, Finding::False(_))),
    ];
    let print_row = |name: &str, cell: &dyn Fn(&Column) -> String, last: &str| {
        let cells = columns.iter().map(|it| format!(" {:>width$} |", cell(it), width = it.0.len()));
        println!("| {name:16} |{} {last:>8} |", cells.collect::<String>());
    };
    println!();
    print_row("programs", &|column| column.0.to_owned(), "median s");
    print_row(&"-".repeat(16), &|column| "-".repeat(column.0.len() - 1) + ":", "-------:");
    for (name, judged) in groups {
        let mut times: Vec<_> = judged.iter().map(|it| it.time).collect();
        times.sort();
        let median = times.get(times.len() / 2).copied().unwrap_or_default().as_secs_f64();
        print_row(
            name,
            &|column| judged.iter().filter(|it| column.1(it)).count().to_string(),
            &format!("{median:.1}"),
        );
    }
}
