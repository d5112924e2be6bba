//! The answer, held in memory so that bad input never leaves a partial one.

mod decimal;
mod formatted;
mod numerals;
// Bundled only with: push
mod writable;

use alloc::vec::Vec;

/// Numbers and words with one separator between neighbours, and none at the end of a line.
///
/// Most programs need only [`push`](Self::push), [`end_line`](Self::end_line) and
/// [`writeln!`](Self::write_fmt).
///
/// ```
/// let mut answer = topk_core::Answer::separated_by(b' ');
/// answer.push("ids");
/// answer.push(7);
/// answer.push(-5);
/// answer.end_line();
/// writeln!(answer, "mean {:.1}", 1.0)?;
/// assert_eq!(answer.as_bytes(), b"ids 7 -5\nmean 1.0\n");
/// # Ok::<(), topk_core::Error>(())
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

    /// Appends one item, byte for byte. It is [`push`](Self::push) for bytes alone.
    pub fn push_word(&mut self, word: &[u8]) {
        self.bytes.extend_from_slice(word);
        self.length = self.bytes.len();
        self.bytes.push(self.separator);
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

    /// Drops what `as_bytes` gives. The next item still gets the separator that is due.
    #[cfg(feature = "std")]
    pub(crate) fn forget_sent(&mut self) {
        self.bytes.drain(..self.length);
        self.length = 0;
    }
}
