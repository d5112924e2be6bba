//! A number's digits: from `itoa`, or from a table in a submission, where no judge offers `itoa`.

use crate::Number;
use alloc::string::ToString;

/// Enough for any number and a separator, even when whole words are written.
pub(crate) const NUMERAL_ROOM: usize = 48;

/// Writes the number at the start of `room`, and returns its length.
#[inline(always)]
pub(crate) fn write_numeral<T: Number>(room: &mut [u8], number: T) -> usize {
    let value = T::widened(number);
    if i128::from(i64::MIN) <= value && value <= i128::from(u64::MAX) {
        return write_64_bits(room, value);
    }
    let text = number.to_string();
    room[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

/// Writes a number that fits an `i64` or a `u64`, and returns its length.
#[cfg(feature = "itoa")]
#[inline]
fn write_64_bits(room: &mut [u8], number: i128) -> usize {
    let mut buffer = itoa::Buffer::new();
    // Either cast keeps the value, and 64 bits are written faster than 128.
    let text = if number < 0 { buffer.format(number as i64) } else { buffer.format(number as u64) };
    room[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

/// Writes a number that fits an `i64` or a `u64`, and returns its length.
#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn write_64_bits(room: &mut [u8], number: i128) -> usize {
    const TEN_4: u64 = 10_000;
    const TEN_8: u64 = TEN_4 * TEN_4;
    const TEN_12: u64 = TEN_8 * TEN_4;
    let magnitude = number.unsigned_abs() as u64;
    // The digits overwrite this minus unless the number is negative.
    room[0] = b'-';
    let mut end = usize::from(number < 0);
    // Nearly all numbers up to 10^9 take one branch, and so do nearly all up to 10^18.
    if magnitude < TEN_4 {
        return put_first_digits(room, end, four_digits(magnitude) << 32);
    }
    let upper = magnitude / TEN_4;
    if magnitude < TEN_12 {
        // Dividing `magnitude` again is quicker than waiting for `upper`.
        let top = magnitude / TEN_8;
        let digits = four_digits(top) | four_digits(upper - top * TEN_4) << 32;
        end = put_first_digits(room, end, digits);
    } else {
        let top = magnitude / TEN_12;
        end = put_first_digits(room, end, eight_digits(top));
        end = put_digits(room, end, eight_digits(upper - top * TEN_8));
    }
    put_digits(room, end, four_digits(magnitude % TEN_4)) - 4
}

/// Writes eight digits at `start`, and returns their end.
#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn put_digits(room: &mut [u8], start: usize, digits: u64) -> usize {
    room[start..][..8].copy_from_slice(&digits.to_le_bytes());
    start + 8
}

/// The same without leading zeros. The last digit always stays.
#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn put_first_digits(room: &mut [u8], start: usize, digits: u64) -> usize {
    const VALUES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    const LAST_DIGIT: u64 = 1 << 56;
    let zeros = ((digits & VALUES) | LAST_DIGIT).trailing_zeros() as usize / 8;
    put_digits(room, start, digits >> (8 * zeros)) - zeros
}

/// The text of a number below 10^8, with leading zeros, its first digit in the lowest byte.
#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    four_digits(number / 10_000) | four_digits(number % 10_000) << 32
}

#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn four_digits(number: u64) -> u64 {
    static FOURS: [u32; 10_000] = {
        let mut fours = [0; 10_000];
        let mut n = 0;
        while n < 10_000 {
            let digits = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
            fours[n as usize] = digits | u32::from_le_bytes(*b"0000");
            n += 1;
        }
        fours
    };
    FOURS[number as usize].into()
}
