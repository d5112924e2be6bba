//! Every type of integer but `u32`.

use crate::digits::leading_digits;
use crate::kernel::{Batch, Kernel, Value};
use crate::number::{Number, Sealed};
use core::convert::{TryFrom, TryInto};

macro_rules! number_type {
    ($number:ty, $leading:ident) => {
        impl Number for $number {}

        impl Value for $number {
            const IS_SIGNED: bool = <$number>::MIN != 0;

            #[inline(always)]
            fn widened(number: Self) -> i128 {
                i128::try_from(number).unwrap_or(i128::MAX)
            }
        }

        impl Sealed for $number {
            const TYPE_MAX: Self = Self::MAX;

            #[inline(always)]
            fn leading(text: &[u8]) -> Option<(Self, usize)> {
                let (value, length) = $leading(text)?;
                Some((value.try_into().ok()?, length))
            }

            #[inline(always)]
            fn narrowed(number: i64) -> Self {
                number as Self
            }

            fn one_less(number: Self) -> Option<Self> {
                number.checked_sub(1)
            }

            fn fill_batch(kernel: &mut Kernel, batch: &mut Batch<Self>) {
                kernel.fill_long(batch);
            }
        }
    };
}

number_type!(i8, leading_signed);
number_type!(i16, leading_signed);
number_type!(i32, leading_signed);
number_type!(i64, leading_signed);
number_type!(i128, leading_signed);
number_type!(isize, leading_signed);
number_type!(u8, leading_unsigned);
number_type!(u16, leading_unsigned);
number_type!(u64, leading_unsigned);
number_type!(u128, leading_unsigned);
number_type!(usize, leading_unsigned);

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
