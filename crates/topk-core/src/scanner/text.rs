//! The layer for text: long tokens, whole lines, and anything that `FromStr` reads.

use super::buffer::READ_SIZE;
use super::{Scanner, tokenizer::LONGEST_TOKEN};
use crate::{Error, Field, Result, quote};
use alloc::format;
use core::{any::TypeId, str::FromStr};

const LONGEST_PARSED: usize = 1 << 24;

/// A name is enough where a field's limits are not used.
impl From<&'static str> for Field {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}

impl Scanner<'_> {
    /// Reads one token of up to `longest` bytes, whatever they are.
    ///
    /// **Complexity:** linear in the token's length, in time and in memory.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let row = "#".repeat(1000);
    /// let mut text = row.as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// assert_eq!(input.long_token("a row", 1000)?.len(), 1000);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn long_token(&mut self, field: impl Into<Field>, longest: usize) -> Result<&[u8]> {
        let length = self.find_long_token(field.into(), longest)?;
        Ok(self.advance(length))
    }

    /// Reads one token as a `T`: a decimal, a `char`, a `String`, an `i128`, a type of your own.
    ///
    /// **Constraints:** the token is UTF-8 of at most 16 MiB, and an `f32` or `f64` is finite.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "2.5e3 NaN".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// assert_eq!(input.parse::<f64>("a price")?, 2500.0);
    /// let error = input.parse::<f64>("a price").unwrap_err();
    /// assert_eq!(error.to_string(), r#"1:7: expected a price, found "NaN""#);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn parse<T: FromStr + 'static>(&mut self, field: impl Into<Field>) -> Result<T> {
        let field = field.into();
        let length = self.find_long_token(field, LONGEST_PARSED)?;
        let text = core::str::from_utf8(&self.unread()[..length]).ok();
        let value = text.filter(|text| is_finite::<T>(text)).and_then(|text| text.parse().ok());
        let value = value.ok_or_else(|| self.refuse(field, length))?;
        self.cursor += length;
        Ok(value)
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
        let field = field.into();
        if !self.find_line()? {
            return Err(self.ended(field));
        }
        let mut length = 0;
        loop {
            length += run_length(&self.unread()[length..], |byte| byte != b'\n');
            self.make_room(length);
            // The line may yet end in CR or Ctrl-Z, which do not count.
            if length < self.unread().len()
                || length.saturating_sub(2) > longest
                || !self.refill()?
            {
                break;
            }
        }
        let (whole, is_last) = (&self.unread()[..length], length == self.unread().len());
        let line = whole.strip_suffix(b"\x1A").filter(|_| is_last).unwrap_or(whole);
        let kept = line.strip_suffix(b"\r").unwrap_or(line).len();
        if kept > longest {
            return Err(self.too_long(field, "line", longest));
        }
        Ok(&self.advance(length + usize::from(!is_last))[..kept])
    }

    /// Reads [lines](Self::line) until the input ends, and hands each to `consume`. Unlike a loop on
    /// [`at_end`](Self::at_end), which skips separators, it keeps empty lines and indentation.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let (mut text, mut lengths) = ("a\n\n  b\n".as_bytes(), Vec::new());
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// input.lines_to_end("a line", 80, |line| lengths.push(line.len()))?;
    /// assert_eq!(lengths, [1, 0, 3]);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn lines_to_end(
        &mut self,
        field: impl Into<Field>,
        longest: usize,
        mut consume: impl FnMut(&[u8]),
    ) -> Result<()> {
        let field = field.into();
        while self.find_line()? {
            consume(self.line(field, longest)?);
        }
        Ok(())
    }

    /// Moves to where the next line's text starts, and tells whether there is one.
    fn find_line(&mut self) -> Result<bool> {
        self.skip_mark()?;
        while !self.starts_line() {
            match self.separator_at(0)? {
                Some(length @ 1..=3) => self.cursor += length,
                _ => break,
            }
        }
        while matches!(self.unread(), [] | [0x1A]) && self.refill()? {}
        Ok(!matches!(self.unread(), [] | [0x1A]))
    }

    fn starts_line(&self) -> bool {
        if self.cursor == 0 { self.start.1 == 1 } else { self.bytes[self.cursor - 1] == b'\n' }
    }

    /// Moves to the next token and returns its length.
    fn find_long_token(&mut self, field: Field, longest: usize) -> Result<usize> {
        let mut length = self.find_token()?;
        while length > LONGEST_TOKEN && length <= longest {
            length += run_length(&self.unread()[length..], |byte| byte > b' ' && byte < 0xC2);
            self.make_room(length);
            if length > longest || self.separator_at(length)? != Some(0) {
                break;
            }
            length += 1;
        }
        match length {
            0 => Err(self.ended(field)),
            _ if length > longest => Err(self.too_long(field, "token", longest)),
            _ => Ok(length),
        }
    }

    /// Grows the buffer so that a read fits after so many unread bytes.
    fn make_room(&mut self, length: usize) {
        self.bytes.resize(self.bytes.len().max(length + 512 + READ_SIZE), 0);
    }

    fn too_long(&self, field: Field, what: &str, longest: usize) -> Error {
        let start = quote(&self.unread()[..24.min(longest + 1)]);
        self.error(field, format!("a {what} of more than {longest} bytes that starts {start}"))
    }
}

/// How many bytes at the start of `text` are ordinary.
fn run_length(text: &[u8], is_ordinary: impl Fn(u8) -> bool) -> usize {
    // Not `all`: without an early exit this is vectorised.
    let is_plain = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & is_ordinary(byte));
    let start = 32 * text.chunks_exact(32).take_while(is_plain).count();
    start + text[start..].iter().take_while(|&&byte| is_ordinary(byte)).count()
}

/// False if `T` is a float, and would make NaN or an infinity of this text.
fn is_finite<T: 'static>(text: &str) -> bool {
    // Only a word, an exponent or a great many digits can.
    let is_plain = text.len() < 39 && !text.bytes().any(|byte| byte.is_ascii_alphabetic());
    match TypeId::of::<T>() {
        _ if is_plain => true,
        float if float == TypeId::of::<f32>() => text.parse().map_or(true, f32::is_finite),
        float if float == TypeId::of::<f64>() => text.parse().map_or(true, f64::is_finite),
        _ => true,
    }
}
