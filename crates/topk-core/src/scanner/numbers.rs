//! One number at a time.

use super::Scanner;
use crate::digits::{is_space, skip_spaces};
use crate::{Field, Number, Result};
use alloc::{format, string::String};

/// The fast path looks at so many bytes, and leaves the last few of a buffer to the tokenizer.
const NUMBER_WINDOW: usize = 32;

impl Scanner<'_> {
    /// Reads one number within the field's limits: digits alone, or, for a signed type, digits
    /// after a minus. Unlike [`read`](Self::read), it refuses a plus.
    #[inline(always)]
    pub fn number<T: Number>(&mut self, field: Field<T>) -> Result<T> {
        #[cfg(feature = "read-ahead")]
        if let Some(value) = self.number_ahead(field.min, field.max) {
            return Ok(value);
        }
        match self.take_plain_number(field.min, field.max) {
            Some(value) => Ok(value),
            None => self.number_by_tokenizer(field),
        }
    }

    #[inline(always)]
    pub(super) fn take_plain_number<T: Number>(&mut self, min: T, max: T) -> Option<T> {
        let text = skip_spaces(self.unread());
        let (value, length) = plain_number(text, min, max)?;
        self.cursor = self.end - text.len() + length;
        Some(value)
    }

    /// Reads one number, or a word that `translate` turns into a number within the field's limits.
    pub fn number_or_word<T: Number>(
        &mut self,
        field: Field<T>,
        translate: fn(&[u8]) -> Option<T>,
    ) -> Result<T> {
        let token = self.peek_token(field)?;
        let length = token.len();
        let translated = if is_numeral::<T>(token) { None } else { translate(token) };
        match translated {
            Some(_) => self.take_within_limits(field, translated, length),
            None => self.number_by_tokenizer(field),
        }
    }

    /// Reads any number, or says what is wrong with it. This defines what a number is.
    #[cold]
    pub(super) fn number_by_tokenizer<T: Number>(&mut self, field: Field<T>) -> Result<T> {
        let token = self.peek_token(field)?;
        let length = token.len();
        if !is_numeral::<T>(token) {
            return Err(self.refuse(field, length));
        }
        let value = String::from_utf8_lossy(token).parse().ok();
        self.take_within_limits(field, value, length)
    }

    /// Moves past the token at the cursor, unless its value is outside the limits. A value that
    /// the type cannot hold is `None`.
    pub(super) fn take_within_limits<T: Number>(
        &mut self,
        field: Field<T>,
        value: Option<T>,
        length: usize,
    ) -> Result<T> {
        let is_too_small = match value {
            Some(value) if field.min <= value && value <= field.max => {
                self.cursor += length;
                return Ok(value);
            }
            Some(value) => value < field.min,
            None => self.unread()[0] == b'-',
        };
        let (side, limit) = if is_too_small { ("least", field.min) } else { ("most", field.max) };
        Err(self.refuse(format!("{field} to be at {side} {limit}"), length))
    }
}

/// Whether a token is digits alone, or, for a signed type, digits after a minus.
fn is_numeral<T: Number>(token: &[u8]) -> bool {
    let has_minus = T::IS_SIGNED && token.len() > 1 && token[0] == b'-';
    token[usize::from(has_minus)..].iter().all(u8::is_ascii_digit)
}

/// The number that `text` starts with, and its length, if it is plain: within its limits, followed
/// by ASCII white space, and not near the end.
#[inline(always)]
pub(super) fn plain_number<T: Number>(text: &[u8], min: T, max: T) -> Option<(T, usize)> {
    let window = text.get(..NUMBER_WINDOW)?;
    let (value, length) = T::leading(window)?;
    let is_plain = length > 0 && is_space(window[length]) && min <= value && value <= max;
    is_plain.then_some((value, length))
}
