//! The fast path for an `f64`.

use super::{
    Scanner,
    words::{TOKEN_STEP, first_low_byte},
};
use crate::digits::{POWERS_OF_TEN, is_space, leading_digits, skip_spaces};

/// The fast path looks at so many bytes.
const DECIMAL_WINDOW: usize = 56;

/// `10^-places`, as `mantissa * 2^-shift`. The mantissa is rounded down, and has 63 or 64 bits.
#[derive(Clone, Copy)]
struct Reciprocal {
    mantissa: u64,
    shift: u32,
}

static RECIPROCALS: [Reciprocal; 20] = {
    let mut all = [Reciprocal { mantissa: 0, shift: 0 }; 20];
    let mut places = 0;
    while places < all.len() {
        let power = 10_u128.pow(places as u32);
        let shift = 63 + 127 - power.leading_zeros();
        all[places] = Reciprocal { mantissa: ((1 << shift) / power) as u64, shift };
        places += 1;
    }
    all
};

impl Scanner<'_> {
    /// Takes the next token if it is a decimal with no exponent, whose digits fit a `u64`.
    #[inline(always)]
    pub(super) fn plain_decimal(&mut self) -> Option<f64> {
        let text = skip_spaces(self.unread());
        let window = text.get(..DECIMAL_WINDOW)?;
        // Found by itself, the end lets the CPU start on the next token before this one is converted.
        let mut end = first_low_byte(window);
        if end == TOKEN_STEP {
            end += first_low_byte(&window[TOKEN_STEP..]);
        }
        let has_minus = window[0] == b'-';
        let (units, point) = leading_digits(window, has_minus)?;
        let mut fraction = 0;
        let mut places = 0;
        let mut length = point;
        if window[point] == b'.' {
            (fraction, places) = leading_digits(&window[point + 1..], false)?;
            length += 1 + places;
        }
        if point == usize::from(has_minus) || length != end || !is_space(window[end]) {
            return None;
        }
        let digits = units.checked_mul(*POWERS_OF_TEN.get(places)?)?.checked_add(fraction)?;
        let magnitude = nearest_f64(digits, places)?;
        self.cursor = self.end - text.len() + end;

        // A branch on the sign would often be mispredicted.
        let sign_bit = u64::from(has_minus) << 63;
        Some(f64::from_bits(magnitude.to_bits() | sign_bit))
    }
}

/// The `f64` nearest to `digits / 10^places`, unless that is too close to call.
#[inline(always)]
fn nearest_f64(digits: u64, places: usize) -> Option<f64> {
    const EXPONENT_BIAS: u32 = f64::MAX_EXP as u32 - 1;
    // Both numbers are exact here, so one division rounds rightly. They go through `i64`, which
    // converts in one instruction.
    if digits < 10_u64.pow(14) && places < 19 {
        return Some(digits as i64 as f64 / POWERS_OF_TEN[places] as i64 as f64);
    }
    let Reciprocal { mantissa, shift } = RECIPROCALS[places];
    let spare_bits = digits.leading_zeros();
    let product = u128::from(digits.checked_shl(spare_bits)?) * u128::from(mantissa);
    // Rounding the reciprocal and dropping bits here have each lost less than 1. Rounding keeps the
    // order of numbers, so if both bounds give the same `f64`, all that lies between them does.
    let lower_bound = (product >> 65) as i64;
    let upper_bound = lower_bound.checked_add(2)?;
    let exponent = EXPONENT_BIAS + 65 - shift - spare_bits;
    let scale = f64::from_bits(u64::from(exponent) << (f64::MANTISSA_DIGITS - 1));
    (lower_bound as f64 == upper_bound as f64).then_some(lower_bound as f64 * scale)
}
