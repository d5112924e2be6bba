//! The plain tokenizer. It defines what a token is; the fast paths take only the easy ones.

use super::Scanner;
use crate::{Error, Field, Result, quote};
use alloc::format;
use core::fmt::Display;

pub(crate) const LONGEST_TOKEN: usize = 255;

impl Scanner<'_> {
    /// The next token, unconsumed. It must exist and keep to the length limit.
    pub(super) fn peek<T>(&mut self, field: Field<T>) -> Result<&[u8]> {
        match self.find_token()? {
            0 => Err(self.ended(field)),
            length @ 1..=LONGEST_TOKEN => Ok(&self.unread()[..length]),
            length => Err(self.refuse(field, length)),
        }
    }

    /// Moves to the next token and returns its length, which is 0 at the end of the input. An
    /// overlong token is cut one byte past the limit, so an endless one ends too.
    pub(super) fn find_token(&mut self) -> Result<usize> {
        self.skip_mark()?;
        while let Some(length @ 1..=3) = self.separator_at(0)? {
            self.cursor += length;
        }
        #[cfg(not(feature = "kernels"))]
        let mut length = 0;
        // Past the bytes that can start no separator.
        #[cfg(feature = "kernels")]
        let mut length = (self.unread().iter().take(LONGEST_TOKEN))
            .take_while(|byte| (b'!'..0xC2).contains(*byte))
            .count();
        while length <= LONGEST_TOKEN && self.separator_at(length)? == Some(0) {
            length += 1;
        }
        Ok(length)
    }

    /// The length of the separator so far past the cursor: 0 for any other byte, and `None` at the
    /// end of the input. U+00A0 and U+3000 come with text copied from a web page.
    #[inline(always)]
    pub(super) fn separator_at(&mut self, offset: usize) -> Result<Option<usize>> {
        while matches!(self.unread()[offset..], [] | [0xC2 | 0xE3] | [0xE3, 0x80])
            && self.refill()?
        {}
        Ok(match self.unread()[offset..] {
            [] => None,
            [b' ' | b'\t'..=b'\r' | 0x1A, ..] => Some(1),
            [0xC2, 0xA0, ..] => Some(2),
            [0xE3, 0x80, 0x80, ..] => Some(3),
            _ => Some(0),
        })
    }

    pub(super) fn ended<T>(&self, field: Field<T>) -> Error {
        let tally =
            field.place.map(|(nth, all)| format!(": {all} promised, {} came", nth.max(1) - 1));
        self.error(field, format!("the end of the input{}", tally.unwrap_or_default()))
    }

    /// An error that quotes the token at the cursor, which has this length.
    pub(super) fn refuse(&self, expected: impl Display, length: usize) -> Error {
        let token = &self.unread()[..length];
        if length <= LONGEST_TOKEN {
            return self.error(expected, quote(token));
        }
        let start = quote(&token[..24]);
        self.error(expected, format!("a token of more than 255 bytes that starts {start}"))
    }
}
