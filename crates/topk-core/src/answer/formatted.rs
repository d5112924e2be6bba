//! `write!` into an answer.

use super::{Answer, Due};
use crate::{Error, Result, digits::is_space};
use alloc::string::String;
use core::fmt::{self, Arguments};

impl Answer {
    /// Appends formatted text, as [`write_fmt`](Self::write_fmt) describes.
    #[inline]
    pub(super) fn append_text(&mut self, arguments: Arguments) -> Result<()> {
        let start = self.cursor;
        let outcome = fmt::write(&mut Appender(self), arguments);
        let mut end = core::mem::replace(&mut self.cursor, start);
        if outcome.is_err() {
            return Err(Error { text: "cannot format the answer".into(), position: None });
        }
        let text = &self.bytes[start..end];
        if text.is_empty() {
            return Ok(());
        }
        let ends_in_space = ends_with_space(text);
        let takes_separators_place = match self.due {
            Due::Nothing => false,
            Due::Separator => starts_with_space(text),
            Due::SeparatorUnlessText => true,
        };
        if takes_separators_place {
            self.bytes.copy_within(start..end, start - 1);
            end -= 1;
        }
        self.cursor = end;
        self.due = Due::Nothing;
        if !ends_in_space {
            self.room(1)[0] = self.separator;
            self.cursor += 1;
            self.due = self.due_after_text;
        }
        Ok(())
    }
}

/// Formats straight into the answer's bytes, and moves only its cursor.
struct Appender<'a>(&'a mut Answer);

impl fmt::Write for Appender<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        match text.as_bytes() {
            // Every `writeln!` ends with a single byte, for which a general copy is slow.
            &[byte] => self.0.room(1)[0] = byte,
            bytes => self.0.room(bytes.len()).copy_from_slice(bytes),
        }
        self.0.cursor += text.len();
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
