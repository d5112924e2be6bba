//! The hot loops, once for each instruction set.
//!
//! A kernel never reports an error. It converts plain numbers, which are those between ASCII white
//! space and within their limits, and leaves anything else to the scanner. `portable` is safe Rust,
//! and the reference implementation for the vector (SIMD) kernels.

#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod avx2;
#[cfg(all(feature = "avx512", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod avx512;
#[cfg(feature = "kernels")]
mod batch;
#[cfg(feature = "kernels")]
mod ends;
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
mod guess;
#[cfg(feature = "kernels")]
mod portable;
mod select;
#[cfg(all(test, feature = "kernels"))]
mod tests;
#[cfg(feature = "kernels")]
mod window;

#[cfg(feature = "kernels")]
pub(crate) use self::batch::{Batch, LOOK_BACK, SPARE};
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
pub(crate) use self::guess::Guess;

#[cfg(feature = "kernels")]
use crate::Number;

/// The instruction set that a [`Scanner`](crate::Scanner) uses. All give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    avx2: Option<avx2::Avx2>,
    #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
    avx512: Option<avx512::Avx512>,
}

impl Kernel {
    /// Safe Rust that runs on any CPU.
    pub const PORTABLE: Self = Self {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        avx2: None,
        #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
        avx512: None,
    };

    /// The fastest kernel that this CPU can run.
    #[cfg(feature = "std")]
    pub fn detect() -> Self {
        Self {
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            avx2: avx2::Avx2::detect(),
            #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
            avx512: avx512::Avx512::detect(),
        }
    }

    /// Every kernel that this CPU can run, slowest first.
    #[cfg(feature = "std")]
    #[allow(clippy::needless_update)]
    pub fn available() -> impl Iterator<Item = Self> {
        IntoIterator::into_iter([
            Some(Self::PORTABLE),
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            avx2::Avx2::detect().map(|cpu| Self { avx2: Some(cpu), ..Self::PORTABLE }),
            #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
            avx512::Avx512::detect().map(|_| Self::detect()),
        ])
        .flatten()
    }

    /// The AVX2 kernel, for a caller without `std` that has checked the CPU by other means.
    ///
    /// # Safety
    ///
    /// The CPU and the operating system must support AVX2, BMI1 and POPCNT.
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    #[allow(unsafe_code, clippy::needless_update)]
    pub unsafe fn avx2_unchecked() -> Self {
        // SAFETY: the caller makes the same promise.
        Self { avx2: Some(unsafe { avx2::Avx2::new_unchecked() }), ..Self::PORTABLE }
    }

    /// Adds plain numbers at `text[cursor..]` to the batch, though never its last, and returns the
    /// new cursor. `cursor` must not be inside a token.
    #[cfg(feature = "kernels")]
    pub(crate) fn fill_u32(self, batch: &mut Batch, text: &[u8], cursor: usize) -> usize {
        // Up to eight digits with no lower limit have a faster way than other numbers.
        match if batch.min == 0 { self.fill_windows(batch, text, cursor) } else { (cursor, true) } {
            #[cfg(feature = "long-numbers")]
            (cursor, true) => self.fill_long(batch, text, cursor),
            (cursor, _) => cursor,
        }
    }

    #[cfg(feature = "kernels")]
    fn fill_windows(self, batch: &mut Batch, text: &[u8], cursor: usize) -> (usize, bool) {
        #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
        if let Some(cpu) = self.avx512 {
            return cpu.fill(batch, text, cursor);
        }
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        if let Some(cpu) = self.avx2 {
            return cpu.fill(batch, text, cursor);
        }
        window::fill(portable::Portable, batch, text, cursor)
    }

    /// The same as `fill_u32`, for numbers of any type and length. It takes none without AVX2.
    #[cfg(feature = "kernels")]
    #[allow(unused_variables)]
    pub(crate) fn fill_long<T: Number>(
        self,
        batch: &mut Batch<T>,
        text: &[u8],
        cursor: usize,
    ) -> usize {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        if let Some(cpu) = self.avx2 {
            return cpu.fill_long(batch, text, cursor);
        }
        cursor
    }

    /// For each row of `WIDTH` values, writes the first position of its `K`-th smallest.
    pub(crate) fn select<const WIDTH: usize, const K: usize>(
        self,
        values: &[u32],
        positions: &mut [u32],
    ) {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        let (values, positions) = {
            let done = self.avx2.map_or(0, |cpu| cpu.select::<WIDTH, K>(values, positions));
            (&values[done * WIDTH..], &mut positions[done..])
        };
        select::row_by_row::<WIDTH, K>(values, positions);
    }
}
