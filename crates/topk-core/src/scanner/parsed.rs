//! Tokens that `FromStr` reads.

use super::Scanner;
use crate::{Field, Result};
use core::any::TypeId;
use core::str::FromStr;

/// The longest token that is read as text with no limit of the caller's.
pub(crate) const LONGEST_TEXT: usize = 1 << 24;

impl Scanner<'_> {
    pub(super) fn parse_token<T: FromStr + 'static>(&mut self, field: Field) -> Result<T> {
        let length = self.find_text(field, LONGEST_TEXT)?;
        let value = match core::str::from_utf8(&self.unread()[..length]) {
            Ok(text) if stays_finite::<T>(text) => text.parse().ok(),
            _ => None,
        };
        let value = value.ok_or_else(|| self.refuse(field, length))?;
        self.cursor += length;
        Ok(value)
    }
}

/// False if `T` is a float, and would make NaN or an infinity of this text.
fn stays_finite<T: 'static>(text: &str) -> bool {
    /// The largest `f32` has so many digits.
    const FEWEST_TO_OVERFLOW: usize = 39;
    let is_f32 = TypeId::of::<T>() == TypeId::of::<f32>();
    if !is_f32 && TypeId::of::<T>() != TypeId::of::<f64>() {
        return true;
    }
    // Only a word, an exponent or a great many digits can make a float overflow.
    if text.len() < FEWEST_TO_OVERFLOW && !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return true;
    }
    if is_f32 {
        text.parse().map_or(true, f32::is_finite)
    } else {
        text.parse().map_or(true, f64::is_finite)
    }
}
