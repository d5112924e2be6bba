//! The answer, held in memory so that bad input never leaves a partial one.

use crate::{Integer, decimal};
use alloc::vec::Vec;

/// Numbers and words with one separator between neighbours, and none at the end of a line.
///
/// ```
/// let mut answer = topk_core::Answer::separated_by(b' ');
/// answer.push_word(b"ids");
/// answer.push_numbers([7, 1234]);
/// answer.push_number(-5_i64);
/// answer.end_line();
/// assert_eq!(answer.as_bytes(), b"ids 7 1234 -5\n");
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
    pub fn push_word(&mut self, word: &[u8]) {
        self.bytes.extend_from_slice(word);
        self.length = self.bytes.len();
        self.bytes.push(self.separator);
    }

    /// Appends one number of any type, in decimal.
    pub fn push_number(&mut self, number: impl Integer) {
        decimal::append(&mut self.bytes, number);
        self.push_word(b"");
    }

    /// Appends each number in decimal. For small ones this is faster than one at a time.
    pub fn push_numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        // Small ids come by the million. Each is copied whole from here, its length in its last
        // byte, so that no branch depends on the length.
        let small: [[u8; 4]; 20] = core::array::from_fn(|number| match number as u8 {
            units @ 0..=9 => [b'0' + units, self.separator, 0, 2],
            teen => [b'1', b'0' + teen - 10, self.separator, 3],
        });
        // In a local, the vector's length can stay in a register.
        let mut bytes = core::mem::take(&mut self.bytes);
        for number in numbers {
            let start = bytes.len();
            if let Some(text) = small.get(number as usize) {
                bytes.extend_from_slice(text);
                bytes.truncate(start + usize::from(text[3]));
            } else {
                decimal::append(&mut bytes, number);
                bytes.push(self.separator);
            }
            self.length = bytes.len() - 1;
        }
        self.bytes = bytes;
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
