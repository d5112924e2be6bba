//! Classifying a window, and converting its numbers eight at a time.

use super::Avx2;
use crate::kernel::ends::{Ends, NEW};
use crate::kernel::window::{Slots, Vectors, Window};
use core::arch::x86_64::*;

impl Vectors for Avx2 {
    #[inline(always)]
    fn classify(self, window: &Window) -> (u64, bool) {
        let (mut digits, mut plain) = (0, 0);
        for offset in [0, 32] {
            // SAFETY: `self` proves AVX2, and each load is as long as what it points into.
            unsafe {
                let bytes = _mm256_loadu_si256(window[offset..].as_ptr().cast());
                // Moves the digits to the top of the signed range, where one comparison finds them.
                let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(0x7F - 0x39));
                let is_digit = _mm256_cmpgt_epi8(raised, _mm256_set1_epi8(0x7F - 10));
                let is_space = self.are_spaces(bytes);
                digits |= u64::from(_mm256_movemask_epi8(is_digit) as u32) << offset;
                plain |= u64::from(_mm256_movemask_epi8(_mm256_or_si256(is_digit, is_space)) as u32)
                    << offset;
            }
        }
        (digits, plain & NEW == NEW)
    }

    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn start_short(self, window: &Window, ends: Ends, slots: &mut Slots) {
        super::short::start(self, window, ends, slots);
    }

    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn finish_short(self, slots: &mut [u32], started: core::ops::Range<usize>) {
        super::short::finish(self, slots, started);
    }

    #[inline(always)]
    fn convert(self, window: &Window, mut ends: Ends, max: i32, slots: &mut Slots) -> bool {
        for eight in slots.chunks_exact_mut(8) {
            let (first, second) =
                (self.next_four(window, &mut ends), self.next_four(window, &mut ends));
            // SAFETY: `self` proves AVX2, and `eight` is 32 bytes long.
            unsafe {
                let halves = _mm256_packus_epi32(first, second);
                let values = _mm256_madd_epi16(halves, _mm256_set1_epi32(10_000 << 16 | 1));
                if _mm256_movemask_epi8(_mm256_cmpgt_epi32(values, _mm256_set1_epi32(max))) != 0 {
                    return false;
                }
                // Packing works within each half of a vector, which swaps the middle pairs.
                _mm256_storeu_si256(
                    eight.as_mut_ptr().cast(),
                    _mm256_permute4x64_epi64(values, 0b11_01_10_00),
                );
            }
            if ends.mask() == 0 {
                break;
            }
        }
        true
    }
}

impl Avx2 {
    /// The mask of the ASCII white space.
    #[inline(always)]
    pub fn spaces(self, window: &Window) -> u64 {
        let mut spaces = 0;
        for offset in [0, 32] {
            // SAFETY: `self` proves AVX2, and each load is as long as what it points into.
            let half = unsafe {
                _mm256_movemask_epi8(
                    self.are_spaces(_mm256_loadu_si256(window[offset..].as_ptr().cast())),
                )
            };
            spaces |= u64::from(half as u32) << offset;
        }
        spaces
    }

    /// A space is the one byte that a lookup by its low four bits gives back unchanged.
    #[inline(always)]
    fn are_spaces(self, bytes: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_set_epi64x(0x0D0C_0B0A_0900, 0x20));
            _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes)
        }
    }

    /// Takes four numbers off `ends`, and gives the low and the high four digits' value of each.
    /// When `ends` runs out, the window's last bytes stand in: at worst the start of a later token.
    #[inline(always)]
    fn next_four(self, window: &Window, ends: &mut Ends) -> __m256i {
        let mut words = [0_i64; 4];
        // SAFETY: `self` proves AVX2. `Ends` gives positions from 8 to 64, so the eight bytes before
        // each are in the window.
        unsafe {
            for word in &mut words {
                *word = window.as_ptr().add(ends.pop() - 8).cast::<i64>().read_unaligned();
            }
            let reversed = _mm_set_epi64x(0x0809_0A0B_0C0D_0E0F, 0x0001_0203_0405_0607);
            let bytes = _mm256_shuffle_epi8(
                _mm256_loadu_si256(words.as_ptr().cast()),
                _mm256_broadcastsi128_si256(reversed),
            );
            // Units come first now. Taking 1 from the mask of the separators, and then the mask
            // itself away, leaves just the bytes below the first of them.
            let separators = _mm256_cmpgt_epi8(_mm256_set1_epi8(0x30), bytes);
            let own =
                _mm256_andnot_si256(separators, _mm256_add_epi64(separators, _mm256_set1_epi8(-1)));
            let digits = _mm256_and_si256(_mm256_and_si256(bytes, _mm256_set1_epi8(0x0F)), own);
            let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))
        }
    }
}
