//! One reused buffer over the source, and the line and column of its cursor.

use super::Scanner;
#[cfg(feature = "kernels")]
use crate::kernel::LOOK_BACK;
use crate::line_ends::{count_line_ends, last_line_end};
use crate::{Error, Result};
use alloc::{format, string::String};

pub(crate) const READ_SIZE: usize = 1 << 16;

impl Scanner<'_> {
    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }

    /// Moves past so many bytes, and returns them.
    pub(super) fn advance(&mut self, length: usize) -> &[u8] {
        self.cursor += length;
        &self.bytes[self.cursor - length..self.cursor]
    }

    /// Adds to the unread bytes, and tells whether any came.
    #[cold]
    pub(super) fn refill(&mut self) -> Result<bool> {
        #[cfg(feature = "kernels")]
        let kept = self.step_back();
        if self.cursor > 0 {
            // A pipe cannot be read twice, so lines are counted before their bytes are dropped.
            self.start = self.position();
            self.bytes.copy_within(self.cursor..self.end, 0);
            (self.cursor, self.end) = (0, self.end - self.cursor);
        }
        #[cfg(feature = "kernels")]
        self.advance(kept);
        if let Some(source) = &mut self.source {
            match source.read_into(&mut self.bytes[self.end..][..READ_SIZE]) {
                Ok(0) => self.source = None,
                Ok(length) => self.end += length,
                Err(message) => return Err(self.at_cursor(message)),
            }
        }
        Ok(self.source.is_some())
    }

    /// Moves the cursor back over some bytes that a refill should keep, and returns how many. They
    /// let a kernel look back, and put the read on a cache line, where the system copies faster.
    #[cfg(feature = "kernels")]
    fn step_back(&mut self) -> usize {
        let read_at = self.bytes.as_ptr() as usize + LOOK_BACK + self.unread().len();
        let kept = self.cursor.min(LOOK_BACK + read_at.wrapping_neg() % 64);
        self.cursor -= kept;
        kept
    }

    /// Drops a byte-order mark from the very start, so that it counts for no column.
    pub(super) fn skip_mark(&mut self) -> Result<()> {
        if self.end == 0 {
            while matches!(self.unread(), [] | [0xEF] | [0xEF, 0xBB]) && self.refill()? {}
            if self.unread().starts_with("\u{FEFF}".as_bytes()) {
                self.bytes.drain(..3);
                self.end -= 3;
            }
        }
        Ok(())
    }

    pub(super) fn at_cursor(&self, message: String) -> Error {
        let (line, column) = self.position();
        Error(format!("{line}:{column}: {message}"))
    }

    fn position(&self) -> (u64, u64) {
        let (passed, (line, column)) = (&self.bytes[..self.cursor], self.start);
        match count_line_ends(passed) as u64 {
            0 => (line, column + passed.len() as u64),
            lines => (line + lines, (passed.len() - last_line_end(passed).unwrap_or(0)) as u64),
        }
    }
}
