//! Converting eight digits at once in one machine word (SWAR).

use core::convert::TryInto;

pub(crate) const ONES: u64 = u64::MAX / 255;

#[cfg(feature = "kernels")]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The value and the number of the digits, at most eight, that `text` starts with.
#[cfg(not(feature = "kernels"))]
#[inline]
pub(crate) fn first_eight(text: &[u8]) -> (u64, usize) {
    let word = u64::from_le_bytes(text[..8].try_into().unwrap()) ^ (ONES * 0x30);
    // Digits are now 0 to 9, and adding 0x76 sets the top bit of any larger byte.
    let count = ((word.wrapping_add(ONES * 0x76) | word) & (ONES * 0x80)).trailing_zeros() / 8;
    (join(word.wrapping_shl(64 - 8 * count)), count as usize)
}

/// The value and the number of the digits, at most 23, that `text` starts with, if the value fits.
/// A leading minus may count as a zero. `text` has at least 24 bytes.
#[inline(always)]
pub(crate) fn leading_digits(text: &[u8], starts_with_minus: bool) -> Option<(u64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let mut high = 0_u64;
    for start in [0, 8, 16] {
        let zeros = if start == 0 && starts_with_minus { ONES * 0x30 - 3 } else { ONES * 0x30 };
        let word = u64::from_le_bytes(text[start..][..8].try_into().unwrap()) ^ zeros;
        // Digits are now 0 to 9, and adding 0x76 sets the top bit of any larger byte.
        let others = (word.wrapping_add(ONES * 0x76) | word) & (ONES * 0x80);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let (low, power) = (join(word << 8 << (56 - 8 * count)), POWERS[count]);
            let value = match start {
                16 => high.checked_mul(power)?.checked_add(low)?,
                _ => high * power + low,
            };
            return Some((value, start + count));
        }
        high = high.wrapping_mul(100_000_000).wrapping_add(join(word));
    }
    None
}

/// The value of eight digits, the first in the lowest byte: joins pairs, then fours, then all.
#[inline]
pub(crate) fn join(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0xFFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// A mask whose bit `i` is this `bit` of byte `i`.
#[cfg(feature = "kernels")]
#[inline(always)]
pub(crate) fn bit_of_each_byte(bytes: &[u8; 64], bit: u32) -> u64 {
    let mut mask = 0;
    for (index, word) in bytes.chunks_exact(8).enumerate() {
        let bits = (u64::from_le_bytes(word.try_into().unwrap()) >> bit) & ONES;
        // The product gathers the eight of them in its top byte.
        mask |= (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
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
