//! The types of number that can be read and written. The base has `u32`, and `wide` adds the rest.

#[cfg(not(feature = "kernels"))]
use crate::digits::first_eight;
#[cfg(feature = "kernels")]
use crate::digits::leading_digits;
#[cfg(feature = "kernels")]
use crate::kernel::{Batch, Kernel};
use core::{fmt::Display, str::FromStr};

/// `u32`, `i32`, `u64`, `i64` or `usize`. No other type can implement it.
pub trait Number: Sealed + Copy + Ord + Display + FromStr {}

/// How each type is read. The vector kernels store raw bits, so the list of types must stay closed.
pub trait Sealed: Sized {
    const IS_SIGNED: bool = false;

    /// The number that `text` starts with, and its length, if that is quick to tell. With no number
    /// there, the length may be 0 and the value anything.
    fn leading(text: &[u8]) -> Option<(Self, usize)>;

    /// The same value, in a type that holds any.
    fn widened(number: Self) -> i128;

    /// Gives the batch to the kernel that suits the type, and returns the new cursor.
    #[cfg(feature = "kernels")]
    fn fill_batch(kernel: Kernel, batch: &mut Batch<Self>, text: &[u8], cursor: usize) -> usize;
}

impl Number for u32 {}

impl Sealed for u32 {
    #[inline]
    fn leading(text: &[u8]) -> Option<(Self, usize)> {
        #[cfg(not(feature = "kernels"))]
        let (value, length) = first_eight(text);
        #[cfg(feature = "kernels")]
        let (value, length) = leading_digits(text, false).filter(|&(value, _)| value >> 32 == 0)?;
        Some((value as u32, length))
    }

    fn widened(number: Self) -> i128 {
        number.into()
    }

    #[cfg(feature = "kernels")]
    fn fill_batch(kernel: Kernel, batch: &mut Batch<Self>, text: &[u8], cursor: usize) -> usize {
        kernel.fill_u32(batch, text, cursor)
    }
}
