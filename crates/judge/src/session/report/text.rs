//! The report for a person. It fits a screen.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use newgame_core::Rules;
use newgame_io::{text, words};

use super::{Counterexample, Report, Verdict};
use crate::Mistake;
use crate::run::program::{INPUT_FILE, MIB};

const WIDTH: usize = 88;
const BOLD: Style = Style::new().bold();
const OUTPUT_LINES: usize = 4;
const ERROR_LINES: usize = 8;
const COMPILER_LINES: usize = 20;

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

/// What [`Report::to_text`] says, without colour codes.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        anstream::adapter::strip_str(&self.to_text(None)).fmt(f)
    }
}

impl Report {
    /// The report in words, with ANSI colours, which a stream such as `anstream`'s removes where
    /// they are not wanted. `saved_as` is the file that holds the counterexample, if one does.
    pub fn to_text(&self, saved_as: Option<&str>) -> String {
        let mut out = String::new();
        self.write(&mut out, saved_as).expect("a string takes any text");
        out
    }

    fn write(&self, out: &mut String, saved_as: Option<&str>) -> fmt::Result {
        let colour =
            if self.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::BrightRed };
        let style = colour.on_default().bold();
        write!(out, "{style}{}{style:#}", self.verdict)?;
        if let Some(complaints) = &self.compiler_output {
            writeln!(out, "\n")?;
            quote(out, complaints.lines().take(COMPILER_LINES))?;
        } else if let Some(failure) = &self.counterexample {
            writeln!(out, " on game {}. The smallest failing input found:\n", self.games)?;
            writeln!(out, "{}", text::game(&failure.setup))?;
            self.write_failure(out, failure)?;
            if self.verdict == Verdict::WrongAnswer {
                self.write_diagnosis(out)?;
            }
            writeln!(
                out,
                "\n{BOLD}Replay it{BOLD:#}\n  {}",
                self.replay_command(failure, saved_as)
            )?;
        } else {
            write!(
                out,
                ": {} games passed. Slowest {:.3} s",
                self.games,
                self.slowest.as_secs_f64()
            )?;
            if let Some(bytes) = self.peak_memory {
                write!(out, ", peak memory {} MiB", bytes.div_ceil(MIB))?;
            }
            writeln!(out, ".")?;
        }
        if self.needs_input_file {
            writeln!(out)?;
            let note = format!(
                "The program reads {INPUT_FILE}. An online judge would not provide it: read standard input."
            );
            paragraph(out, "", &note)?;
        }
        Ok(())
    }

    fn write_failure(&self, out: &mut String, failure: &Counterexample) -> fmt::Result {
        writeln!(out, "Expected  {}", failure.expected)?;
        let output = failure.output.trim();
        match (&failure.mishap, output.lines().count()) {
            (Some(mishap), _) => writeln!(out, "Got       no answer: the program {mishap}")?,
            (None, 0) => writeln!(out, "Got       no output")?,
            (None, 1) => writeln!(out, "Got       {}", harmless(output))?,
            (None, _) => {
                writeln!(out, "Got       several lines, ending in")?;
                quote(out, last_lines(output, OUTPUT_LINES))?;
            }
        }
        if self.verdict == Verdict::RuntimeError && !failure.errors.trim().is_empty() {
            writeln!(out, "\n{BOLD}The end of its standard error{BOLD:#}")?;
            quote(out, last_lines(failure.errors.trim_end(), ERROR_LINES))?;
        }
        Ok(())
    }

    fn write_diagnosis(&self, out: &mut String) -> fmt::Result {
        if let Some((best, others)) = self.diagnosis.split_first() {
            writeln!(out, "\n{BOLD}Consistent with {}{BOLD:#}", best.ids().join(" and "))?;
            best.iter().try_for_each(|mistake| write!(out, "{mistake}"))?;
            for other in others {
                writeln!(out, "  The answers also fit {}.", other.ids().join(" and "))?;
            }
        } else if self.diagnosis_cut_short {
            writeln!(
                out,
                "\nNo mistake is named: the program gave too few answers in time to be sure of one."
            )?;
        } else {
            writeln!(
                out,
                "\nNo known mistake fits. Print your stacks after each move, and compare with the replay."
            )?;
        }
        if let Some(verdict) = self.also {
            writeln!(
                out,
                "  It also fails in another way on some games: {}.",
                verdict.to_string().to_lowercase()
            )?;
        }
        if let Some(versus) = self.versus() {
            let contrast = words::contrast(&versus);
            writeln!(out, "\n{BOLD}{}{BOLD:#}", contrast.moment)?;
            paragraph(out, "  Right     ", &contrast.right)?;
            paragraph(out, "  Mistaken  ", &contrast.mistaken)?;
        }
        Ok(())
    }

    fn replay_command(&self, failure: &Counterexample, saved_as: Option<&str>) -> String {
        let mut command = "newgame trace".to_owned();
        if self.rules != Rules::default() {
            command += &format!(" --rules {}", self.rules);
        }
        if let Some(mistakes) = self.diagnosis.first() {
            command += &format!(" --versus {mistakes}");
        }
        match saved_as.and_then(|path| shlex::try_quote(path).ok()) {
            Some(path) if path.trim_start_matches(['\'', '"']).starts_with('-') => {
                format!("{command} -- {path}")
            }
            Some(path) => format!("{command} {path}"),
            None => format!("echo \"{}\" | {command}", text::game_on_one_line(&failure.setup)),
        }
    }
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

fn quote<'a>(out: &mut String, mut lines: impl Iterator<Item = &'a str>) -> fmt::Result {
    lines.try_for_each(|line| writeln!(out, "  | {}", harmless(line)))
}

/// A line of the program's, cut to a sane length and unable to steer the terminal.
fn harmless(line: &str) -> String {
    let shown = line.chars().take(2 * WIDTH).map(|character| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    shown.chain(line.chars().nth(2 * WIDTH).map(|_| '…')).collect()
}
