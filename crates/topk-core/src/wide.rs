//! Every type of integer but `u32`.

use crate::digits::leading_digits;
use crate::kernel::{Batch, Kernel};
use crate::number::{Number, Sealed};
use core::convert::{TryFrom, TryInto};

/// The [`Number`]s of 32 and 64 bits, which all convert to `i128`.
pub trait Integer: Number + Default + Into<i128> + TryFrom<i128> + 'static {}

impl Integer for u32 {}
impl Integer for i32 {}
impl Integer for u64 {}
impl Integer for i64 {}

macro_rules! wide_number {
    ($number:ty, $leading:ident) => {
        impl Number for $number {}

        impl Sealed for $number {
            const IS_SIGNED: bool = <$number>::MIN != 0;

            #[inline(always)]
            fn leading(text: &[u8]) -> Option<(Self, usize)> {
                let (value, length) = $leading(text)?;
                Some((value.try_into().ok()?, length))
            }

            #[inline(always)]
            fn widened(number: Self) -> i128 {
                i128::try_from(number).unwrap_or(i128::MAX)
            }

            #[inline(always)]
            fn narrowed(number: i64) -> Self {
                number as Self
            }

            fn fill_batch(kernel: &mut Kernel, batch: &mut Batch<Self>) {
                kernel.fill_long(batch);
            }
        }
    };
}

wide_number!(i8, leading_signed);
wide_number!(i16, leading_signed);
wide_number!(i32, leading_signed);
wide_number!(i64, leading_signed);
wide_number!(i128, leading_signed);
wide_number!(isize, leading_signed);
wide_number!(u8, leading_unsigned);
wide_number!(u16, leading_unsigned);
wide_number!(u64, leading_unsigned);
wide_number!(u128, leading_unsigned);
wide_number!(usize, leading_unsigned);

#[inline(always)]
fn leading_unsigned(text: &[u8]) -> Option<(u64, usize)> {
    leading_digits(text, false)
}

/// A lone minus, `i64::MIN` and anything past 64 bits are left to the tokenizer.
#[inline(always)]
fn leading_signed(text: &[u8]) -> Option<(i64, usize)> {
    let has_minus = text[0] == b'-';
    let (magnitude, length) = leading_digits(text, has_minus)?;
    if length <= usize::from(has_minus) {
        return None;
    }
    let magnitude = i64::try_from(magnitude).ok()?;
    Some((if has_minus { -magnitude } else { magnitude }, length))
}
