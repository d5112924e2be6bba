//! The k-th smallest of eight rows at once, one row in each lane.

use core::arch::x86_64::*;

const GROUP: usize = 8;

/// Returns the number of rows done.
///
/// # Safety
///
/// The CPU must have AVX2.
#[target_feature(enable = "avx2")]
pub unsafe fn in_groups<const WIDTH: usize, const K: usize>(
    values: &[u32],
    positions: &mut [u32],
) -> usize {
    if WIDTH < 4 {
        return 0;
    }
    let mut done = 0;
    for (rows, positions) in
        values.chunks_exact(GROUP * WIDTH).zip(positions.chunks_exact_mut(GROUP))
    {
        // SAFETY: the caller promises AVX2, and `positions` is 32 bytes long.
        unsafe {
            let mut columns = [_mm256_setzero_si256(); WIDTH];
            for step in 0..=(WIDTH - 1) / 4 {
                // The last four columns may overlap the four before.
                let first = (4 * step).min(WIDTH - 4);
                columns[first..first + 4].copy_from_slice(&four_columns::<WIDTH>(rows, first));
            }

            let mut smallest = [_mm256_set1_epi32(-1); K];
            for &column in &columns {
                let mut passed = column;
                for kept in &mut smallest {
                    let greater = _mm256_max_epu32(passed, *kept);
                    *kept = _mm256_min_epu32(passed, *kept);
                    passed = greater;
                }
            }

            let mut first_match = _mm256_setzero_si256();
            for (position, &column) in columns.iter().enumerate().rev() {
                let matches = _mm256_cmpeq_epi32(column, smallest[K - 1]);
                first_match =
                    _mm256_blendv_epi8(first_match, _mm256_set1_epi32(position as i32), matches);
            }
            _mm256_storeu_si256(positions.as_mut_ptr().cast(), first_match);
        }
        done += GROUP;
    }
    done
}

/// Transposes the columns `first..first + 4` of eight rows.
///
/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
unsafe fn four_columns<const WIDTH: usize>(rows: &[u32], first: usize) -> [__m256i; 4] {
    let four_of = |row: usize| rows[row * WIDTH + first..][..4].as_ptr().cast();
    // SAFETY: the caller promises AVX2, and each pointer is to a slice of 16 bytes.
    unsafe {
        let a = _mm256_loadu2_m128i(four_of(4), four_of(0));
        let b = _mm256_loadu2_m128i(four_of(5), four_of(1));
        let c = _mm256_loadu2_m128i(four_of(6), four_of(2));
        let d = _mm256_loadu2_m128i(four_of(7), four_of(3));
        let ab_low = _mm256_unpacklo_epi32(a, b);
        let ab_high = _mm256_unpackhi_epi32(a, b);
        let cd_low = _mm256_unpacklo_epi32(c, d);
        let cd_high = _mm256_unpackhi_epi32(c, d);
        [
            _mm256_unpacklo_epi64(ab_low, cd_low),
            _mm256_unpackhi_epi64(ab_low, cd_low),
            _mm256_unpacklo_epi64(ab_high, cd_high),
            _mm256_unpackhi_epi64(ab_high, cd_high),
        ]
    }
}
