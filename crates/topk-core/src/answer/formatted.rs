//! The layer for `write!` into an answer.

use super::Answer;
use crate::{Error, Result};
use alloc::string::String;
use core::fmt::{self, Arguments};

impl Answer {
    /// Lets `write!` and `writeln!` append one item, with no trait to import.
    ///
    /// **Constraints:** as for any item, the separator stands between it and its neighbours, but
    /// not on a side where the text has white space of its own. It fails only if a `Display` does.
    ///
    /// ```
    /// let (mut answer, mean) = (topk_core::Answer::separated_by(b' '), 2.0 / 3.0);
    /// answer.push_number(3);
    /// writeln!(answer, "{mean:.6}")?;
    /// write!(answer, "Case #{}:", 2)?;
    /// answer.push_word(b"YES");
    /// assert_eq!(answer.as_bytes(), b"3 0.666667\nCase #2: YES");
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn write_fmt(&mut self, arguments: Arguments) -> Result<()> {
        let mut text = String::new();
        fmt::write(&mut text, arguments).map_err(|_| Error("cannot format the answer".into()))?;
        if text.starts_with(char::is_whitespace) {
            self.bytes.truncate(self.length);
        }
        if !text.is_empty() {
            self.push_word(text.as_bytes());
        }
        if text.ends_with(char::is_whitespace) {
            self.bytes.truncate(self.length);
        }
        Ok(())
    }
}
