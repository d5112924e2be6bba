//! Converting numbers of up to four digits, by a table instead of one end at a time.

use super::Avx2;
use crate::kernel::window::{Slots, Window};
use core::arch::x86_64::*;

/// For the ends among the upper eight of 16 bytes, the shuffle that gives each end a 32-bit lane
/// with the four bytes before it, units first. Ends are never adjacent, so four lanes are enough.
static SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut ends, mut byte) = (mask as u8, 0);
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
pub fn convert(_: Avx2, window: &Window, ends: u64, slots: &mut Slots) {
    let mut filled = 0;
    for step in 0..7 {
        let mask = (ends >> (8 * step + 8)) as u8;
        // SAFETY: the argument proves AVX2.
        unsafe {
            let text = _mm_loadu_si128(window[8 * step..].as_ptr().cast());
            let bytes = _mm_shuffle_epi8(
                text,
                _mm_loadu_si128(SHUFFLES[usize::from(mask)].as_ptr().cast()),
            );
            let own = _mm_add_epi32(_mm_cmpgt_epi8(_mm_set1_epi8(0x30), bytes), _mm_set1_epi8(-1));
            let digits = _mm_and_si128(_mm_subs_epu8(bytes, _mm_set1_epi8(0x30)), own);
            let pairs = _mm_maddubs_epi16(digits, _mm_set1_epi16(10 << 8 | 1));
            let values = _mm_madd_epi16(pairs, _mm_set1_epi32(100 << 16 | 1));
            _mm_storeu_si128(slots.as_mut_ptr().add(filled).cast(), values);
        }
        filled += mask.count_ones() as usize;
    }
}
