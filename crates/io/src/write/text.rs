//! Games, answers and traces as text.
//!
//! A trace has ANSI colours, which a stream such as `anstream`'s removes where they are not wanted.

use std::io::{self, Write};

use anstyle::Style;
use newgame_core::trace::Trace;
use newgame_core::{Answer, Fate, Setup};
use newgame_locale::Lang;

use super::drawing;
use super::words::facts::Sentence;
use super::words::{self, say};

pub use drawing::board;

const BOLD: Style = Style::new().bold();

/// The game in the contest format.
pub fn game(setup: &Setup) -> String {
    let board = setup.board();
    let mut text = format!("{} {}\n", board.size(), setup.starts().len());
    for cell in board.cells() {
        text.push(char::from(b'0' + board.colour(cell).index() as u8));
        text.push(if cell.column() < board.size() { ' ' } else { '\n' });
    }
    for start in setup.starts() {
        let (row, column) = (start.cell.row(), start.cell.column());
        text += &format!("{row} {column} {}\n", start.direction.index() + 1);
    }
    text
}

/// The game on one line, each board row as one word. [`crate::Reader`] reads it back.
pub fn game_on_one_line(setup: &Setup) -> String {
    let rows = 1..=usize::from(setup.board().size());
    let squeeze = |(index, line): (usize, &str)| {
        line.replace(' ', if rows.contains(&index) { "" } else { " " })
    };
    game(setup).lines().enumerate().map(squeeze).collect::<Vec<_>>().join(" ")
}

/// Writes an answer on a line, followed by the game's fate if one is given.
///
/// # Errors
///
/// If `out` fails.
#[inline]
pub fn answer(
    out: &mut impl Write,
    answer: Answer,
    fate: Option<Fate>,
    lang: Lang,
) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(answer.number()).as_bytes())?;
    match fate {
        Some(fate) => writeln!(out, " ({})", words::fate(fate, lang)),
        None => out.write_all(b"\n"),
    }
}

/// Writes what a trace starts with: its rules, its size, and how to read a board.
///
/// # Errors
///
/// If `out` fails.
pub fn introduction(out: &mut impl Write, trace: &Trace, lang: Lang) -> io::Result<()> {
    let sentences: Vec<_> = words::introduction(trace, lang).collect();
    writeln!(out, "{}\n{}", sentences.join(" "), say(lang, Sentence::Legend))
}

/// Writes an empty line, and a heading.
///
/// # Errors
///
/// If `out` fails.
pub fn heading(out: &mut impl Write, words: &str) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{words}{BOLD:#}")
}

/// Writes a line for each move, and the board after each turn.
///
/// # Errors
///
/// If `out` fails.
pub fn trace(out: &mut impl Write, trace: &Trace, lang: Lang) -> io::Result<()> {
    let board = trace.setup.board();
    introduction(out, trace, lang)?;
    heading(out, &words::opening(trace, lang))?;
    drawing::board(out, board, &trace.opening)?;
    let mut before = &trace.opening;
    for turn in trace.steps.chunk_by(|one, next| one.made.turn == next.made.turn) {
        heading(out, &say(lang, Sentence::Turn(turn[0].made.turn)))?;
        for step in turn {
            writeln!(out, "  {}", words::sentence(board, before, step, lang))?;
            before = &step.after;
        }
        drawing::board(out, board, before)?;
    }
    writeln!(out, "\n{}", words::outcome(trace, lang))?;
    writeln!(out, "{BOLD}{}{BOLD:#}", words::answer(trace.outcome.answer, lang))
}
