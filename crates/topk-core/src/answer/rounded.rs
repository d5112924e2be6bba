//! Decimals in an answer.

use super::Answer;
use super::numerals::{NUMERAL_ROOM, write_numeral};
use super::writable::Writable;
use crate::digits::POWERS_OF_TEN;
use alloc::format;

/// With so many places, the digits after the point and a 1 before them fit a `u64`.
const MOST_QUICK_PLACES: usize = 18;
/// Below this, the digits before the point fit an `i64`.
const QUICK_BOUND: f64 = 1e18;
/// Every `f64` has only zeros after so many places.
const MOST_EXACT_PLACES: usize = 1074;

/// A decimal to [push](Answer::push), and its number of places.
///
/// It gives just what `{:.places$}` gives, several times as fast. So the exact value is rounded to
/// the nearest, and a tie goes to the even digit.
///
/// ```
/// use topk_core::{Answer, Rounded};
///
/// let mut answer = Answer::new();
/// answer.push((Rounded(2.0 / 3.0, 6), Rounded(2.5, 0), Rounded(-0.001, 2)));
/// assert_eq!(answer.as_bytes(), b"0.666667 2 -0.00");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounded(pub f64, pub usize);

impl Writable for Rounded {
    #[inline(always)]
    fn push_item(&Self(value, places): &Self, answer: &mut Answer) {
        let magnitude = value.abs();
        if magnitude < QUICK_BOUND && places <= MOST_QUICK_PLACES {
            let (whole, fraction) = round_to_places(magnitude, places);
            let separator = answer.separator;
            let room = answer.room(2 * NUMERAL_ROOM);
            // The digits overwrite this minus unless the number is negative.
            room[0] = b'-';
            let mut length = usize::from(value.is_sign_negative());
            length += write_numeral(&mut room[length..], whole);
            if places > 0 {
                // A 1 in front keeps the fraction's leading zeros, and the point takes its place.
                write_numeral(&mut room[length..], POWERS_OF_TEN[places] + fraction);
                room[length] = b'.';
                length += 1 + places;
            }
            room[length] = separator;
            answer.end_item(length);
        } else {
            push_by_format(value, places, answer);
        }
    }
}

/// The digits before and after the point, each as an integer.
#[inline(always)]
fn round_to_places(magnitude: f64, places: usize) -> (u64, u64) {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    const EXPONENT_BIAS: u32 = f64::MAX_EXP as u32 - 1;
    // Through `i64`, which converts in one instruction. The subtraction is exact.
    let whole = magnitude as i64;
    let rest = (magnitude - whole as f64).to_bits();
    let whole = whole as u64;

    // The rest is `mantissa / 2^shift`. With a longer shift than a `u128` has, it rounds to zero too.
    let mantissa = (rest & ((1 << FRACTION_BITS) - 1)) | (1 << FRACTION_BITS);
    let shift = (EXPONENT_BIAS + FRACTION_BITS - (rest >> FRACTION_BITS) as u32).min(127);
    let scaled = u128::from(mantissa) * u128::from(POWERS_OF_TEN[places]);

    // Adding just under a half rounds a tie down. One more, after an odd digit, rounds it up.
    let last_digits = if places == 0 { whole } else { (scaled >> shift) as u64 };
    let nudge = (1 << (shift - 1)) - 1 + u128::from(last_digits % 2);
    let fraction = ((scaled + nudge) >> shift) as u64;
    if fraction == POWERS_OF_TEN[places] { (whole + 1, 0) } else { (whole, fraction) }
}

#[cold]
fn push_by_format(value: f64, places: usize, answer: &mut Answer) {
    // `format!` panics at more than 65,535 places.
    let exact_places = places.min(MOST_EXACT_PLACES);
    let mut text = format!("{:.*}", exact_places, value);
    if value.is_finite() {
        text += &"0".repeat(places - exact_places);
    }
    answer.push_word(text.as_bytes());
}
