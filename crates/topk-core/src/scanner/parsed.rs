//! Decimals, and anything else that `FromStr` reads.

use super::{Scanner, numbers::skip_spaces, words::short_token_length};
use crate::digits::leading_digits;
use crate::{Field, Result};
use core::any::{Any, TypeId};
use core::str::FromStr;

/// The longest token that is read as text with no limit of the caller's.
pub(crate) const LONGEST_TEXT: usize = 1 << 24;
/// An `f64` holds any integer of so many digits exactly.
const EXACT_DIGITS: usize = 15;
/// The fast path looks at so many bytes.
const DECIMAL_WINDOW: usize = 56;

static POWERS_OF_TEN: [u64; EXACT_DIGITS + 1] = {
    let mut powers = [1; EXACT_DIGITS + 1];
    let mut exponent = 1;
    while exponent <= EXACT_DIGITS {
        powers[exponent] = 10 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

impl Scanner<'_> {
    /// Reads one token as any type that has `FromStr`. It is for the types that
    /// [`read`](Self::read) lacks, such as your own.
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
    #[inline(always)]
    pub fn parse<T: FromStr + 'static>(&mut self, field: impl Into<Field>) -> Result<T> {
        let mut value: Option<T> = None;
        // This asks whether `T` is `f64`, which the compiler settles.
        if let Some(decimal) = (&mut value as &mut dyn Any).downcast_mut::<Option<f64>>() {
            *decimal = self.plain_decimal();
        }
        match value {
            Some(value) => Ok(value),
            None => self.parse_token(field.into()),
        }
    }

    fn parse_token<T: FromStr + 'static>(&mut self, field: Field) -> Result<T> {
        let length = self.find_text(field, LONGEST_TEXT)?;
        let value = match core::str::from_utf8(&self.unread()[..length]) {
            Ok(text) if stays_finite::<T>(text) => text.parse().ok(),
            _ => None,
        };
        let value = value.ok_or_else(|| self.refuse(field, length))?;
        self.cursor += length;
        Ok(value)
    }

    /// Takes the next token if it is a short decimal with no exponent. Its digits and its power of
    /// ten are then both exact, so one division rounds just as `str::parse` does.
    #[inline(always)]
    fn plain_decimal(&mut self) -> Option<f64> {
        let text = skip_spaces(self.unread());
        let window = text.get(..DECIMAL_WINDOW)?;
        // Found by itself, the end lets the CPU start on the next token before this one is converted.
        let end = short_token_length(window)?;
        let has_minus = window[0] == b'-';
        let (units, point) = leading_digits(window, has_minus)?;
        let mut fraction = 0;
        let mut places = 0;
        let mut length = point;
        if window[point] == b'.' {
            (fraction, places) = leading_digits(&window[point + 1..], false)?;
            length += 1 + places;
        }
        let whole_digits = point - usize::from(has_minus);
        if whole_digits == 0 || whole_digits + places > EXACT_DIGITS || length < end {
            return None;
        }
        self.cursor = self.end - text.len() + end;

        let power = POWERS_OF_TEN[places];
        // Through `i64`, which converts in one instruction.
        let magnitude = (units * power + fraction) as i64 as f64 / power as i64 as f64;
        // A branch on the sign would often be mispredicted.
        let sign_bit = u64::from(has_minus) << 63;
        Some(f64::from_bits(magnitude.to_bits() | sign_bit))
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
    // Only a word, an exponent or a great many digits can.
    if text.len() < FEWEST_TO_OVERFLOW && !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return true;
    }
    if is_f32 {
        text.parse().map_or(true, f32::is_finite)
    } else {
        text.parse().map_or(true, f64::is_finite)
    }
}
