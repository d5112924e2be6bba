//! The kernel for any CPU: one token at a time, its first eight digits in one machine word.

use super::Batch;
use crate::integer::{Integer, is_signed};
use crate::kth_smallest;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// A sign, the 20 digits of `u64::MAX`, and a separator. Only leading zeros make a good number longer.
const AHEAD: usize = 22;

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub fn fill<T: Integer>(batch: &mut Batch<T>, text: &[u8], mut cursor: usize) -> usize {
    let mut start = cursor;
    while let (false, Some(ahead)) = (batch.is_full(), text.get(start..start + AHEAD)) {
        if is_space(ahead[0]) {
            start += 1;
            continue;
        }
        let sign = usize::from(is_signed::<T>() && ahead[0] == b'-');
        let digits = &ahead[sign..][..AHEAD - 1];
        let (mut value, mut length) = leading_digits(digits);
        // The few largest values of `u64` are left to the tokenizer.
        while length < AHEAD - 2 && digits[length].is_ascii_digit() && value < u64::MAX / 10 {
            value = value * 10 + u64::from(digits[length] - b'0');
            length += 1;
        }
        match T::try_from(if sign == 0 { value.into() } else { -i128::from(value) }) {
            Ok(value)
                if batch.min <= value
                    && value <= batch.max
                    && length > 0
                    && is_space(digits[length]) =>
            {
                batch.push(value)
            }
            _ => break,
        }
        cursor = start + sign + length;
        start = cursor + 1;
    }
    cursor
}

/// The value and the number of the digits, at most eight, that `text` starts with.
fn leading_digits(text: &[u8]) -> (u64, usize) {
    let mut word = [0; 8];
    word.copy_from_slice(&text[..8]);
    let bytes = u64::from_le_bytes(word) ^ (EACH_BYTE * 0x30);
    // Digits are now 0 to 9, and adding 0x76 sets the top bit of any larger byte.
    let others = (bytes.wrapping_add(EACH_BYTE * 0x76) | bytes) & (EACH_BYTE * 0x80);
    // A branch, so that in a run of long numbers no token has to wait for the last one's length.
    if others == 0 {
        return (join(bytes), 8);
    }
    let length = others.trailing_zeros() / 8;
    (join(bytes << 8 << (56 - 8 * length)), length as usize)
}

/// The value of eight digits, the first in the lowest byte: joins pairs, then fours, then all.
fn join(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

pub fn select<const WIDTH: usize, const K: usize>(values: &[u32], positions: &mut [u32]) {
    for (row, first) in values.chunks_exact(WIDTH).zip(positions) {
        let kth = kth_smallest::<K>(row);
        // Backwards, so the first match is written last and no early exit is mispredicted.
        for (position, &value) in row.iter().enumerate().rev() {
            *first = if Some(value) == kth { position as u32 } else { *first };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `fill` would make up for too short a count, slowly, so only this test can see one.
    #[test]
    fn leading_digits_takes_all_the_digits_and_nothing_else() {
        for (place, byte) in (0..8).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut text = *b"90817263";
            text[place] = byte;
            let length = if byte.is_ascii_digit() { 8 } else { place };
            let value = str::from_utf8(&text[..length]).unwrap().parse().unwrap_or(0);
            assert_eq!(leading_digits(&text), (value, length), "{}", text.escape_ascii());
        }
    }
}
