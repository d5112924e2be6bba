//! One reused buffer over the source, and the line and column of its cursor.

use super::{READ_SIZE, SLACK, Scanner};
use crate::kernel::LOOK_BACK;
use crate::line_ends::{count_line_ends, last_line_end};
use crate::{Error, Result, error::Position};
use alloc::{format, string::String};

const CACHE_LINE: usize = 64;
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

impl Scanner<'_> {
    /// The bytes from the cursor on. This is empty while numbers have been read ahead, since the
    /// cursor then waits at the end of the buffer.
    #[inline]
    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }

    /// Moves past so many bytes, and returns them.
    #[inline]
    pub(super) fn advance(&mut self, length: usize) -> &[u8] {
        let start = self.cursor;
        self.cursor += length;
        &self.bytes[start..self.cursor]
    }

    /// Adds to the unread bytes, and tells whether any came.
    #[cold]
    pub(super) fn refill(&mut self) -> Result<bool> {
        // Some bytes stay behind the cursor, so that a kernel can look back. A few more put the
        // read on a cache line, where the system copies faster.
        let read_at = self.bytes.as_ptr() as usize + LOOK_BACK + self.unread().len();
        let dropped = self.cursor.saturating_sub(LOOK_BACK + read_at.wrapping_neg() % CACHE_LINE);
        if dropped > 0 {
            // A pipe cannot be read twice, so lines are counted before their bytes are dropped.
            self.origin = self.position_at(dropped);
            self.bytes.copy_within(dropped..self.end, 0);
            self.cursor -= dropped;
            self.end -= dropped;
        }
        if let Some(source) = &mut self.source {
            match source.read_into(&mut self.bytes[self.end..][..READ_SIZE]) {
                Ok(0) => self.source = None,
                Ok(length) => self.end += length,
                Err(message) => return Err(self.error_here(message)),
            }
        }
        Ok(self.source.is_some())
    }

    /// Grows the buffer so that a read fits after so many unread bytes.
    pub(super) fn make_room(&mut self, length: usize) {
        let needed = length + SLACK + READ_SIZE;
        if self.bytes.len() < needed {
            self.bytes.resize(needed, 0);
        }
    }

    /// Makes the cursor ready for reading byte by byte. At the very start that means dropping a
    /// byte-order mark, so that it counts for no column.
    pub(super) fn prepare(&mut self) -> Result<()> {
        #[cfg(feature = "read-ahead")]
        self.stop_reading_ahead();
        if self.end == 0 {
            while matches!(self.unread(), [] | [0xEF] | [0xEF, 0xBB]) && self.refill()? {}
            if self.unread().starts_with(BYTE_ORDER_MARK) {
                self.bytes.drain(..BYTE_ORDER_MARK.len());
                self.end -= BYTE_ORDER_MARK.len();
            }
        }
        Ok(())
    }

    pub(super) fn error_here(&self, message: String) -> Error {
        let cursor = self.cursor;
        #[cfg(feature = "read-ahead")]
        let cursor = self.ahead.true_cursor(&self.bytes).unwrap_or(cursor);
        let position = self.position_at(cursor);
        let text = format!("{}:{}: {message}", position.line, position.column);
        Error { text, position: Some(position) }
    }

    fn position_at(&self, index: usize) -> Position {
        let before = &self.bytes[..index];
        let lines = count_line_ends(before) as u64;
        // Looking for the last line end is slow where there is none.
        let column = if lines == 0 {
            self.origin.column + index as u64
        } else {
            (index - last_line_end(before).unwrap_or(0)) as u64
        };
        Position { line: self.origin.line + lines, column }
    }
}
