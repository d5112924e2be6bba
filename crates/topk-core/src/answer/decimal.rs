//! A number's digits: from `itoa`, or from a table in a submission, where no judge offers `itoa`.

use crate::Number;

/// Enough for any number and a separator, even when whole words are written.
pub(crate) const NUMERAL_ROOM: usize = 32;

/// Writes the number at the start of `room`, and returns its length.
#[cfg(feature = "itoa")]
#[inline]
pub(crate) fn write_decimal<T: Number>(room: &mut [u8], number: T) -> usize {
    let (number, mut buffer) = (T::widened(number), itoa::Buffer::new());
    // Either cast keeps the value, and 64 bits are written faster than 128.
    let text = if number < 0 { buffer.format(number as i64) } else { buffer.format(number as u64) };
    room[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

/// Writes the number at the start of `room`, and returns its length.
#[cfg(not(feature = "itoa"))]
#[inline(always)]
pub(crate) fn write_decimal<T: Number>(room: &mut [u8], number: T) -> usize {
    const EIGHT: u64 = 100_000_000;
    let number = T::widened(number);
    let (sign, size) = (usize::from(number < 0), number.unsigned_abs() as u64);
    room[0] = b'-';
    let mut put = |first: u64, others: &[u64]| {
        let zeros = ((first & 0x0F0F_0F0F_0F0F_0F0F) | 1 << 56).trailing_zeros() as usize / 8;
        room[sign..][..8].copy_from_slice(&(first >> (8 * zeros)).to_le_bytes());
        others.iter().fold(sign + 8 - zeros, |at, digits| {
            room[at..][..8].copy_from_slice(&digits.to_le_bytes());
            at + 8
        })
    };
    let (top, high, low) = (size / (EIGHT * EIGHT), size / EIGHT, size % EIGHT);
    if high == 0 {
        put(eight_digits(size), &[])
    } else if top == 0 {
        put(eight_digits(high), &[eight_digits(low)])
    } else {
        put(four_digits(top as u32) << 32, &[eight_digits(high - top * EIGHT), eight_digits(low)])
    }
}

/// The text of a number below 10^8, with leading zeros, its first digit in the lowest byte.
#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    four_digits(number as u32 / 10_000) | four_digits(number as u32 % 10_000) << 32
}

#[cfg(not(feature = "itoa"))]
#[inline(always)]
fn four_digits(number: u32) -> u64 {
    static FOURS: [u32; 10_000] = {
        let (mut fours, mut n) = ([0x3030_3030; 10_000], 0);
        while n < 10_000 {
            fours[n as usize] +=
                (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
            n += 1;
        }
        fours
    };
    FOURS[number as usize].into()
}
