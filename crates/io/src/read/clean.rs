//! The fast path for a clean game: one that the contest allows, with a line for each row and piece
//! and no comment. It is read straight from the buffer.
//!
//! It reports nothing. At the first surprise it leaves the input as it was for the general path,
//! which reads everything that this one does in the same way.

use std::array;

use newgame_core::{Board, Cell, Direction, MAX_PIECES, MAX_SIZE, Setup, Start};

use super::buffer::{Buffer, WINDOW};

/// The most bytes between two numbers.
const LONGEST_GAP: usize = 2;

const _: () = {
    let (rows, number) = (MAX_SIZE as usize, 2 + LONGEST_GAP);
    assert!(rows.is_multiple_of(4), "the fast reader takes a row as words of two or four cells");
    let longest = (1 + MAX_PIECES) * (3 * number + 2) + rows * (rows * (1 + LONGEST_GAP) + 2);
    assert!(longest < WINDOW, "the fast reader must see a whole game in its window");
};

/// Gives the next game to `take`, if it is clean. Every gap between its numbers must be the same as
/// the gap after the board size.
#[inline(always)]
pub(super) fn game<T>(buffer: &mut Buffer, take: impl FnOnce(Setup) -> T) -> Option<T> {
    let bytes = buffer.window()?;
    match bytes[1 + usize::from(bytes[1].is_ascii_digit())..] {
        [gap, b'0'..=b'9', ..] if is_gap(gap) => read(buffer, [gap], take),
        [one, other, ..] if is_gap(one) && is_gap(other) => read(buffer, [one, other], take),
        _ => None,
    }
}

fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

/// Reads a game whose numbers have `gap` between them. The game is given to `take` here, because to
/// return it would copy it several times.
#[inline(never)]
fn read<const GAP: usize, T>(
    buffer: &mut Buffer,
    gap: [u8; GAP],
    take: impl FnOnce(Setup) -> T,
) -> Option<T> {
    let (arrived, bytes) = (buffer.unread(), buffer.window()?);
    let mut cursor = Cursor { bytes, gap, at: 0 };
    let (size, count) = (cursor.number_and_gap()?, usize::from(cursor.number()?));
    cursor.line_end()?;
    let board = cursor.board(size)?;
    let mut starts = [Start::default(); MAX_PIECES];
    for start in starts.get_mut(..count)? {
        *start = cursor.piece(size)?;
    }
    let length = Some(cursor.at).filter(|&length| length <= arrived.len().min(WINDOW))?;
    match Setup::new(board, &starts[..count]) {
        Ok(setup) if setup.is_legal() => {
            buffer.skip_lines(length, 1 + usize::from(size) + count);
            Some(take(setup))
        }
        _ => None,
    }
}

struct Cursor<'a, const GAP: usize> {
    bytes: &'a [u8; WINDOW],
    gap: [u8; GAP],
    at: usize,
}

impl<const GAP: usize> Cursor<'_, GAP> {
    /// The bytes of one cell and its gap.
    const STRIDE: usize = 1 + GAP;
    /// How many cells fit in a word of eight bytes.
    const CELLS: usize = 8 / Self::STRIDE;

    #[inline(always)]
    fn piece(&mut self, size: u8) -> Option<Start> {
        let cell = if size < 10 {
            self.one_digit_cell()?
        } else {
            Cell::new(self.number_and_gap()?, self.number_and_gap()?)?
        };
        let direction = *Direction::ALL.get(usize::from(self.take().wrapping_sub(b'1')))?;
        self.line_end()?;
        Some(Start { cell, direction })
    }

    /// Reads each row a word at a time. Taking away the text `0 0 0 0 ` must leave nothing
    /// but the low two bits of each digit, and one multiplication gathers those into a byte:
    ///
    /// ```text
    /// text     "2 0 1 1 "
    /// digits   0x0001_0001_0000_0002
    /// packed   0b01_01_00_10
    /// ```
    #[inline(always)]
    fn board(&mut self, size: u8) -> Option<Board> {
        let (mut zeros, mut digit_bits, mut gather) = ([b'0'; 8], 0_u64, 0_u64);
        for cell in 0..Self::CELLS {
            zeros[cell * Self::STRIDE + 1..][..GAP].copy_from_slice(&self.gap);
            digit_bits |= 0b11 << (8 * Self::STRIDE * cell);
            gather |= 1 << (56 + 2 * cell - 8 * Self::STRIDE * cell);
        }
        let (words, step) = (usize::from(MAX_SIZE) / Self::CELLS, Self::CELLS * Self::STRIDE);

        let mut rows = [0; MAX_SIZE as usize];
        let rows = rows.get_mut(..usize::from(size))?;
        let length = (Self::STRIDE * rows.len()).checked_sub(GAP)?;
        let in_row: [_; MAX_SIZE as usize / 2] = array::from_fn(|word| {
            let bytes = length.saturating_sub(word * step).min(step) as u32;
            !u64::MAX.unbounded_shl(8 * bytes)
        });
        let mut strays = 0;
        for row in &mut *rows {
            let text = self.bytes.get(self.at..)?.get(..(words - 1) * step + 8)?;
            for word in 0..words {
                let letters = u64::from_le_bytes(*text[word * step..].first_chunk()?);
                let digits = (letters ^ u64::from_le_bytes(zeros)) & in_row[word];
                strays |= digits;
                *row |= ((digits.wrapping_mul(gather) >> 56) as u32) << (2 * Self::CELLS * word);
            }
            self.at += length;
            self.line_end()?;
        }
        Board::from_packed_rows(rows).filter(|_| strays & !digit_bits == 0)
    }

    /// The next byte. Taking the index modulo the window saves a bounds check, and `read` refuses a
    /// game that has run past the window.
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
        let text = self.bytes.get(self.at..)?.get(..2 * Self::STRIDE)?;
        let (row, column) = (text[0], text[Self::STRIDE]);
        if text[1..Self::STRIDE] != self.gap || text[Self::STRIDE + 1..] != self.gap {
            return None;
        }
        self.at += 2 * Self::STRIDE;
        // A character just past `9` gives a cell that is off this board, which `Setup` refuses.
        Cell::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
    }

    /// A number of one digit or two. It does not branch on which, as the processor could not
    /// predict that.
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
    fn number_and_gap(&mut self) -> Option<u8> {
        let (number, gap) = (self.number()?, self.gap);
        gap.into_iter().all(|byte| self.take() == byte).then_some(number)
    }

    /// Takes LF or CRLF. Separators may come first, because a spreadsheet pads its short rows with
    /// them.
    #[inline]
    fn line_end(&mut self) -> Option<()> {
        let mut byte = self.take();
        if byte != b'\n' {
            while is_gap(byte) {
                byte = self.take();
            }
            if byte == b'\r' {
                byte = self.take();
            }
        }
        (byte == b'\n').then_some(())
    }
}
