//! One reused buffer over a source, and the line and column of its cursor.

use crate::{Error, Source, line_ends};
use alloc::{format, vec, vec::Vec};
use core::fmt::Display;

const READ_SIZE: usize = 1 << 16;
/// Room before each read for the unfinished token of the last one, and for a kernel to look back.
const MARGIN: usize = 512;

pub struct Buffer<'a> {
    /// Gone once it has ended: a terminal would wait for a second Ctrl-D.
    source: Option<&'a mut dyn Source>,
    bytes: Vec<u8>,
    pub cursor: usize,
    end: usize,
    /// `line` and `column` are those of the byte at this index.
    counted: usize,
    line: u64,
    column: u64,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        let bytes = vec![0; MARGIN + READ_SIZE];
        Self { source: Some(source), bytes, cursor: 0, end: 0, counted: 0, line: 1, column: 1 }
    }

    /// The bytes at hand. Those from `cursor` on are unread.
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.end]
    }

    /// The byte `offset` past the cursor, waiting for it if need be. `offset` is under `MARGIN`.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>, Error> {
        if self.cursor + offset == self.end {
            self.refill()?;
        }
        Ok(self.text().get(self.cursor + offset).copied())
    }

    /// Skips a byte-order mark, if the input starts with one, without counting it as columns.
    pub fn skip_byte_order_mark(&mut self) -> Result<(), Error> {
        if self.end == 0 && self.has_at(0, b"\xEF\xBB\xBF")? {
            self.cursor += 3;
            self.counted += 3;
        }
        Ok(())
    }

    /// Whether `bytes` stand `offset` past the cursor. Reads no further than the first mismatch.
    pub fn has_at(&mut self, offset: usize, bytes: &[u8]) -> Result<bool, Error> {
        for (index, &byte) in bytes.iter().enumerate() {
            if self.peek(offset + index)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// An error at the cursor.
    pub fn error(&self, message: impl Display) -> Error {
        let (line, column) = self.position();
        Error(format!("{line}:{column}: {message}"))
    }

    fn position(&self) -> (u64, u64) {
        let passed = &self.bytes[self.counted..self.cursor];
        match line_ends::count(passed) as u64 {
            0 => (self.line, self.column + passed.len() as u64),
            lines => {
                (self.line + lines, (passed.len() - line_ends::last(passed).unwrap_or(0)) as u64)
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Error> {
        // A pipe cannot be read twice, so lines are counted before their bytes are dropped.
        (self.line, self.column) = self.position();
        self.counted = MARGIN - (self.end - self.cursor);
        self.bytes.copy_within(self.cursor..self.end, self.counted);
        self.cursor = self.counted;
        self.end = MARGIN;
        if let Some(source) = &mut self.source {
            match source.read_into(&mut self.bytes[MARGIN..]) {
                Ok(0) => self.source = None,
                Ok(length) => self.end += length,
                Err(message) => return Err(self.error(message)),
            }
        }
        Ok(())
    }
}
