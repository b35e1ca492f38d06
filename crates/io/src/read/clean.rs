//! The fast path: a legal game in the contest's own layout, read straight from the buffer.
//!
//! It reports nothing. At the first surprise it leaves the input as it was for the general path,
//! which reads everything that this one does in the same way.

use newgame_core::{Board, Cell, Direction, MAX_PIECES, MAX_SIZE, Setup, Start};

use super::Result;
use super::source::{Source, WINDOW};

/// The bytes of a row that are looked at: three words.
const ROW_BYTES: usize = 24;

const _: () = {
    let rows = MAX_SIZE as usize;
    assert!(2 * rows <= ROW_BYTES, "the fast reader takes a row as three words of four cells");
    let longest = "12 10 \r\n".len() + rows * (2 * rows + 2) + MAX_PIECES * "12 12 4 \r\n".len();
    assert!(longest < WINDOW, "the fast reader must see a whole game in its window");
};

#[inline(always)]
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
    #[inline(always)]
    fn game(&mut self) -> Option<Setup> {
        let (size, count) = (self.number_and_space()?, self.number()?);
        self.line_end()?;
        let board = self.board(size)?;
        let mut starts = [Start::default(); MAX_PIECES];
        let starts = starts.get_mut(..usize::from(count))?;
        for start in &mut *starts {
            let cell = if size < 10 {
                self.one_digit_cell()?
            } else {
                Cell::new(self.number_and_space()?, self.number_and_space()?)?
            };
            let direction = *Direction::ALL.get(usize::from(self.take().wrapping_sub(b'1')))?;
            self.line_end()?;
            *start = Start { cell, direction };
        }
        Setup::new(board, starts).ok().filter(Setup::is_legal)
    }

    /// Reads each row four cells at a time. Taking away the text `0 0 0 0 ` must leave nothing
    /// but the low two bits of each digit, and one multiplication gathers those into a byte:
    ///
    /// ```text
    /// text     "2 0 1 1 "
    /// digits   0x0001_0001_0000_0002
    /// packed   0b01_01_00_10
    /// ```
    #[inline(always)]
    #[expect(deprecated, reason = "a tuning detail of the workspace")]
    fn board(&mut self, size: u8) -> Option<Board> {
        const ZEROS: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
        const DIGIT_BITS: u64 = 0x0003_0003_0003_0003;
        const GATHER: u64 = 1 << 56 | 1 << 42 | 1 << 28 | 1 << 14;

        let mut rows = [0; MAX_SIZE as usize];
        let rows = rows.get_mut(..usize::from(size))?;
        let length = (2 * rows.len()).checked_sub(1)?;
        let in_row = [0, 8, 16].map(|start| {
            let bytes = length.saturating_sub(start) as u32;
            !u64::MAX.unbounded_shl(8 * bytes)
        });
        let mut strays = 0;
        for row in &mut *rows {
            let (words, _) = self.bytes.get(self.at..)?.first_chunk::<ROW_BYTES>()?.as_chunks();
            for (index, (word, in_row)) in words.iter().zip(in_row).enumerate() {
                let digits = (u64::from_le_bytes(*word) ^ ZEROS) & in_row;
                strays |= digits;
                *row |= ((digits.wrapping_mul(GATHER) >> 56) as u32) << (8 * index);
            }
            self.at += length;
            self.line_end()?;
        }
        Board::from_packed_rows(rows).filter(|_| strays & !DIGIT_BITS == 0)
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

    #[inline]
    fn one_digit_cell(&mut self) -> Option<Cell> {
        let [row, b' ', column, b' '] = *self.bytes.get(self.at..)?.first_chunk()? else {
            return None;
        };
        self.at += 4;
        // A character just past `9` gives a cell that is off this board, which `Setup` refuses.
        Cell::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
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
