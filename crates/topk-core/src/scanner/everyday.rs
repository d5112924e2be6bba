//! The calls that serve most problems.

use super::{Scanner, pattern::Pattern};
use crate::{Field, Result};
use alloc::vec::Vec;
use core::str::FromStr;

/// Rows of no width take no input, so nothing but this limit keeps them from filling the memory.
const MOST_EMPTY_ROWS: usize = 10_000_000;

/// # Everyday calls
impl Scanner<'_> {
    /// Reads one value, or a tuple of them, as the [`Pattern`] says.
    ///
    /// **Constraints:** literals alone, as in `1..=100`, give an `i32` unless the code asks for
    /// another type.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "5 ann 0.5 7".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let (n, name, share): (usize, String, f64) = input.read(..)?;
    /// assert_eq!((n, &*name, share), (5, "ann", 0.5));
    /// let error = input.read(1..=n).unwrap_err();
    /// assert_eq!(error.to_string(), r#"1:11: expected a number to be at most 5, found "7""#);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    // Bundled only with: read
    #[inline(always)]
    pub fn read<T>(&mut self, pattern: impl Pattern<T>) -> Result<T> {
        pattern.read_one(self, None)
    }

    /// Reads `count` of what the [`Pattern`] says.
    ///
    /// **Complexity:** single numbers come as fast as from [`numbers`](Self::numbers). A large
    /// `count` reserves no memory until its values arrive.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "3\n10 -20 30\n1 2\n2 3".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let n = input.read(..)?;
    /// let weights: Vec<i64> = input.list(.., n)?;
    /// let edges = input.list((1..=n, 1..=n), n - 1)?;
    /// assert_eq!((weights, edges), (vec![10, -20, 30], vec![(1, 2), (2, 3)]));
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    // Bundled only with: list, matrix
    pub fn list<T>(&mut self, pattern: impl Pattern<T>, count: usize) -> Result<Vec<T>> {
        pattern.read_many(self, count as u64)
    }

    /// Reads `height` rows, each a [`list`](Self::list) of `width` values.
    ///
    /// **Constraints:** with a `width` of 0, more than 10,000,000 rows are an error of the input.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "2 3\n1 2 3\n4 5 6".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let (height, width) = input.read(..)?;
    /// let cells: Vec<Vec<i64>> = input.matrix(.., height, width)?;
    /// assert_eq!(cells, [[1, 2, 3], [4, 5, 6]]);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn matrix<T>(
        &mut self,
        pattern: impl Pattern<T>,
        height: usize,
        width: usize,
    ) -> Result<Vec<Vec<T>>> {
        if width == 0 && height > MOST_EMPTY_ROWS {
            return Err(
                self.error(format_args!("at most {MOST_EMPTY_ROWS} rows of width 0"), height)
            );
        }
        let mut rows = Vec::new();
        for row in 1..=height {
            let values = self.list(pattern.clone(), width);
            rows.push(
                values.map_err(|error| error.with_note(format_args!("row {row} of {height}")))?,
            );
        }
        Ok(rows)
    }

    /// Reads one line of up to `longest` bytes, without its LF or CR LF. It may be empty.
    ///
    /// **Constraints:** after a token, it reads the rest of that token's line, without the
    /// separators that it starts with. If there is nothing else on that line, it reads the next.
    ///
    /// **Complexity:** linear in the line's length, in time and in memory.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "2\r\n green tea\r\n7 black coffee".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// assert_eq!(input.read(1..=9)?, 2);
    /// assert_eq!(input.line("a name", 100)?, b" green tea");
    /// assert_eq!(input.read(1..=9)?, 7);
    /// assert_eq!(input.line("a name", 100)?, b"black coffee");
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn line(&mut self, field: impl Into<Field>, longest: usize) -> Result<&[u8]> {
        self.next_line(field.into(), longest)
    }

    /// Whether nothing but separators is left, which it skips. At a terminal it waits for a token or
    /// Ctrl-D.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "19 84\n".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let mut sum = 0;
    /// while !input.at_end()? {
    ///     sum += input.read::<i64>(..)?;
    /// }
    /// assert_eq!(sum, 103);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    #[inline]
    pub fn at_end(&mut self) -> Result<bool> {
        #[cfg(feature = "read-ahead")]
        if self.ahead.move_to_next() {
            return Ok(false);
        }
        self.skip_separators()?;
        Ok(self.unread().is_empty())
    }

    /// Reads one token as any type that has `FromStr`. It is for the types that
    /// [`read`](Self::read) lacks, such as your own.
    ///
    /// **Constraints:** the token is UTF-8 of at most 16 MiB, and an `f32` or `f64` is finite.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "true maybe".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// assert!(input.parse::<bool>("a flag")?);
    /// let error = input.parse::<bool>("a flag").unwrap_err();
    /// assert_eq!(error.to_string(), r#"1:6: expected a flag, found "maybe""#);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    // Bundled only with: parse
    #[inline(always)]
    pub fn parse<T: FromStr + 'static>(&mut self, field: impl Into<Field>) -> Result<T> {
        self.parse_token(field.into())
    }
}
