//! The answer, held in memory so that bad input never leaves a partial one.

// The manual lists the calls in the order of their modules, so this one stands first.
mod everyday;

mod formatted;
mod named;
mod numerals;
// Bundled only with: Rounded
pub(crate) mod rounded;
// Bundled only with: push, push_line, Writable
pub(crate) mod writable;

use alloc::{string::String, vec::Vec};
use core::fmt;

/// The buffer is zeroed so many bytes at a time, just before they are used.
const GROWTH: usize = 1 << 14;

/// The text that a solver prints. It is held until the input has proved good.
///
/// | everyday call | what it does |
/// | --- | --- |
/// | [`Answer::new()`](Self::new) | starts an empty answer |
/// | [`push_line(x)`](Self::push_line) | prints a number, a word, a tuple or a list, and ends the line |
/// | [`push(x)`](Self::push) | the same, and stays on the line |
/// | [`write!` and `writeln!`](Self::write_fmt) | print anything else |
///
/// The [named calls](#named-calls) choose another separator, and make the smallest bundle.
///
/// ```
/// use topk_core::{Answer, Rounded};
///
/// let mut answer = Answer::new();
/// answer.push_line([7, -5]);
/// answer.push_line(("mean", Rounded(1.0, 2)));
/// writeln!(answer, "{:02}:{:02}", 9, 5)?;
/// assert_eq!(answer.as_bytes(), b"7 -5\nmean 1.00\n09:05\n");
/// # Ok::<(), topk_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Answer {
    /// The text, and then spare room.
    bytes: Vec<u8>,
    /// The length of the text.
    length: usize,
    /// Where the next item starts. An item writes the separator after itself, which spares the hot
    /// loop a branch, so this is `length + 1` if a separator is due and `length` if not.
    cursor: usize,
    separator: u8,
    /// Whether text from `write!` is joined to text from `write!`.
    joins_text: bool,
    /// Where the latest text that may be joined ends.
    text_end: Option<usize>,
}

impl Answer {
    /// So many bytes from the cursor on, to write into.
    #[inline(always)]
    fn room(&mut self, size: usize) -> &mut [u8] {
        let end = self.cursor + size;
        if end > self.bytes.len() {
            self.grow_past(end);
        }
        &mut self.bytes[self.cursor..end]
    }

    #[cold]
    fn grow_past(&mut self, end: usize) {
        self.bytes.resize(end + GROWTH, 0);
    }

    /// Ends an item of this length at the cursor, which is already followed by the separator.
    #[inline(always)]
    fn end_item(&mut self, length: usize) {
        self.length = self.cursor + length;
        self.cursor = self.length + 1;
    }

    /// Drops what `as_bytes` gives. The next item still gets the separator that is due.
    #[cfg(feature = "std")]
    pub(crate) fn forget_sent(&mut self) {
        self.bytes.copy_within(self.length..self.cursor, 0);
        self.text_end = (self.text_end == Some(self.length)).then_some(0);
        self.cursor -= self.length;
        self.length = 0;
    }
}

// Bundled only for a user's program
impl Default for Answer {
    fn default() -> Self {
        Self::new()
    }
}

// Bundled only for a user's program
impl fmt::Debug for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Answer").field(&String::from_utf8_lossy(self.as_bytes())).finish()
    }
}
