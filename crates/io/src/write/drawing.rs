//! Draws the board and its stacks in characters. It reads the same without colour.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use newgame_core::{Board, Cell, Colour, State};

/// These are ASCII, because arrows would be twice as wide in a Korean terminal, and break the
/// columns.
const DIRECTIONS: [char; 4] = ['>', '<', '^', 'v'];
const LETTERS: [char; 3] = ['.', 'R', 'B'];

fn style(colour: Colour) -> Style {
    match colour {
        Colour::White => Style::new().dimmed(),
        Colour::Red => AnsiColor::BrightRed.on_default(),
        Colour::Blue => AnsiColor::BrightBlue.on_default(),
    }
}

fn stack(state: &State, cell: Cell) -> String {
    let facing =
        |piece: newgame_core::Piece| DIRECTIONS[state.positions()[piece.index()].direction.index()];
    let pieces: Vec<_> =
        state.stack(cell).map(|piece| format!("{piece}{}", facing(piece))).collect();
    if pieces.is_empty() { String::new() } else { format!("[{}]", pieces.join(" ")) }
}

/// Draws a board with the stacks of this state on it.
///
/// # Errors
///
/// If `out` fails.
pub fn board(out: &mut impl Write, board: &Board, state: &State) -> io::Result<()> {
    let (dim, bold) = (Style::new().dimmed(), Style::new().bold());
    // Room for one piece everywhere, so that the columns seldom shift from turn to turn.
    let mut widths = vec!["[10>] ".len(); board.size().into()];
    for at in state.positions() {
        let width = &mut widths[usize::from(at.cell.column()) - 1];
        *width = (*width).max(stack(state, at.cell).len() + 1);
    }

    let numbers: String =
        widths.iter().zip(1..).map(|(width, column)| format!("{column:<0$}", width + 1)).collect();
    writeln!(out, "{dim}      {}{dim:#}", numbers.trim_end())?;
    for (cells, row) in board.rows().zip(1..) {
        write!(out, "{dim}{row:>4}{dim:#}")?;
        let mut gap = 2;
        for (cell, width) in cells.zip(&widths) {
            let (colour, stack) = (board.colour(cell), stack(state, cell));
            let style = style(colour);
            write!(out, "{:gap$}{style}{}{style:#}", "", LETTERS[colour.index()])?;
            if !stack.is_empty() {
                write!(out, "{bold}{stack}{bold:#}")?;
            }
            gap = width - stack.len();
        }
        writeln!(out)?;
    }
    Ok(())
}
