//! The AVX2 kernel.

mod convert;
mod long;
mod select;
#[cfg(feature = "short-numbers")]
mod short;

use super::{Batch, window};
use crate::Number;

/// Proof that the CPU has AVX2, BMI1 and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    #[cfg(feature = "std")]
    pub fn detect() -> Option<Self> {
        let is_supported = std::is_x86_feature_detected!("avx2")
            && std::is_x86_feature_detected!("bmi1")
            && std::is_x86_feature_detected!("popcnt");
        is_supported.then_some(Self(()))
    }

    /// # Safety
    ///
    /// The CPU and the operating system must support AVX2, BMI1 and POPCNT.
    pub unsafe fn new_unchecked() -> Self {
        Self(())
    }

    /// Takes numbers of up to eight digits, as `window::fill` describes.
    pub fn fill(self, batch: &mut Batch, text: &[u8], cursor: usize) -> (usize, bool) {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn compiled(
            cpu: Avx2,
            batch: &mut Batch,
            text: &[u8],
            cursor: usize,
        ) -> (usize, bool) {
            window::fill(cpu, batch, text, cursor)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(self, batch, text, cursor) }
    }

    /// Takes numbers of any type and length, and returns the new cursor.
    pub fn fill_long<T: Number>(self, batch: &mut Batch<T>, text: &[u8], cursor: usize) -> usize {
        long::fill(self, batch, text, cursor)
    }

    /// Selects in as many whole groups of rows as there are, and returns the number of rows done.
    pub fn select<const WIDTH: usize, const K: usize>(
        self,
        values: &[u32],
        positions: &mut [u32],
    ) -> usize {
        // SAFETY: `self` proves the features.
        unsafe { select::in_groups::<WIDTH, K>(values, positions) }
    }
}
