//! One number at a time: a short fast path, and the tokenizer for whatever that leaves.

use super::Scanner;
use crate::{Field, Number, Result};
use alloc::{format, string::String};

impl Scanner<'_> {
    /// Reads one number within the field's limits: digits alone, or, for a signed type, digits
    /// after a minus.
    #[inline(always)]
    pub fn number<T: Number>(&mut self, field: Field<T>) -> Result<T> {
        self.plain(field).map_or_else(|| self.number_or_word(field, |_| None), Ok)
    }

    /// Takes the next number if it is plain: within its limits, between ASCII white space, and not
    /// near the end of the buffer.
    #[inline(always)]
    pub(super) fn plain<T: Number>(&mut self, field: Field<T>) -> Option<T> {
        let (text, mut at) = (&self.bytes[..self.end], self.cursor);
        while let Some(b' ' | b'\t'..=b'\r') = text.get(at) {
            at += 1;
        }
        let text = text.get(at..)?.get(..32)?;
        let (value, length) = T::leading(text)?;
        match text[length] {
            b' ' | b'\t'..=b'\r' if field.min <= value && value <= field.max => {
                self.cursor = at + length
            }
            _ => return None,
        }
        Some(value)
    }

    /// Reads one number, or a word that `translate` turns into a number within the field's limits.
    #[cold]
    pub fn number_or_word<T: Number>(
        &mut self,
        field: Field<T>,
        translate: fn(&[u8]) -> Option<T>,
    ) -> Result<T> {
        let token = self.peek(field)?;
        let (length, minus) = (token.len(), T::IS_SIGNED && matches!(token, [b'-', _, ..]));
        let value = match token[minus.into()..].iter().all(u8::is_ascii_digit) {
            true => String::from_utf8_lossy(token).parse().ok(),
            false => Some(translate(token).ok_or_else(|| self.refuse(field, length))?),
        };
        let (side, limit) = match value {
            Some(value) if field.min <= value && value <= field.max => {
                self.cursor += length;
                return Ok(value);
            }
            _ if value.map_or(minus, |value| value < field.min) => ("least", field.min),
            _ => ("most", field.max),
        };
        Err(self.refuse(format!("{field} to be at {side} {limit}"), length))
    }
}
