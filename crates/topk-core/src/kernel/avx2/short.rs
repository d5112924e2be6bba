//! Converting numbers of up to four digits. A table of shuffles packs their bytes into slots, and
//! a second pass turns eight full slots at a time into values, as `convert` does for longer ones.

use super::Avx2;
use crate::kernel::ends::Ends;
use crate::kernel::window::{Slots, Window};
use core::arch::x86_64::*;

/// For the ends among the upper eight of 16 bytes, the shuffle that gives each end a 32-bit lane
/// with the four bytes before it, units first. Ends are never adjacent, so four lanes are enough.
static SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut mask = 0;
    while mask < 256 {
        let mut ends = mask as u8;
        let mut byte = 0;
        while ends != 0 && byte < 16 {
            shuffles[mask][byte] = 7 + ends.trailing_zeros() as u8 - byte as u8 % 4;
            byte += 1;
            if byte % 4 == 0 {
                ends &= ends - 1;
            }
        }
        mask += 1;
    }
    shuffles
};

#[inline(always)]
pub fn start(_: Avx2, window: &Window, ends: Ends, slots: &mut Slots) {
    let mut next = slots.as_mut_ptr();
    for step in 0..7 {
        let mask = (ends.mask() >> (8 * step + 8)) as usize & 0xFF;
        // SAFETY: the argument proves AVX2, and both loads are in bounds. `Ends` has no adjacent
        // bits, so each step adds at most four numbers and the last store stops at slot 28.
        unsafe {
            let text = _mm_loadu_si128(window[8 * step..].as_ptr().cast());
            let shuffle = _mm_loadu_si128(SHUFFLES[mask].as_ptr().cast());
            _mm_storeu_si128(next.cast(), _mm_shuffle_epi8(text, shuffle));
            next = next.add(mask.count_ones() as usize);
        }
    }
}

#[inline(always)]
pub fn finish(cpu: Avx2, slots: &mut [u32], started: core::ops::Range<usize>) {
    for eight in slots[started.start..started.end + 7].chunks_exact_mut(8) {
        // SAFETY: the argument proves AVX2, and `eight` is 32 bytes long.
        unsafe {
            let bytes = _mm256_loadu_si256(eight.as_ptr().cast());
            let separators = _mm256_cmpgt_epi8(_mm256_set1_epi8(0x30), bytes);
            let borrowed = _mm256_add_epi32(separators, _mm256_set1_epi8(-1));
            let own = _mm256_andnot_si256(separators, borrowed);
            let digits = _mm256_and_si256(_mm256_and_si256(bytes, _mm256_set1_epi8(0x0F)), own);
            _mm256_storeu_si256(eight.as_mut_ptr().cast(), cpu.join_fours(digits));
        }
    }
}
