//! Classifying a window, and converting its numbers eight at a time.

use super::Avx2;
use crate::kernel::ends::{Ends, NEW};
use crate::kernel::window::{Slots, Vectors, Window};
use core::arch::x86_64::*;

impl Vectors for Avx2 {
    #[inline(always)]
    fn classify(self, window: &Window) -> (u64, bool) {
        let mut digits = 0;
        let mut spaces = 0;
        for offset in [0, 32] {
            let bytes = self.load(&window[offset..]);
            // SAFETY: `self` proves AVX2.
            let half = unsafe {
                // Moves the digits to the top of the signed range, where one comparison finds them.
                let raised = _mm256_add_epi8(bytes, _mm256_set1_epi8(0x7F - 0x39));
                _mm256_movemask_epi8(_mm256_cmpgt_epi8(raised, _mm256_set1_epi8(0x7F - 10)))
            };
            digits |= u64::from(half as u32) << offset;
            spaces |= self.spaces(bytes) << offset;
        }
        (digits, (digits | spaces) & NEW == NEW)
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
            let first = self.next_four(window, &mut ends);
            let second = self.next_four(window, &mut ends);
            let values = self.join_eights(first, second);
            // SAFETY: `self` proves AVX2, and `eight` is 32 bytes long.
            unsafe {
                if _mm256_movemask_epi8(_mm256_cmpgt_epi32(values, _mm256_set1_epi32(max))) != 0 {
                    return false;
                }
                // Joining has swapped the middle pairs.
                let in_order = _mm256_permute4x64_epi64(values, 0b11_01_10_00);
                _mm256_storeu_si256(eight.as_mut_ptr().cast(), in_order);
            }
            if ends.mask() == 0 {
                break;
            }
        }
        true
    }
}

impl Avx2 {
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
            let bytes = self.reverse_words(_mm256_loadu_si256(words.as_ptr().cast()));
            // Taking 1 from the mask of the separators, and then the mask itself away, leaves just
            // the bytes below the first of them.
            let separators = _mm256_cmpgt_epi8(_mm256_set1_epi8(0x30), bytes);
            let borrowed = _mm256_add_epi64(separators, _mm256_set1_epi8(-1));
            let own = _mm256_andnot_si256(separators, borrowed);
            self.join_fours(_mm256_and_si256(_mm256_and_si256(bytes, _mm256_set1_epi8(0x0F)), own))
        }
    }
}
