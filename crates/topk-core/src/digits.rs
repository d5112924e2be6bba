//! Converting eight digits at once in one machine word (SWAR).

use core::convert::TryInto;

/// Multiplying a byte by this puts it in all eight bytes of a word.
pub(crate) const EACH_BYTE: u64 = u64::MAX / 255;

/// Every power of ten that fits a `u64`.
pub(crate) static POWERS_OF_TEN: [u64; 20] = {
    let mut powers = [1; 20];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = 10 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

/// Whether a byte is ASCII white space, the only separator that the fast paths know.
#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The text without the ASCII white space that it starts with.
#[inline]
pub(crate) fn skip_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t'..=b'\r', rest @ ..] = text {
        text = rest;
    }
    text
}

/// The first eight bytes of `text`, the first of them lowest.
#[inline]
pub(crate) fn load_word(text: &[u8]) -> u64 {
    u64::from_le_bytes(text[..8].try_into().unwrap())
}

/// The value and the number of the digits, at most 23, that `text` starts with, if the value fits.
/// A leading minus counts as a zero if the caller has seen one. `text` has at least 24 bytes.
#[inline(always)]
pub(crate) fn leading_digits(text: &[u8], has_minus: bool) -> Option<(u64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let word_at = |start: usize| load_word(&text[start..]) ^ (EACH_BYTE * 0x30);
    let first = if has_minus { word_at(0) & !0xFF } else { word_at(0) };
    if let Some(short) = fewer_than_eight(first) {
        return Some(short);
    }
    let high = join_digits(first);
    if let Some((low, count)) = fewer_than_eight(word_at(8)) {
        return Some((high * POWERS[count] + low, 8 + count));
    }
    let high = high * 100_000_000 + join_digits(word_at(8));
    let (low, count) = fewer_than_eight(word_at(16))?;
    Some((high.checked_mul(POWERS[count])?.checked_add(low)?, 16 + count))
}

/// The value and the number of the digits that a word starts with, unless it is all digits. They
/// have been turned into 0 to 9.
#[inline]
fn fewer_than_eight(word: u64) -> Option<(u64, usize)> {
    // Adding 0x76 sets the top bit of any larger byte.
    let others = (word.wrapping_add(EACH_BYTE * 0x76) | word) & (EACH_BYTE * 0x80);
    if others == 0 {
        return None;
    }
    let count = others.trailing_zeros() as usize / 8;
    // In two steps, since no digits at all would need a shift by 64.
    Some((join_digits(word << 8 << (56 - 8 * count)), count))
}

/// The value of eight digits, the first in the lowest byte: joins pairs, then fours, then all.
#[inline]
pub(crate) fn join_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0xFFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// A mask whose bit `i` is this `bit` of byte `i`.
#[inline]
pub(crate) fn bit_of_each_byte(bytes: &[u8; 64], bit: u32) -> u64 {
    let mut mask = 0;
    for (index, word) in bytes.chunks_exact(8).enumerate() {
        let bits = (load_word(word) >> bit) & EACH_BYTE;
        // The product gathers the eight of them in its top byte.
        let gathered = bits.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        mask |= gathered << (8 * index);
    }
    mask
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tokenizer would make up for a refusal, slowly, so only this test can see one.
    #[test]
    fn leading_digits_takes_all_the_digits_and_nothing_else() {
        for digits in
            [b"908172635409182736450918", b"000018446744073709551615", b"018446744073709551616000"]
        {
            for (place, byte) in (0..24).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
            {
                let mut text = *digits;
                text[place] = byte;
                let value = std::format!("0{}", text[..place].escape_ascii()).parse().ok();
                let expected = value.filter(|_| !byte.is_ascii_digit()).map(|value| (value, place));
                assert_eq!(leading_digits(&text, false), expected, "{}", text.escape_ascii());
            }
        }
    }
}
