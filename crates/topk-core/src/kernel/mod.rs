//! The hot loops, once for each instruction set.
//!
//! A kernel never reports an error. It converts plain numbers, which are those between ASCII white
//! space and within their limits, and leaves anything else to the tokenizer. `portable` is safe Rust.
//! Tests hold the vector kernels to it, and it takes the last few numbers that they leave.

#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod avx2;
#[cfg(all(feature = "avx512", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod avx512;
mod batch;
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
mod ends;
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
mod guess;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
mod window;

pub use self::batch::Batch;

use crate::Integer;

/// The instruction set that a [`Scanner`](crate::Scanner) uses. All give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug)]
enum InstructionSet {
    Portable,
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    Avx2(avx2::Avx2),
    #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
    Avx512(avx512::Avx512),
}

impl Kernel {
    /// Safe Rust that runs on any CPU.
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    /// The fastest kernel that this CPU can run.
    #[cfg(feature = "std")]
    pub fn detect() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }

    /// Every kernel that this CPU can run, slowest first.
    #[cfg(feature = "std")]
    pub fn available() -> impl Iterator<Item = Self> {
        IntoIterator::into_iter([
            Some(InstructionSet::Portable),
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            avx2::Avx2::detect().map(InstructionSet::Avx2),
            #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
            avx512::Avx512::detect().map(InstructionSet::Avx512),
        ])
        .flatten()
        .map(Self)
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
        Self(InstructionSet::Avx2(unsafe { avx2::Avx2::new_unchecked() }))
    }

    /// Adds the plain numbers at `text[cursor..]` to the batch and returns the new cursor, which is
    /// just after the last of them if the batch is now full. `cursor` must not be inside a token.
    pub(crate) fn fill<T: Integer>(
        self,
        batch: &mut Batch<T>,
        text: &[u8],
        cursor: usize,
    ) -> usize {
        let cursor = self.fill_own_share(batch, text, cursor);
        portable::fill(batch, text, cursor)
    }

    /// For each row of `WIDTH` values, writes the first position of its `K`-th smallest.
    pub(crate) fn select<const WIDTH: usize, const K: usize>(
        self,
        values: &[u32],
        positions: &mut [u32],
    ) {
        let done = self.select_own_share::<WIDTH, K>(values, positions);
        portable::select::<WIDTH, K>(&values[done * WIDTH..], &mut positions[done..]);
    }

    /// The part of `fill` that uses this instruction set.
    fn fill_own_share<T: Integer>(self, batch: &mut Batch<T>, text: &[u8], cursor: usize) -> usize {
        match self.0 {
            InstructionSet::Portable => portable::fill(batch, text, cursor),
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            InstructionSet::Avx2(cpu) => {
                short_then_long(cpu, batch, text, cursor, |batch| cpu.fill(batch, text, cursor))
            }
            #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
            InstructionSet::Avx512(cpu) => {
                short_then_long(cpu.avx2, batch, text, cursor, |batch| {
                    cpu.fill(batch, text, cursor)
                })
            }
        }
    }

    /// The same for `select`. Returns the number of rows done.
    fn select_own_share<const WIDTH: usize, const K: usize>(
        self,
        values: &[u32],
        positions: &mut [u32],
    ) -> usize {
        match self.0 {
            InstructionSet::Portable => {
                portable::select::<WIDTH, K>(values, positions);
                positions.len()
            }
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            InstructionSet::Avx2(cpu) => cpu.select::<WIDTH, K>(values, positions),
            #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
            InstructionSet::Avx512(cpu) => cpu.avx2.select::<WIDTH, K>(values, positions),
        }
    }
}

/// A `u32` of up to eight digits with no lower limit has a faster way than other numbers.
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
fn short_then_long<T: Integer>(
    cpu: avx2::Avx2,
    batch: &mut Batch<T>,
    text: &[u8],
    cursor: usize,
    fill_short: impl FnOnce(&mut Batch) -> (usize, bool),
) -> usize {
    let plain =
        (batch as &mut dyn core::any::Any).downcast_mut::<Batch>().filter(|batch| batch.min == 0);
    match plain.map_or((cursor, true), fill_short) {
        (cursor, true) => cpu.fill_long(batch, text, cursor),
        (cursor, false) => cursor,
    }
}
