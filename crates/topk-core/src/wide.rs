//! The layer for signed and 64-bit numbers, and `usize`.

use crate::digits::leading_digits;
#[cfg(feature = "kernels")]
use crate::kernel::{Batch, Kernel};
use crate::number::{Number, Sealed};
use core::convert::{TryFrom, TryInto};

/// The [`Number`]s of a fixed width, which all convert to `i128`: every one but `usize`.
pub trait Integer: Number + Default + Into<i128> + TryFrom<i128> + 'static {}

impl Integer for u32 {}
impl Integer for i32 {}
impl Integer for u64 {}
impl Integer for i64 {}

macro_rules! wide_numbers {
    ($($type:ty: $leading:ident),*) => {$(
        impl Number for $type {}

        impl Sealed for $type {
            const IS_SIGNED: bool = <$type>::MIN != 0;

            #[inline(always)]
            fn leading(text: &[u8]) -> Option<(Self, usize)> {
                let (value, length) = $leading(text)?;
                Some((value.try_into().ok()?, length))
            }

            fn widened(number: Self) -> i128 {
                number as i128
            }

            #[cfg(feature = "kernels")]
            fn fill_batch(kernel: Kernel, batch: &mut Batch<Self>, text: &[u8], at: usize) -> usize {
                kernel.fill_long(batch, text, at)
            }
        }
    )*};
}

wide_numbers!(i32: leading_signed, i64: leading_signed, u64: leading_unsigned, usize: leading_unsigned);

#[inline(always)]
fn leading_unsigned(text: &[u8]) -> Option<(u64, usize)> {
    leading_digits(text, false)
}

/// `i64::MIN` is left to the tokenizer.
#[inline(always)]
fn leading_signed(text: &[u8]) -> Option<(i64, usize)> {
    let minus = text[0] == b'-';
    let (value, length) = leading_digits(text, minus)?;
    let value = i64::try_from(value).ok().filter(|_| length > minus.into())?;
    Some((if minus { -value } else { value }, length))
}
