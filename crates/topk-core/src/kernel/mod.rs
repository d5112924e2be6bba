//! The hot loops, once for each instruction set. All that depends on a CPU is in this folder.
//!
//! A kernel never reports an error. It converts plain numbers, which are those between ASCII white
//! space and within their limits, and leaves anything else to the scanner. Where there is no kernel,
//! nothing is taken. `portable` and `select` are safe Rust, and the others use vectors (SIMD). The
//! tests hold each kernel to a reference implementation: `str::parse`, or a sort.

// Which of the shared parts are used depends on the features and on the machine.
#![cfg_attr(not(all(feature = "avx2", target_arch = "x86_64")), allow(unused))]

#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod avx2;
#[cfg(all(feature = "avx512", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod avx512;
mod batch;
mod check;
mod ends;
mod guess;
#[cfg(feature = "kernels")]
mod portable;
mod select;
#[cfg(all(test, feature = "kernels"))]
mod tests;
mod value;
mod window;

pub(crate) use self::batch::{Batch, LOOK_BACK, Purpose, SPARE};
pub(crate) use self::value::Value;

use self::check::check_strides;
use self::guess::{FIRST_GUESS, Guess};
use self::select::select_row_by_row;
use self::window::fill_windows;

/// The instruction set that a [`Scanner`](crate::Scanner) uses. All give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    avx2: Option<avx2::Avx2>,
    #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
    avx512: Option<avx512::Avx512>,
    #[cfg(feature = "avx2")]
    guess: Guess,
}

impl Kernel {
    /// Safe Rust that runs on any CPU.
    pub const PORTABLE: Self = Self {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        avx2: None,
        #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
        avx512: None,
        #[cfg(feature = "avx2")]
        guess: FIRST_GUESS,
    };

    /// The fastest kernel that this CPU can run.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn detect() -> Self {
        Self {
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            avx2: avx2::Avx2::detect(),
            #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
            avx512: avx512::Avx512::detect(),
            #[cfg(feature = "avx2")]
            guess: FIRST_GUESS,
        }
    }

    /// Every kernel that this CPU can run, slowest first.
    #[cfg(feature = "std")]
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
    #[allow(unsafe_code)]
    pub unsafe fn avx2_unchecked() -> Self {
        // SAFETY: the caller makes the same promise.
        Self { avx2: Some(unsafe { avx2::Avx2::new_unchecked() }), ..Self::PORTABLE }
    }

    /// Adds plain numbers to the batch, though never its last.
    pub(crate) fn fill_u32(&mut self, batch: &mut Batch) {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        if let Some(cpu) = self.avx2 {
            return self.fill_by_vectors(cpu, batch);
        }
        if batch.min == 0 && batch.max == u32::MAX && matches!(batch.purpose, Purpose::Check) {
            check_strides(batch);
        }
        #[cfg(feature = "kernels")]
        if batch.min == 0 {
            fill_windows(portable::Portable, batch);
        }
    }

    /// Up to eight digits with no lower limit have a faster way than other numbers.
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    fn fill_by_vectors(&mut self, cpu: avx2::Avx2, batch: &mut Batch) {
        let mut needs_long_kernel = batch.min > 0;
        if !needs_long_kernel {
            needs_long_kernel = self.fill_short(cpu, batch);
        }
        if needs_long_kernel {
            #[cfg(feature = "long-numbers")]
            self.fill_long(batch);
        }
    }

    /// Takes numbers of up to eight digits, and tells whether a longer one has stopped it.
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    fn fill_short(self, cpu: avx2::Avx2, batch: &mut Batch) -> bool {
        #[cfg(feature = "avx512")]
        if let Some(cpu) = self.avx512 {
            return cpu.fill(batch);
        }
        cpu.fill(batch)
    }

    /// Adds numbers of any type and length to the batch, as `fill_u32` does. It takes none without AVX2.
    pub(crate) fn fill_long<T: Value>(&mut self, batch: &mut Batch<T>) {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        if let Some(cpu) = self.avx2 {
            cpu.fill_long(batch, &mut self.guess);
        }
    }

    /// For each row of `WIDTH` values, writes the first position of its `K`-th smallest.
    pub(crate) fn select<const WIDTH: usize, const K: usize>(
        self,
        values: &[u32],
        positions: &mut [u32],
    ) {
        #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
        if let Some(cpu) = self.avx2 {
            let done = cpu.select::<WIDTH, K>(values, positions);
            return select_row_by_row::<WIDTH, K>(&values[done * WIDTH..], &mut positions[done..]);
        }
        select_row_by_row::<WIDTH, K>(values, positions);
    }
}
