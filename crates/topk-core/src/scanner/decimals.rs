//! The fast path for an `f64`.

use super::{Scanner, numbers::skip_spaces, words::short_token_length};
use crate::digits::{POWERS_OF_TEN, leading_digits};

/// An `f64` holds any integer of so many digits exactly.
const EXACT_DIGITS: usize = 15;
/// The fast path looks at so many bytes.
const DECIMAL_WINDOW: usize = 56;

impl Scanner<'_> {
    /// Takes the next token if it is a short decimal with no exponent. Its digits and its power of
    /// ten are then both exact, so one division rounds just as `str::parse` does.
    #[inline(always)]
    pub(super) fn plain_decimal(&mut self) -> Option<f64> {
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
