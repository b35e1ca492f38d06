//! The report for a person. A front end adds colour, and its own way to replay the game.

use std::fmt::{self, Write};

use newgame_core::Rules;
use newgame_io::{text, words};

use super::{CONTEST_CPU_TIME, Counterexample, Place, Report, Verdict};
use crate::mistakes::{Mistake, Mistakes};
use crate::session::End;
use crate::session::crash::{Crash, Site};
use crate::session::printed::trimmed;
use crate::session::quoting::{harmless, quote};

const WIDTH: usize = 88;
const OUTPUT_LINES: usize = 4;
const ERROR_LINES: usize = 8;
const COMPILER_LINES: usize = 20;
const MIB: u64 = 1 << 20;

/// Why some words of a report stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emphasis {
    /// They are this verdict.
    Verdict(Verdict),
    /// They are a heading.
    Heading,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong answer",
            Self::TimeLimit => "Time limit",
            Self::MemoryLimit => "Memory limit",
            Self::OutputLimit => "Output limit",
            Self::RuntimeError => "Runtime error",
            Self::CompileError => "Compile error",
        })
    }
}

/// The mistake's effect and what to look for, in indented lines.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        paragraph(f, "  ", &format!("The program {}. {}", self.effect(), self.advice()))
    }
}

/// The report in plain words.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&|_, words| words.to_owned()))
    }
}

impl Report {
    /// The report in words, with those that stand out passed through `emphasise`.
    pub fn render(&self, emphasise: &dyn Fn(Emphasis, &str) -> String) -> String {
        let mut page = Page { text: String::new(), rules: self.rules, emphasise };
        page.report(self).expect("a string takes any text");
        page.text
    }
}

struct Page<'a> {
    text: String,
    rules: Rules,
    emphasise: &'a dyn Fn(Emphasis, &str) -> String,
}

impl Page<'_> {
    fn heading(&mut self, words: &str) -> fmt::Result {
        writeln!(
            self.text,
            "\n{}",
            (self.emphasise)(Emphasis::Heading, &textwrap::fill(words, WIDTH))
        )
    }

    fn report(&mut self, report: &Report) -> fmt::Result {
        self.text +=
            &(self.emphasise)(Emphasis::Verdict(report.verdict), &report.verdict.to_string());
        if let Some(complaints) = &report.compiler_output {
            writeln!(self.text, "\n")?;
            quote(&mut self.text, complaints.lines().take(COMPILER_LINES))?;
        } else if let Some(failure) = &report.counterexample {
            writeln!(self.text, " on game {}. The smallest failing input found:\n", report.games)?;
            writeln!(self.text, "{}", text::game(&failure.setup))?;
            self.failure(failure)?;
        } else {
            write!(
                self.text,
                ": {} games passed. Slowest {:.3} s",
                report.games,
                report.slowest.as_secs_f64()
            )?;
            if let Some(bytes) = report.peak_memory {
                write!(self.text, ", peak memory {} MiB", bytes.div_ceil(MIB))?;
            }
            writeln!(self.text, ".")?;
        }
        for failure in &report.also {
            self.heading(&format!(
                "It also fails in another way: {}",
                failure.verdict.to_string().to_lowercase()
            ))?;
            paragraph(&mut self.text, "Input     ", &text::game_on_one_line(&failure.setup))?;
            self.failure(failure)?;
        }
        self.slips_without_a_game(report)?;
        if let Some(time) = report.slow_cpu_time {
            let (taken, allowed) = (time.as_secs_f64(), CONTEST_CPU_TIME.as_secs_f64());
            writeln!(
                self.text,
                "\nOne game took {taken:.2} s of CPU time. The contest allowed {allowed} s."
            )?;
        }
        if report.needs_input_file {
            let file = report.input_file.as_deref().map_or("a file".to_owned(), harmless);
            let advice = "An online judge would not provide it: read standard input.";
            writeln!(self.text, "\nThe program reads {file}. {advice}")?;
        }
        Ok(())
    }

    /// A slip that came only with wrong answers, or behind another slip, is still named.
    fn slips_without_a_game(&mut self, report: &Report) -> fmt::Result {
        let suspects = report.failures().flat_map(|failure| &failure.suspects);
        let shown: Vec<_> = suspects.flat_map(Mistakes::ids).collect();
        let named = report.diagnosis.iter().take(1).flat_map(Mistakes::iter);
        named.filter(|mistake| !shown.contains(&mistake.id())).try_for_each(|mistake| {
            self.heading(&format!("Also consistent with {}", mistake.id()))?;
            write!(self.text, "{mistake}")
        })
    }

    fn failure(&mut self, failure: &Counterexample) -> fmt::Result {
        writeln!(self.text, "Expected  {}", failure.expected)?;
        got(&mut self.text, failure)?;
        if let Some(crash) = &failure.crash {
            self.crash(crash, failure.errors.trim_end())?;
        }
        let everywhere =
            failure.suspects.first().map(Mistakes::unconfined).filter(|it| !it.0.is_empty());
        if let Some(place) = &failure.place {
            self.place(place, everywhere.is_some())?;
        }
        if let Some(best) = &everywhere {
            self.heading(&format!("Consistent with {}", best.ids().join(" and ")))?;
            best.iter().try_for_each(|mistake| write!(self.text, "{mistake}"))?;
            for other in &failure.suspects[1..] {
                writeln!(self.text, "  The answers also fit {}.", other.ids().join(" and "))?;
            }
        }
        match &failure.note {
            Some(note) if everywhere.is_some() => paragraph(&mut self.text, "  ", note)?,
            Some(note) => writeln!(self.text, "\n{}", textwrap::fill(note, WIDTH))?,
            None => {}
        }
        self.moment(failure)
    }

    fn crash(&mut self, crash: &Crash, errors: &str) -> fmt::Result {
        if let Some(error) = &crash.error {
            self.heading("The error")?;
            quote(&mut self.text, error.lines())?;
        } else if !errors.is_empty() {
            self.heading("The end of its standard error")?;
            quote(&mut self.text, last_lines(errors, ERROR_LINES))?;
        }
        crash.site.as_ref().map_or(Ok(()), |Site { file, line, code }| {
            self.heading(&format!("It crashes at {}:{line}", harmless(file)))?;
            quote(&mut self.text, code.lines())
        })
    }

    fn place(&mut self, place: &Place, has_a_limit_slip: bool) -> fmt::Result {
        let Place { situation, games, wrong, other_games, others_wrong, mistake } = *place;
        self.heading(&format!(
            "It goes wrong when {}",
            situation.describe(newgame_io::Lang::English)
        ))?;
        let others = match others_wrong {
            0 if has_a_limit_slip => {
                format!("right in all {other_games} others, but for the turn limit.")
            }
            0 => format!("right in all {other_games} others."),
            _ => format!(
                "in {others_wrong} of the {other_games} others. So there is more: mend this, and judge it again."
            ),
        };
        paragraph(
            &mut self.text,
            "  ",
            &format!("It is wrong in {wrong} of the {games} games with such a move, and {others}"),
        )?;
        mistake.map_or(Ok(()), |mistake| {
            let (id, effect, advice) = (mistake.id(), mistake.effect(), mistake.advice());
            paragraph(
                &mut self.text,
                "  ",
                &format!("Just there, it is consistent with {id}: it {effect}. {advice}"),
            )
        })
    }

    /// Where the game goes astray: both ways if the mistake is known, and else the right one.
    fn moment(&mut self, failure: &Counterexample) -> fmt::Result {
        let versus = failure.versus(self.rules).filter(|versus| !versus.misprints());
        let moves = failure.placed_moves(self.rules);
        match (
            versus.filter(|versus| moves.is_empty() || versus.difference().is_some()),
            moves.first(),
        ) {
            (Some(versus), _) => {
                let contrast = words::contrast(&versus);
                self.heading(&contrast.moment)?;
                paragraph(&mut self.text, "  Right     ", &contrast.right)?;
                paragraph(&mut self.text, "  Mistaken  ", &contrast.mistaken)
            }
            (None, Some((before, step))) => {
                let which = if moves.len() == 1 { "that" } else { "the first such move" };
                self.heading(&format!(
                    "In this game {which} is piece {}'s move in turn {}.",
                    step.made.piece, step.made.turn
                ))?;
                paragraph(
                    &mut self.text,
                    "  Right     ",
                    &words::sentence(
                        failure.setup.board(),
                        before,
                        step,
                        newgame_io::Lang::English,
                    ),
                )
            }
            (None, None) => Ok(()),
        }
    }
}

/// Both what the program printed and how it ended, if that was not normally.
fn got(out: &mut String, failure: &Counterexample) -> fmt::Result {
    let mishap = match &failure.end {
        End::Normal => None,
        End::Status(status) => Some(format!("exited with status {status}")),
        End::Crash(words) => Some(words.clone()),
        End::TimeLimit(limit) => Some(format!("was still running after {} s", limit.as_secs_f64())),
        End::MemoryLimit => Some("needed more memory than the limit".to_owned()),
        End::OutputLimit(limit) => Some(format!("printed more than {} MiB", limit / MIB)),
    };
    let output = trimmed(&failure.output);
    let is_several_lines = output.lines().nth(1).is_some();
    let printed = match output {
        "" => "no output".to_owned(),
        _ if is_several_lines => "several lines".to_owned(),
        _ => harmless(output),
    };
    match mishap {
        Some(mishap) if output.is_empty() => {
            writeln!(out, "Got       {printed}: the program {mishap}")?
        }
        Some(mishap) => writeln!(out, "Got       {printed}, and the program {mishap}")?,
        None => writeln!(out, "Got       {printed}")?,
    }
    if is_several_lines {
        let lines: Vec<_> = output.lines().collect();
        let is_long = lines.len() > OUTPUT_LINES + 2;
        let shown = if is_long {
            [&[lines[0], "..."], &lines[lines.len() - OUTPUT_LINES..]].concat()
        } else {
            lines
        };
        quote(out, shown.into_iter())?;
    }
    Ok(())
}

/// Wraps the text, with `label` before its first line and as much space before the others.
fn paragraph(out: &mut impl Write, label: &str, text: &str) -> fmt::Result {
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(text, options))
}

fn last_lines(text: &str, count: usize) -> impl Iterator<Item = &str> {
    text.lines().skip(text.lines().count().saturating_sub(count))
}
