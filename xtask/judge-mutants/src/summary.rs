//! Prints what became of the mutants, and times the whole judge on a few.

use std::time::Instant;
use std::{fmt, fs};

use anyhow::Result;
use newgame_judge::{Options, Report, Submission, Verdict, judge};

use crate::claims::Finding;
use crate::mutating::Mutant;

/// A wrong mutant, its report, and what that was worth.
pub(crate) struct Judged {
    pub(crate) mutant: Mutant,
    pub(crate) report: Report,
    pub(crate) finding: Finding,
    /// Whether it passes most of the short games. Only such a program is likely to pass a few
    /// samples.
    pub(crate) is_mostly_right: bool,
}

/// Each program's name, with its wrong mutants.
type Results = [(&'static str, Vec<Judged>)];

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mutant, report, finding, .. } = self;
        let names = report.diagnosis.iter().map(ToString::to_string);
        let places = report.failures().flat_map(|it| &it.place).map(|place| {
            format!("{}[{}]", place.mistake.map_or("", |it| it.id()), place.situation)
        });
        let claims = names.chain(places).collect::<Vec<_>>().join(" ");
        write!(f, "{}: {}\t{}\t{finding:?}\t{claims}", mutant.line, mutant.code, report.verdict)
    }
}

pub(crate) fn print_findings(results: &Results) {
    type Column = (&'static str, fn(&Judged) -> bool);
    let columns: [Column; 6] = [
        ("wrong", |_| true),
        ("accepted", |it| it.report.verdict == Verdict::Accepted),
        ("false claim", |it| matches!(it.finding, Finding::False(_))),
        ("true name", |it| it.finding == Finding::TrueName),
        ("true place", |it| it.finding == Finding::TruePlace),
        ("neither", |it| it.finding == Finding::NoLead),
    ];
    let print_row = |name: &str, cell: &dyn Fn(&Column) -> String| {
        let cells = columns.iter().map(|it| format!(" {:>width$} |", cell(it), width = it.0.len()));
        println!("| {name:12} |{}", cells.collect::<String>());
    };
    println!();
    print_row("program", &|column| column.0.to_owned());
    print_row("------------", &|column| "-".repeat(column.0.len() - 1) + ":");
    let print_counts = |name: &str, judged: &[&Judged]| {
        print_row(name, &|column| judged.iter().filter(|it| column.1(it)).count().to_string());
    };
    for (name, judged) in results {
        print_counts(name, &Vec::from_iter(judged));
    }
    let all = || results.iter().flat_map(|it| &it.1);
    print_counts("all", &Vec::from_iter(all()));
    print_counts("mostly right", &Vec::from_iter(all().filter(|it| it.is_mostly_right)));
}

/// Judges the first few mutants of each program from source to report, with a process for each game.
/// One that stalls is left out, as it takes its time limit on top.
pub(crate) fn print_times(results: &Results, count: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (language, extension) in [("C", ".c"), ("Python", ".py")] {
        let mut seconds = Vec::new();
        for (name, judged) in results.iter().filter(|it| it.0.ends_with(extension)) {
            let stalls =
                |it: &Judged| it.report.failures().any(|it| it.verdict == Verdict::TimeLimit);
            for Judged { mutant, .. } in judged.iter().filter(|it| !stalls(it)).take(count) {
                let path = folder.path().join(name);
                fs::write(&path, &mutant.source)?;
                let start = Instant::now();
                judge(&Submission::Source(path), &Options::default(), &|_| {})?;
                seconds.push(start.elapsed().as_secs_f64());
            }
        }
        seconds.sort_by(f64::total_cmp);
        if let Some(slowest) = seconds.last() {
            let (count, median) = (seconds.len(), seconds[seconds.len() / 2]);
            println!(
                "\n{count} reports on {language}: the median took {median:.1} s, the slowest {slowest:.1} s."
            );
        }
    }
    Ok(())
}
