//! The answer, held in memory so that bad input never leaves a partial one.

use crate::decimal;
use alloc::vec::Vec;

/// Numbers and words with one separator between neighbours, and none at the end of a line.
///
/// ```
/// let mut answer = topk_core::Answer::separated_by(b' ');
/// answer.word(b"ids");
/// answer.numbers([7, 1234]);
/// answer.end_line();
/// assert_eq!(answer.as_bytes(), b"ids 7 1234\n");
/// ```
#[derive(Debug)]
pub struct Answer {
    /// Every item is followed by the separator, which spares the hot loop a branch.
    bytes: Vec<u8>,
    separator: u8,
    /// The length without the separator after the last item.
    length: usize,
}

impl Answer {
    /// An empty answer.
    pub fn separated_by(separator: u8) -> Self {
        Self { bytes: Vec::new(), separator, length: 0 }
    }

    /// Appends one item, byte for byte.
    pub fn word(&mut self, word: &[u8]) {
        self.bytes.extend_from_slice(word);
        self.length = self.bytes.len();
        self.bytes.push(self.separator);
    }

    /// Appends each number in decimal.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        for number in numbers {
            decimal::append(&mut self.bytes, number, self.separator);
            self.length = self.bytes.len() - 1;
        }
    }

    /// Appends a newline. The next item starts a line, with no separator before it.
    pub fn end_line(&mut self) {
        self.bytes.truncate(self.length);
        self.bytes.push(b'\n');
        self.length += 1;
    }

    /// The answer so far.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}
