//! The answer, held in memory so that bad input never leaves a partial one.

// The manual lists the calls in the order of their modules, so this one stands first.
mod everyday;

mod formatted;
mod named;
mod numerals;
// Bundled only with: Rounded
pub(crate) mod rounded;
// Bundled only with: push, push_line, push_line_of, push_lines, Writable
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
/// | [`push_line_of(items)`](Self::push_line_of) | prints an iterator or a collection on one line |
/// | [`push_lines(items)`](Self::push_lines) | prints each item on a line of its own |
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
    /// Where the next item starts.
    cursor: usize,
    due: Due,
    separator: u8,
    /// What is due after text from `write!` that does not end in white space.
    due_after_text: Due,
}

/// What must come before the next item. An item writes the separator after itself, which spares the
/// hot loop a branch. So a separator that is due stands just before the cursor.
#[derive(Clone, Copy)]
enum Due {
    Nothing,
    Separator,
    /// Text from `write!` goes on without it.
    SeparatorUnlessText,
}

impl Answer {
    /// So many bytes from the cursor on, to write into.
    #[inline(always)]
    fn room(&mut self, size: usize) -> &mut [u8] {
        if self.bytes[self.cursor..].len() < size {
            self.bytes = grown_past(core::mem::take(&mut self.bytes), self.cursor + size);
        }
        &mut self.bytes[self.cursor..][..size]
    }

    /// The length of the text, without a separator that is due.
    #[inline(always)]
    fn length(&self) -> usize {
        self.cursor - usize::from(!matches!(self.due, Due::Nothing))
    }

    /// Ends an item of this length at the cursor, which is already followed by the separator.
    #[inline(always)]
    fn end_item(&mut self, length: usize) {
        self.cursor += length + 1;
        self.due = Due::Separator;
    }

    /// Drops what `as_bytes` gives. The next item still gets the separator that is due.
    #[cfg(feature = "std")]
    pub(crate) fn forget_sent(&mut self) {
        let sent = self.length();
        self.bytes.copy_within(sent..self.cursor, 0);
        self.cursor -= sent;
    }
}

/// This takes the bytes by value, so that the rest of the answer can stay in registers.
#[cold]
fn grown_past(mut bytes: Vec<u8>, end: usize) -> Vec<u8> {
    bytes.resize(end + GROWTH, 0);
    bytes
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
