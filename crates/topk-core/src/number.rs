//! The types of integer that can be read and written. `u32` is here, and `integers` has the rest.

use crate::digits::leading_digits;
use crate::kernel::{Batch, Kernel, Value};
use core::convert::TryInto;
use core::{fmt::Display, str::FromStr};

/// Any of Rust's integer types. No other type can implement it.
///
/// Those of 32 and 64 bits are read fastest.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer type",
    note = "a range of decimals needs both ends, as in `0.0..=1.0`",
    note = "a tuple takes a tuple of patterns, one for each value, such as `(1..=n, ..)`"
)]
pub trait Number: Sealed + Copy + Ord + Display + FromStr {}

/// How each type is read. Nothing outside the library can name it, which closes the list of types.
pub trait Sealed: Value {
    const TYPE_MAX: Self;

    /// The number that `text` starts with, and its length, if that is quick to tell. With no number
    /// there, the length may be 0.
    fn leading(text: &[u8]) -> Option<(Self, usize)>;

    /// A value that is known to fit this type.
    fn narrowed(number: i64) -> Self;

    /// The number before this one, unless this is the least of its type.
    fn one_less(number: Self) -> Option<Self>;

    /// Gives the batch to the kernel that suits the type.
    fn fill_batch(kernel: &mut Kernel, batch: &mut Batch<Self>);
}

impl Number for u32 {}

impl Value for u32 {
    #[inline(always)]
    fn widened(number: Self) -> i128 {
        number.into()
    }
}

impl Sealed for u32 {
    const TYPE_MAX: Self = Self::MAX;

    #[inline(always)]
    fn leading(text: &[u8]) -> Option<(Self, usize)> {
        let (value, length) = leading_digits(text, false)?;
        Some((value.try_into().ok()?, length))
    }

    #[inline(always)]
    fn narrowed(number: i64) -> Self {
        number as Self
    }

    fn one_less(number: Self) -> Option<Self> {
        number.checked_sub(1)
    }

    fn fill_batch(kernel: &mut Kernel, batch: &mut Batch) {
        kernel.fill_u32(batch);
    }
}
