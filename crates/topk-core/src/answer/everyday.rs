//! The calls that serve most problems.

use super::{Answer, Due, writable::Writable};
use crate::Result;
use core::fmt::Arguments;

/// # Everyday calls
impl Answer {
    /// An empty answer, in which a pushed item is set off from its neighbours by a space.
    #[must_use]
    pub fn new() -> Self {
        Self { due_after_text: Due::SeparatorUnlessText, ..Self::separated_by(b' ') }
    }

    /// [Pushes](Self::push) an item and ends the line. This is the usual way to print.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::new();
    /// answer.push_line("Yes");
    /// answer.push_line((3, vec![1, 4, 2]));
    /// assert_eq!(answer.as_bytes(), b"Yes\n3 1 4 2\n");
    /// ```
    #[inline(always)]
    pub fn push_line(&mut self, item: impl Writable) {
        self.push(item);
        self.end_line();
    }

    /// Appends an integer, a [`Rounded`](crate::Rounded) decimal, a `char` or text, or each item of a
    /// tuple or a list. [`Writable`] has the details.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::new();
    /// answer.push("Yes");
    /// answer.push(1_u128 << 100);
    /// answer.push(&vec![b'.', b'#']);
    /// assert_eq!(answer.as_bytes(), b"Yes 1267650600228229401496703205376 .#");
    /// ```
    // Bundled only with: push, push_line
    #[inline(always)]
    pub fn push(&mut self, item: impl Writable) {
        Writable::push_item(&item, self);
    }

    /// Appends a newline. The next item starts a line, with no separator before it.
    #[inline(always)]
    pub fn end_line(&mut self) {
        if let Due::Nothing = self.due {
            self.room(1);
            self.cursor += 1;
        }
        self.bytes[self.cursor - 1] = b'\n';
        self.due = Due::Nothing;
    }

    /// Lets `write!` and `writeln!` print anything, with no trait to import.
    ///
    /// Text is joined to text, as with `print!`. A pushed item is set off from it by a space, unless
    /// the text has white space of its own on that side. It fails only if a `Display` does.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::new();
    /// write!(answer, "Case #")?;
    /// write!(answer, "{}:", 2)?;
    /// answer.push_line("YES");
    /// assert_eq!(answer.as_bytes(), b"Case #2: YES\n");
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    #[inline]
    pub fn write_fmt(&mut self, arguments: Arguments) -> Result<()> {
        self.append_text(arguments)
    }
}
