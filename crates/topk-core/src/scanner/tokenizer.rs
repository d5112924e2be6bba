//! The plain tokenizer. It defines what a token is; the fast paths take only the easy ones.

use super::Scanner;
use crate::{Error, Field, Result, quote};
use alloc::{format, string::String};
use core::fmt::Display;

pub(crate) const LONGEST_TOKEN: usize = 255;
/// How much an error quotes of something that is too long.
const QUOTED_START: usize = 24;

impl Scanner<'_> {
    /// The next token, unconsumed. It must exist and keep to the length limit.
    pub(super) fn peek_token<T>(&mut self, field: Field<T>) -> Result<&[u8]> {
        match self.find_token()? {
            0 => Err(self.ended(field)),
            length @ 1..=LONGEST_TOKEN => Ok(&self.unread()[..length]),
            length => Err(self.refuse(field, length)),
        }
    }

    /// Moves to the next token and returns its length, which is 0 at the end of the input. An
    /// overlong token is cut one byte past the limit, so an endless one ends too.
    pub(super) fn find_token(&mut self) -> Result<usize> {
        self.skip_separators()?;
        let mut length = 0;
        while length <= LONGEST_TOKEN && self.separator_at(length)? == Some(0) {
            length += 1;
        }
        Ok(length)
    }

    pub(super) fn skip_separators(&mut self) -> Result<()> {
        self.prepare()?;
        while let Some(length @ 1..) = self.separator_at(0)? {
            self.cursor += length;
        }
        Ok(())
    }

    /// The length of the separator so far past the cursor: 0 for any other byte, and `None` at the
    /// end of the input. U+00A0 and U+3000 come with text copied from a web page.
    #[inline]
    pub(super) fn separator_at(&mut self, offset: usize) -> Result<Option<usize>> {
        loop {
            let length = match self.unread()[offset..] {
                [b' ' | b'\t'..=b'\r' | 0x1A, ..] => 1,
                [0xC2, 0xA0, ..] => 2,
                [0xE3, 0x80, 0x80, ..] => 3,
                // More bytes are needed to tell whether a separator starts here.
                [] | [0xC2 | 0xE3] | [0xE3, 0x80] if self.source.is_some() => {
                    self.refill()?;
                    continue;
                }
                [] => return Ok(None),
                _ => 0,
            };
            return Ok(Some(length));
        }
    }

    /// The error for an input that ends where this field belongs.
    pub(super) fn ended<T>(&self, field: Field<T>) -> Error {
        let mut found = String::from("the end of the input");
        if let Some((nth, promised)) = field.place {
            found += &format!(": {promised} promised, {} came", nth.saturating_sub(1));
        }
        self.error(field, found)
    }

    /// An error that quotes the token at the cursor, which has this length.
    pub(super) fn refuse(&self, expected: impl Display, length: usize) -> Error {
        self.error(expected, self.describe_token(length))
    }

    pub(super) fn describe_token(&self, length: usize) -> String {
        if length > LONGEST_TOKEN {
            return self.describe_too_long("token", LONGEST_TOKEN);
        }
        quote(&self.unread()[..length])
    }

    /// Words for the token or line at the cursor, which has more than `longest` bytes.
    pub(super) fn describe_too_long(&self, what: &str, longest: usize) -> String {
        let start = quote(&self.unread()[..QUOTED_START.min(longest + 1)]);
        format!("a {what} of more than {longest} bytes that starts {start}")
    }
}
