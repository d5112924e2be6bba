//! The steps that the AVX2 conversions share. Each works on all 32 bytes of a vector at once.

use super::Avx2;
use core::arch::x86_64::*;

impl Avx2 {
    /// The first 32 bytes of `text`.
    #[inline(always)]
    pub fn load(self, text: &[u8]) -> __m256i {
        // SAFETY: `self` proves AVX2, and the slice is as long as the load.
        unsafe { _mm256_loadu_si256(text[..32].as_ptr().cast()) }
    }

    /// A mask of the ASCII white space. Those are the bytes that a lookup by their low four bits
    /// gives back unchanged.
    #[inline(always)]
    pub fn spaces(self, bytes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_set_epi64x(0x0D0C_0B0A_0900, 0x20));
            let is_space = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
            u64::from(_mm256_movemask_epi8(is_space) as u32)
        }
    }

    /// Reverses each eight bytes, so that a number's units come first.
    #[inline(always)]
    pub fn reverse_words(self, bytes: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let order = _mm_set_epi64x(0x0809_0A0B_0C0D_0E0F, 0x0001_0203_0405_0607);
            _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order))
        }
    }

    /// The value of each four digits, which have their units first.
    #[inline(always)]
    pub fn join_fours(self, digits: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))
        }
    }

    /// The value of each eight digits, from two results of `join_fours`. Each half of the vector has
    /// two values of `first` and then two of `second`.
    #[inline(always)]
    pub fn join_eights(self, first: __m256i, second: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let fours = _mm256_packus_epi32(first, second);
            _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1))
        }
    }
}
