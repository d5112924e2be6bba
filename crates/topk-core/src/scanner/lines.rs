//! Whole lines.

use super::{Scanner, words::run_length};
use crate::{Field, Result};

/// Ends a text file on old systems.
const CTRL_Z: u8 = 0x1A;

impl Scanner<'_> {
    /// Reads [lines](Self::line) until the input ends, and hands each to `consume`. Unlike a loop on
    /// [`at_end`](Self::at_end), which skips separators, it keeps empty lines and indentation.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "a\n\n  b\n".as_bytes();
    /// let mut lengths = Vec::new();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// input.lines_to_end("a line", 80, |line| lengths.push(line.len()))?;
    /// assert_eq!(lengths, [1, 0, 3]);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn lines_to_end(
        &mut self,
        field: impl Into<Field>,
        longest: usize,
        mut consume: impl FnMut(&[u8]),
    ) -> Result<()> {
        let field = field.into();
        while self.find_line()? {
            consume(self.next_line(field, longest)?);
        }
        Ok(())
    }

    /// Reads one line, as [`line`](Self::line) describes.
    pub(super) fn next_line(&mut self, field: Field, longest: usize) -> Result<&[u8]> {
        if !self.find_line()? {
            return Err(self.ended(field));
        }
        let length = self.measure_line(longest)?;
        let has_line_end = length < self.unread().len();
        let mut line = &self.unread()[..length];
        if !has_line_end {
            line = line.strip_suffix(&[CTRL_Z]).unwrap_or(line);
        }
        let kept = line.strip_suffix(b"\r").unwrap_or(line).len();
        if kept > longest {
            return Err(self.error(field, self.describe_too_long("line", longest)));
        }
        let whole_line = self.advance(length + usize::from(has_line_end));
        Ok(&whole_line[..kept])
    }

    /// Moves to where the next line's text starts, and tells whether there is one.
    fn find_line(&mut self) -> Result<bool> {
        self.prepare()?;
        while !self.is_at_line_start() {
            match self.separator_at(0)? {
                Some(length @ 1..) => self.cursor += length,
                _ => break,
            }
        }
        while matches!(self.unread(), [] | [CTRL_Z]) {
            if !self.refill()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A refill keeps the byte before the cursor, so only the input's start has none.
    fn is_at_line_start(&self) -> bool {
        self.cursor == 0 || self.bytes[self.cursor - 1] == b'\n'
    }

    /// The bytes before the next LF or the end. It gives up once they are plainly too many.
    fn measure_line(&mut self, longest: usize) -> Result<usize> {
        let mut length = 0;
        loop {
            length += run_length(&self.unread()[length..], |byte| byte != b'\n');
            // The line may yet end in CR and Ctrl-Z, which do not count.
            let is_too_long = length.saturating_sub(2) > longest;
            if length < self.unread().len() || is_too_long {
                return Ok(length);
            }
            self.make_room(length);
            if !self.refill()? {
                return Ok(length);
            }
        }
    }
}
