//! Decimals in an answer.

use super::Answer;
use super::numerals::{NUMERAL_ROOM, write_numeral};
use super::writable::Writable;
use crate::digits::POWERS_OF_TEN;
use alloc::{format, string::String};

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
        let (whole, fraction) = match round_to_places(value.abs(), places) {
            Some(parts) => parts,
            None => return answer.push_word(formatted(value, places).as_bytes()),
        };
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
    }
}

/// The digits before and after the point, each as an integer. It gives up on what is too large,
/// and on what is too close to a tie to call.
#[inline(always)]
fn round_to_places(magnitude: f64, places: usize) -> Option<(u64, u64)> {
    const HALF: u64 = 1 << 63;
    let is_quick = magnitude < QUICK_BOUND && places <= MOST_QUICK_PLACES;
    if !is_quick {
        return None;
    }
    // Both go through `i64`, which converts in one instruction. The rest is in units of 2^-64, and
    // it is less than two of them too low.
    let whole = magnitude as i64;
    let rest = 2 * ((magnitude - whole as f64) * HALF as f64) as i64 as u64;

    let power = POWERS_OF_TEN[places];
    let scaled = u128::from(rest) * u128::from(power);
    let dropped = scaled as u64;
    if (HALF - 2 * power..=HALF).contains(&dropped) {
        return None;
    }
    let fraction = (scaled >> 64) as u64 + u64::from(dropped > HALF);
    Some(if fraction == power { (whole as u64 + 1, 0) } else { (whole as u64, fraction) })
}

#[cold]
fn formatted(value: f64, places: usize) -> String {
    // `format!` panics at more than 65,535 places.
    let exact_places = places.min(MOST_EXACT_PLACES);
    let mut text = format!("{:.*}", exact_places, value);
    if value.is_finite() {
        text += &"0".repeat(places - exact_places);
    }
    text
}
