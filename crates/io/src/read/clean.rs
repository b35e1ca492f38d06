//! The fast path: a legal game in the contest's own layout, read straight from the buffer.
//!
//! It reports nothing. At the first surprise it leaves the input as it was for the general path,
//! which reads everything that this one does in the same way.

use newgame_core::{Board, Cell, Colour, Direction, MAX_PIECES, Setup, Start};

use super::Result;
use super::source::{Source, WINDOW};

#[inline]
pub(super) fn game(source: &mut Source<'_>) -> Result<Option<Setup>> {
    let Some(bytes) = source.window()? else { return Ok(None) };
    let mut cursor = Cursor { bytes, at: 0 };
    let (setup, length) = (cursor.game(), cursor.at);
    if let Some(setup) = &setup {
        source.consume(length, 1 + usize::from(setup.board().size()) + setup.starts().len());
    }
    Ok(setup)
}

struct Cursor<'a> {
    bytes: &'a [u8; WINDOW],
    at: usize,
}

impl Cursor<'_> {
    #[inline]
    fn game(&mut self) -> Option<Setup> {
        let (size, count) = (self.number_and_space()?, self.number()?);
        self.line_end()?;
        let board = self.board(size)?;
        let mut starts = [Start::default(); MAX_PIECES];
        let starts = starts.get_mut(..usize::from(count))?;
        for start in &mut *starts {
            let cell = Cell::new(self.number_and_space()?, self.number_and_space()?)?;
            let direction = *Direction::ALL.get(usize::from(self.take().wrapping_sub(b'1')))?;
            self.line_end()?;
            *start = Start { cell, direction };
        }
        Setup::new(board, starts).ok().filter(Setup::is_legal)
    }

    #[inline]
    fn board(&mut self, size: u8) -> Option<Board> {
        let mut well_formed = true;
        let board = Board::from_fn(size, |cell| {
            let code = self.take().wrapping_sub(b'0');
            well_formed &= code < 3;
            well_formed &=
                if cell.column() < size { self.take() == b' ' } else { self.line_end().is_some() };
            Colour::ALL[usize::from(code.min(2))]
        });
        board.ok().filter(|_| well_formed)
    }

    /// No clean game reaches the end of the window, so the remainder only saves a bounds check.
    #[inline]
    fn peek(&self) -> u8 {
        self.bytes[self.at % WINDOW]
    }

    #[inline]
    fn take(&mut self) -> u8 {
        let byte = self.peek();
        self.at += 1;
        byte
    }

    /// One digit or two, with no branch on which: that would be a coin toss.
    #[inline]
    fn number(&mut self) -> Option<u8> {
        let first = self.take().wrapping_sub(b'0');
        let second = self.peek().wrapping_sub(b'0');
        let is_long = second < 10;
        self.at += usize::from(is_long);
        let long = first.wrapping_mul(10).wrapping_add(second);
        (first < 10).then_some(std::hint::select_unpredictable(is_long, long, first))
    }

    #[inline]
    fn number_and_space(&mut self) -> Option<u8> {
        self.number().filter(|_| self.take() == b' ')
    }

    /// LF or CRLF, with or without a space before it.
    #[inline]
    fn line_end(&mut self) -> Option<()> {
        let mut byte = self.take();
        if byte != b'\n' {
            for optional in [b' ', b'\r'] {
                if byte == optional {
                    byte = self.take();
                }
            }
        }
        (byte == b'\n').then_some(())
    }
}
