//! The second pass: four tokens at a time, one in each 64-bit lane, with no branch on their lengths
//! or signs. `USED` is how many words of eight bytes are read of each token.
//!
//! Each lane does this:
//!
//! ```text
//! goes_on = the lane has a token
//! for each word of 8 bytes, from the token's end backwards:
//!     reverse the word, so that the units come first
//!     own   = if goes_on, the digits before the first byte that is no digit; else none
//!     value += the number that `own` spells * 10^(8 * words done)
//!     the token is negative if goes_on, and that first other byte is a minus
//!     goes_on = all 8 bytes were digits
//! ```
//!
//! One subtraction finds `own`. Here is the token `-12`, after the text `-735 `:
//!
//! ```text
//! the word, reversed     '2' '1' '-' ' ' '5' '3' '7' '-'
//! values: less '0'        02  01  FD  F0  05  03  07  FD
//! less 9, but not below 0 00  00  F4  E7  00  00  00  F4   just the digits are 0
//! borrowed: less 1        FF  FF  F3  E7  00  00  00  F4   as one number, lowest byte first
//! own: equal to FF        FF  FF  00  00  00  00  00  00
//! values & own            02  01  00  00  00  00  00  00   2 + 1 * 10 = 12
//! ```
//!
//! The borrow runs through the token's own digits and stops at its minus, which turns from F4 to F3.
//! The digits of `-735` stay 00 and its minus stays F4, so neither counts.

use super::first_pass::{BEHIND, BLOCK};
use crate::kernel::value::Value;
use crate::kernel::{avx2::Avx2, guess::Shape};
use core::arch::x86_64::*;
use core::mem::size_of;

/// A mask of ends may be anything here, so there is room for an end at every byte.
const ROOM: usize = BLOCK;

/// From index `ROOM - count` on, `count` lanes are set and the next three are clear.
static LANES: [i64; ROOM + 4] = {
    let mut lanes = [0; ROOM + 4];
    let mut index = 0;
    while index < ROOM {
        lanes[index] = -1;
        index += 1;
    }
    lanes
};

/// What has been seen in each lane so far.
pub struct Tally {
    cpu: Avx2,
    /// For each word, the count of digits in each byte.
    digits: [__m256i; 3],
    signs: __m256i,
    /// Any bit: a token has gone on into its last word.
    reached_last_word: __m256i,
    /// Any bit: a minus has stood alone, or before zeros. Only a signed type may read `-0`, and
    /// numbers that are read ahead have no type yet.
    negative_zeros: __m256i,
    /// Bit 63: a value has not fitted 64 bits.
    too_large: __m256i,
    /// The high half: a value has not fitted a type of 32 bits.
    too_wide: __m256i,
}

/// Whether `T` has one of the two sizes that `convert_tokens` stores.
pub fn can_store<T>() -> bool {
    matches!(size_of::<T>(), 4 | 8)
}

/// Converts the tokens that end at `masks` into `slots`, which needs `ROOM` to spare. The first
/// block is `BEHIND` bytes into `text`.
///
/// # Panics
///
/// Unless `T` [can be stored](can_store).
#[inline(always)]
pub fn convert_tokens<T: Value, const USED: usize, const SIGNS: bool>(
    cpu: Avx2,
    mut text: &[u8],
    masks: &[u64],
    slots: &mut [T],
) -> Tally {
    assert!(can_store::<T>());
    // SAFETY: `cpu` proves AVX2.
    let zero = unsafe { _mm256_setzero_si256() };
    let mut tally = Tally {
        cpu,
        digits: [zero; 3],
        signs: zero,
        reached_last_word: zero,
        negative_zeros: zero,
        too_large: zero,
        too_wide: zero,
    };
    let mut filled = 0;
    for &(mut ends) in masks {
        let window = &text[..BEHIND + BLOCK];
        let count = ends.count_ones() as usize;
        let mut four = slots[filled..filled + ROOM].as_mut_ptr();
        let mut lanes = LANES[ROOM - count..].as_ptr();
        // SAFETY: `cpu` proves AVX2. An end is 0 to 64, so the `BEHIND` bytes before it are in the
        // window. Each round takes four ends off the mask, and there is a next round only if an end
        // is left, so `four` and `lanes` always have four more elements.
        unsafe {
            loop {
                let mut tokens = [window.as_ptr().cast::<__m128i>(); 4];
                for token in &mut tokens {
                    *token = window.as_ptr().add(ends.trailing_zeros() as usize).cast();
                    ends &= ends.wrapping_sub(1);
                }
                let [a, b, c, d] = tokens;
                let far = [_mm256_loadu2_m128i(c, a), _mm256_loadu2_m128i(d, b)];
                let near = [
                    _mm256_loadu2_m128i(c.add(1), a.add(1)),
                    _mm256_loadu2_m128i(d.add(1), b.add(1)),
                ];
                let words = [
                    _mm256_unpackhi_epi64(near[0], near[1]),
                    _mm256_unpacklo_epi64(near[0], near[1]),
                    _mm256_unpackhi_epi64(far[0], far[1]),
                ];

                let (fours, negative) =
                    tally.read::<USED, SIGNS>(words, _mm256_loadu_si256(lanes.cast()));
                let values = tally.join::<T, USED, SIGNS>(fours, negative);
                // `T` is a plain integer of 8 or 4 bytes, as asserted above, and any bits are a value.
                if size_of::<T>() == 8 {
                    _mm256_storeu_si256(four.cast(), values);
                } else {
                    let low_halves =
                        _mm256_permute4x64_epi64(_mm256_shuffle_epi32(values, 0b10_00), 0b10_00);
                    _mm_storeu_si128(four.cast(), _mm256_castsi256_si128(low_halves));
                }
                if ends == 0 {
                    break;
                }
                four = four.add(4);
                lanes = lanes.add(4);
            }
        }
        filled += count;
        text = &text[BLOCK..];
    }
    tally
}

impl Tally {
    /// Reads the tokens of the lanes set in `goes_on`, from their last word to their first. Returns
    /// the value of each four digits, and the mask of the negative tokens. Other lanes give zeros.
    #[inline(always)]
    fn read<const USED: usize, const SIGNS: bool>(
        &mut self,
        words: [__m256i; 3],
        mut goes_on: __m256i,
    ) -> ([__m256i; 3], __m256i) {
        // SAFETY: `self.cpu` proves AVX2.
        unsafe {
            let zero = _mm256_setzero_si256();
            let ones = _mm256_set1_epi8(-1);
            let mut fours = [zero; 3];
            let mut signs = zero;
            for word in 0..USED {
                let bytes = self.cpu.reverse_words(words[word]);
                let values = _mm256_sub_epi8(bytes, _mm256_set1_epi8(0x30));
                // Units come first now, and taking 9 away leaves zero just for digits. If the token
                // goes on into this word, taking 1 from the lane turns its own digits into 0xFF.
                let borrowed =
                    _mm256_add_epi64(_mm256_subs_epu8(values, _mm256_set1_epi8(9)), goes_on);
                let own = _mm256_cmpeq_epi8(borrowed, ones);
                self.digits[word] = _mm256_sub_epi8(self.digits[word], own);
                fours[word] = self.cpu.join_fours(_mm256_and_si256(values, own));
                if SIGNS {
                    // As in the example above, the token's own minus is 0xF3 in `borrowed`, and an
                    // earlier token's is 0xF4. Only the first lacks bit 2.
                    let is_minus = _mm256_cmpeq_epi8(values, _mm256_set1_epi8(0x2D - 0x30));
                    signs = _mm256_or_si256(signs, _mm256_andnot_si256(borrowed, is_minus));
                    if word + 1 == USED {
                        self.reached_last_word = _mm256_or_si256(self.reached_last_word, goes_on);
                    }
                }
                goes_on = _mm256_cmpeq_epi64(own, ones);
            }
            let negative = _mm256_cmpgt_epi64(_mm256_and_si256(signs, _mm256_set1_epi8(4)), zero);
            self.signs = _mm256_sub_epi64(self.signs, negative);
            (fours, negative)
        }
    }

    /// The 64-bit values. Any that does not fit `T` is noted.
    #[inline(always)]
    fn join<T: Value, const USED: usize, const SIGNS: bool>(
        &mut self,
        fours: [__m256i; 3],
        negative: __m256i,
    ) -> __m256i {
        // SAFETY: `self.cpu` proves AVX2.
        unsafe {
            let zero = _mm256_setzero_si256();
            let eights = self.cpu.join_eights(fours[0], fours[1]);
            let mut values = _mm256_unpacklo_epi32(eights, zero);
            if USED > 1 {
                let high = _mm256_unpackhi_epi32(eights, zero);
                let high = _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000));
                values = _mm256_add_epi64(values, high);
            }
            if USED > 2 {
                values = self.add_top::<T>(values, fours[2], negative);
            }
            if SIGNS {
                let is_negative_zero = _mm256_and_si256(negative, _mm256_cmpeq_epi64(values, zero));
                self.negative_zeros = _mm256_or_si256(self.negative_zeros, is_negative_zero);
            }
            values = _mm256_sub_epi64(_mm256_xor_si256(values, negative), negative);
            if size_of::<T>() == 4 {
                let above_least =
                    _mm256_add_epi64(values, _mm256_set1_epi64x(i64::from(T::IS_SIGNED) << 31));
                self.too_wide = _mm256_or_si256(self.too_wide, above_least);
            }
            values
        }
    }

    /// Adds the digits past the sixteenth, whose value is `top`, and notes any sum that overflows.
    #[inline(always)]
    fn add_top<T: Value>(&mut self, values: __m256i, top: __m256i, negative: __m256i) -> __m256i {
        const POWER: i64 = 10_i64.pow(16);
        let most = if T::IS_SIGNED { i64::MAX / POWER } else { (u64::MAX / POWER as u64) as i64 };
        // SAFETY: `self.cpu` proves AVX2.
        unsafe {
            // A product takes factors of 32 bits, so the power comes in two halves.
            let low = _mm256_mul_epu32(top, _mm256_set1_epi64x(POWER));
            let high = _mm256_mul_epu32(top, _mm256_set1_epi64x(POWER >> 32));
            let sums = _mm256_add_epi64(values, _mm256_add_epi64(low, _mm256_slli_epi64(high, 32)));
            let is_past = if T::IS_SIGNED {
                // Only a negative number may reach 2^63.
                _mm256_and_si256(sums, _mm256_add_epi64(sums, negative))
            } else {
                // From 10^19 on, a value has its top bit set unless it has passed 2^64.
                _mm256_andnot_si256(sums, _mm256_cmpgt_epi64(top, _mm256_set1_epi64x(999)))
            };
            let is_far_past = _mm256_cmpgt_epi64(top, _mm256_set1_epi64x(most));
            self.too_large = _mm256_or_si256(self.too_large, _mm256_or_si256(is_past, is_far_past));
            sums
        }
    }

    /// Whether the tokens were numbers of their type, given how many bytes they have.
    #[inline(always)]
    pub fn accounts_for(&self, bytes: usize) -> bool {
        let mut counts = [0_usize; 4];
        // SAFETY: `self.cpu` proves AVX2, and `counts` is 32 bytes long.
        unsafe {
            let mut seen = self.signs;
            for &digits in &self.digits {
                seen = _mm256_add_epi64(seen, _mm256_sad_epu8(digits, _mm256_setzero_si256()));
            }
            _mm256_storeu_si256(counts.as_mut_ptr().cast(), seen);
        }
        counts.iter().sum::<usize>() == bytes
            && !self.has(self.negative_zeros, -1)
            && !self.has(self.too_large, i64::MIN)
            && !self.has(self.too_wide, -1 << 32)
    }

    /// A shape with at most one word less that would have done as well.
    #[inline(always)]
    pub fn leanest<const USED: usize>(&self) -> Shape {
        let needs_last_word =
            self.has(self.digits[USED - 1], -1) || self.has(self.reached_last_word, -1);
        Shape {
            extra_words: (USED - 1).saturating_sub(usize::from(!needs_last_word)),
            has_signs: self.has(self.signs, -1),
        }
    }

    /// Whether any lane has any of these bits.
    #[inline(always)]
    fn has(&self, lanes: __m256i, bits: i64) -> bool {
        // SAFETY: `self.cpu` proves AVX2.
        unsafe { _mm256_testz_si256(lanes, _mm256_set1_epi64x(bits)) == 0 }
    }
}
