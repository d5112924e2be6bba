//! The AVX-512 kernel. A window is one vector: compressing gives the positions of its token ends,
//! and a byte permutation then fetches the digits before each. Longer numbers go to the AVX2 kernel.

use super::window::{Slots, Vectors, Window, fill_windows};
use super::{
    Batch,
    avx2::Avx2,
    ends::{Ends, NEW},
};
use core::arch::x86_64::*;

/// Proof that the CPU has AVX-512 F, BW, VBMI and VBMI2, besides all that [`Avx2`] proves.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

/// Byte `i` is `i / divisor`.
const fn quotients(divisor: u8) -> Window {
    let mut bytes = [0; 64];
    let mut index = 0;
    while index < bytes.len() {
        bytes[index] = index as u8 / divisor;
        index += 1;
    }
    bytes
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let is_supported = std::is_x86_feature_detected!("avx512f")
            && std::is_x86_feature_detected!("avx512bw")
            && std::is_x86_feature_detected!("avx512vbmi")
            && std::is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| is_supported).map(|_| Self(()))
    }

    pub fn fill(self, batch: &mut Batch) -> bool {
        #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,bmi1,popcnt")]
        fn compiled(cpu: Avx512, batch: &mut Batch) -> bool {
            fill_windows(cpu, batch)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(self, batch) }
    }

    #[inline(always)]
    fn load(self, bytes: &Window) -> __m512i {
        // SAFETY: `self` proves the features, and `bytes` is one vector long.
        unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
    }

    /// Gives each number from the `first` on a lane of `DIGITS` bytes, 4 or 8: those before its end,
    /// units first. Lanes of 8 past the last number are zero.
    #[inline(always)]
    fn gather<const DIGITS: u8>(self, window: &Window, ends: Ends, first: usize) -> __m512i {
        // SAFETY: `self` proves the features.
        unsafe {
            let indices = self.load(&const { quotients(1) });
            let lanes = _mm512_add_epi8(
                self.load(&const { quotients(DIGITS) }),
                _mm512_set1_epi8(first as i8),
            );
            // The position of each number's last digit, then of the digits before it.
            let units = _mm512_permutexvar_epi8(
                lanes,
                _mm512_maskz_compress_epi8(ends.mask() >> 1, indices),
            );
            let places = _mm512_and_si512(indices, _mm512_set1_epi8(DIGITS as i8 - 1));
            // Only long numbers are compared with a limit, where a stray lane would do harm.
            let is_number = if DIGITS == 8 { _mm512_test_epi8_mask(units, units) } else { !0 };
            _mm512_maskz_permutexvar_epi8(
                is_number,
                _mm512_sub_epi8(units, places),
                self.load(window),
            )
        }
    }

    /// Turns each 32 bits of the gathered lanes into the value of its four digits.
    #[inline(always)]
    fn in_fours<const DIGITS: u8>(self, bytes: __m512i) -> __m512i {
        // SAFETY: `self` proves the features.
        unsafe {
            // A digit has bit 4 set and a separator does not. Taking 1 from these flags sets the
            // low four bits of the bytes up to the first separator, whatever lies beyond it.
            let separators = _mm512_andnot_si512(bytes, _mm512_set1_epi8(0x10));
            let own = match DIGITS {
                4 => _mm512_sub_epi32(separators, _mm512_set1_epi32(1)),
                _ => _mm512_sub_epi64(separators, _mm512_set1_epi64(1)),
            };
            let own = _mm512_and_si512(own, _mm512_set1_epi8(0x0F));
            let digits = _mm512_and_si512(_mm512_subs_epu8(bytes, _mm512_set1_epi8(0x30)), own);
            let pairs = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(10 << 8 | 1));
            _mm512_madd_epi16(pairs, _mm512_set1_epi32(100 << 16 | 1))
        }
    }
}

impl Vectors for Avx512 {
    #[inline(always)]
    fn classify(self, window: &Window) -> (u64, bool) {
        let bytes = self.load(window);
        // SAFETY: `self` proves the features.
        unsafe {
            let digits = _mm512_cmplt_epu8_mask(
                _mm512_sub_epi8(bytes, _mm512_set1_epi8(0x30)),
                _mm512_set1_epi8(10),
            );
            let table = _mm512_broadcast_i32x4(_mm_set_epi64x(0x0D0C_0B0A_0900, 0x20));
            let spaces = _mm512_cmpeq_epi8_mask(_mm512_shuffle_epi8(table, bytes), bytes);
            (digits, (digits | spaces) & NEW == NEW)
        }
    }

    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn finish_short(self, slots: &mut [u32], started: core::ops::Range<usize>) {
        for sixteen in slots[started.start..started.end + 15].chunks_exact_mut(16) {
            let sixteen = sixteen.as_mut_ptr().cast();
            // SAFETY: `self` proves the features, and `sixteen` is 64 bytes long.
            unsafe {
                _mm512_storeu_si512(sixteen, self.in_fours::<4>(_mm512_loadu_si512(sixteen)))
            };
        }
    }

    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn start_short(self, window: &Window, ends: Ends, slots: &mut Slots) {
        for (step, sixteen) in slots.chunks_exact_mut(16).enumerate() {
            let bytes = self.gather::<4>(window, ends, 16 * step);
            // SAFETY: `self` proves the features, and `sixteen` is 64 bytes long.
            unsafe { _mm512_storeu_si512(sixteen.as_mut_ptr().cast(), bytes) };
            if ends.count() <= 16 {
                break;
            }
        }
    }

    #[inline(always)]
    fn convert(self, window: &Window, ends: Ends, max: i32, slots: &mut Slots) -> bool {
        for (step, eight) in slots.chunks_exact_mut(8).enumerate() {
            let fours = self.in_fours::<8>(self.gather::<8>(window, ends, 8 * step));
            // SAFETY: `self` proves the features, and `eight` is 32 bytes long.
            unsafe {
                let values = _mm256_madd_epi16(
                    _mm512_cvtepi32_epi16(fours),
                    _mm256_set1_epi32(10_000 << 16 | 1),
                );
                if _mm256_movemask_epi8(_mm256_cmpgt_epi32(values, _mm256_set1_epi32(max))) != 0 {
                    return false;
                }
                _mm256_storeu_si256(eight.as_mut_ptr().cast(), values);
            }
            if ends.count() <= 8 * step + 8 {
                break;
            }
        }
        true
    }
}
