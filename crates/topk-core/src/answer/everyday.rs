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

    /// Prints the items of any iterator or collection on one line. A `u8` among them is a number.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::new();
    /// answer.push_line_of((1..=3).map(|side| side * side));
    /// answer.push_line_of(&std::collections::BTreeSet::from([1_u8, 0]));
    /// assert_eq!(answer.as_bytes(), b"1 4 9\n0 1\n");
    /// ```
    #[inline]
    pub fn push_line_of(&mut self, items: impl IntoIterator<Item = impl Writable>) {
        for item in items {
            self.push(item);
        }
        self.end_line();
    }

    /// Prints each item as [`push_line`](Self::push_line) would: a matrix, a grid, a list of pairs or
    /// a map. No items give no line.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::new();
    /// answer.push_lines(&vec![vec![1, 2], vec![3, 4]]);
    /// answer.push_lines(&std::collections::BTreeMap::from([("ann", 0.5)]));
    /// assert_eq!(answer.as_bytes(), b"1 2\n3 4\nann 0.5\n");
    /// ```
    #[inline]
    pub fn push_lines(&mut self, items: impl IntoIterator<Item = impl Writable>) {
        for item in items {
            self.push_line(item);
        }
    }

    /// Appends a number, a `char` or text, or each item of a tuple or a list. [`Writable`] has the
    /// details.
    ///
    /// # Panics
    ///
    /// If a list of `u8`, which is text, holds a control byte other than a tab or a line end. Such a
    /// list was meant as numbers, which [`push_line_of`](Self::push_line_of) prints.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::new();
    /// answer.push("Yes");
    /// answer.push(1_u128 << 100);
    /// answer.push(&vec![b'.', b'#']);
    /// assert_eq!(answer.as_bytes(), b"Yes 1267650600228229401496703205376 .#");
    /// ```
    // Bundled only with: push, push_line, push_line_of, push_lines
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
