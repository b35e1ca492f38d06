//! Games, answers and traces as text.
//!
//! [`trace()`] and [`versus`] write ANSI colours. [`plain_trace`] and [`plain_versus`] have none.

use std::io::{self, Write};

use anstyle::Style;
use newgame_core::trace::{Parting, Trace, Versus};
use newgame_core::{Answer, Fate, Setup};

use super::{drawing, words};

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
pub fn answer(out: &mut impl Write, answer: Answer, fate: Option<Fate>) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(answer.number()).as_bytes())?;
    match fate {
        Some(fate) => writeln!(out, " ({fate})"),
        None => out.write_all(b"\n"),
    }
}

fn introduction(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let (size, pieces) = (trace.setup.board().size(), trace.setup.starts().len() as u64);
    writeln!(
        out,
        "Rules {}, a {size}×{size} board, {}.",
        trace.rules,
        words::counted(pieces, "piece")
    )?;
    writeln!(out, "{}", drawing::LEGEND)
}

/// Writes a line for each move, and the board after each turn.
///
/// # Errors
///
/// If `out` fails.
pub fn trace(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let board = trace.setup.board();
    introduction(out, trace)?;
    match trace.steps.first().map(|step| step.made.turn) {
        Some(turn @ 2..) => writeln!(out, "\n{BOLD}Before turn {turn}{BOLD:#}")?,
        _ => writeln!(out, "\n{BOLD}Start{BOLD:#}")?,
    }
    drawing::board(out, board, &trace.opening)?;
    let mut before = &trace.opening;
    for turn in trace.steps.chunk_by(|one, next| one.made.turn == next.made.turn) {
        writeln!(out, "\n{BOLD}Turn {}{BOLD:#}", turn[0].made.turn)?;
        for step in turn {
            writeln!(out, "  {}", words::sentence(board, before, step))?;
            before = &step.after;
        }
        drawing::board(out, board, before)?;
    }
    writeln!(out, "\n{}", words::outcome(trace))?;
    writeln!(out, "{BOLD}Answer: {}{BOLD:#}", trace.outcome.answer)
}

/// Writes where the right and the mistaken game part, with the board before and after.
///
/// # Errors
///
/// If `out` fails.
pub fn versus(out: &mut impl Write, versus: &Versus) -> io::Result<()> {
    let Versus { right, mistaken, mistake, .. } = versus;
    let (board, contrast) = (right.setup.board(), words::contrast(versus));
    introduction(out, right)?;
    writeln!(out, "\n{BOLD}{}{BOLD:#}", contrast.moment)?;
    let [right_state, mistaken_state] = match (versus.difference(), versus.parting()) {
        (Some(difference), _) => {
            writeln!(out, "\n{BOLD}Before it{BOLD:#}")?;
            drawing::board(out, board, &difference.before)?;
            [difference.right.after, difference.mistaken.after]
        }
        (None, Parting::Opening) => [right.opening, mistaken.opening],
        (None, _) => [right, mistaken].map(|trace| *trace.state_after(usize::MAX)),
    };
    let with_mistake = format!("With {mistake}");
    for (label, words, state) in [
        ("By the rules", &contrast.right, right_state),
        (&with_mistake, &contrast.mistaken, mistaken_state),
    ] {
        writeln!(out, "\n{BOLD}{label}{BOLD:#}\n  {words}")?;
        drawing::board(out, board, &state)?;
    }
    if versus.quirk.is_some() {
        return Ok(());
    }
    let (expected, got) = (right.outcome.answer, mistaken.outcome.answer);
    writeln!(out, "\n{BOLD}Answer: {expected} by the rules, {got} with {mistake}{BOLD:#}")
}

/// What [`trace()`] writes, without colour codes.
pub fn plain_trace(trace: &Trace) -> String {
    plain(|out| self::trace(out, trace))
}

/// What [`versus`] writes, without colour codes.
pub fn plain_versus(versus: &Versus) -> String {
    plain(|out| self::versus(out, versus))
}

fn plain(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut coloured = Vec::new();
    write(&mut coloured).expect("a vector takes any bytes");
    anstream::adapter::strip_str(&String::from_utf8_lossy(&coloured)).to_string()
}
