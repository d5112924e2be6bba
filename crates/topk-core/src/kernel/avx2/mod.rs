//! The AVX2 kernel.

mod convert;
mod lanes;
mod long;
mod select;
#[cfg(feature = "short-numbers")]
mod short;

use super::{Batch, window::fill_windows};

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

    /// Takes numbers of up to eight digits, as `fill_windows` describes.
    pub fn fill(self, batch: &mut Batch) -> bool {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn compiled(cpu: Avx2, batch: &mut Batch) -> bool {
            fill_windows(cpu, batch)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(self, batch) }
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
