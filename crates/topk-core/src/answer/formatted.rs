//! `write!` into an answer.

use super::Answer;
use crate::{Error, Result, digits::is_space};
use alloc::{string::String, vec::Vec};
use core::fmt::{self, Arguments};

impl Answer {
    /// Lets `write!` and `writeln!` append one item, with no trait to import.
    ///
    /// **Constraints:** as for any item, the separator stands between it and its neighbours, but
    /// not on a side where the text has white space of its own. It fails only if a `Display` does.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::separated_by(b' ');
    /// let mean = 2.0 / 3.0;
    /// answer.push(3);
    /// writeln!(answer, "{mean:.6}")?;
    /// write!(answer, "Case #{}:", 2)?;
    /// answer.push("YES");
    /// assert_eq!(answer.as_bytes(), b"3 0.666667\nCase #2: YES");
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    #[inline]
    pub fn write_fmt(&mut self, arguments: Arguments) -> Result<()> {
        let start = self.bytes.len();
        if fmt::write(&mut Appender(&mut self.bytes), arguments).is_err() {
            self.bytes.truncate(start);
            return Err(Error("cannot format the answer".into()));
        }
        let text = &self.bytes[start..];
        if text.is_empty() {
            return Ok(());
        }
        let ends_in_space = ends_with_space(text);
        let is_after_separator = start > self.length;
        if is_after_separator && starts_with_space(text) {
            self.bytes.remove(self.length);
        }
        self.length = self.bytes.len();
        if !ends_in_space {
            self.bytes.push(self.separator);
        }
        Ok(())
    }
}

/// Formats straight into the answer's bytes.
struct Appender<'a>(&'a mut Vec<u8>);

impl fmt::Write for Appender<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        match text.as_bytes() {
            // Every `writeln!` ends with one, for which a general copy is slow.
            &[byte] => self.0.push(byte),
            bytes => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }
}

/// The text is UTF-8, and not empty.
#[inline]
fn starts_with_space(text: &[u8]) -> bool {
    if text[0].is_ascii() {
        return is_space(text[0]);
    }
    String::from_utf8_lossy(text).starts_with(char::is_whitespace)
}

#[inline]
fn ends_with_space(text: &[u8]) -> bool {
    let last = text[text.len() - 1];
    if last.is_ascii() {
        return is_space(last);
    }
    String::from_utf8_lossy(text).ends_with(char::is_whitespace)
}
