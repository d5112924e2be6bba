//! Reading without naming each field.

use super::{Scanner, batches::BATCH_SIZE};
use crate::kernel::{Purpose, SPARE};
use crate::{Field, Number, Result, field::Nth};
use alloc::{string::String, vec, vec::Vec};

/// A list of up to so many numbers is read one at a time, since a batch takes longer to set up.
const LONGEST_SHORT_LIST: u64 = 32;

/// What [`Scanner::read`] and [`Scanner::list`] expect, when that is a `T`.
///
/// | pattern | reads |
/// | --- | --- |
/// | `..` | any value of the [`Readable`](crate::Readable) type that the code asks for |
/// | `1..=n`, `0..n` or `1..` | an integer in that range |
/// | [`OneBased(n)`](crate::OneBased) | an integer in `1..=n`, of which it gives one less |
/// | `0.0..=1.0` | an `f64` in that range |
/// | a tuple of two to six patterns | one of each |
/// | a [`Field`] | the same as a range, with its own name in an error |
#[diagnostic::on_unimplemented(
    message = "the pattern `{Self}` cannot read `{T}`",
    note = "a pattern is `..`, `OneBased(n)`, or a range of the value's own type, such as `1..=n`",
    note = "a tuple takes a tuple of patterns, one for each value, such as `(1..=n, ..)`",
    note = "an array takes `..`, and a type of your own is read by `parse`"
)]
pub trait Pattern<T>: Clone {
    #[doc(hidden)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T>;

    #[doc(hidden)]
    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        read_each(count, |nth| self.clone().read_one(input, nth))
    }
}

#[inline(always)]
pub(crate) fn read_each<T>(count: u64, mut read: impl FnMut(Nth) -> Result<T>) -> Result<Vec<T>> {
    let mut all = Vec::with_capacity(count.min(LONGEST_SHORT_LIST) as usize);
    for done in 0..count {
        all.push(read(Some((done + 1, count)))?);
    }
    Ok(all)
}

impl<T: Number> Pattern<T> for Field<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        #[cfg(feature = "read-ahead")]
        if let Some(value) = input.number_ahead(self.min, self.max) {
            return Ok(value);
        }
        match input.take_plain_number(self.min, self.max) {
            Some(value) => Ok(value),
            None => input.unusual_number(self.name, self.min, self.max, nth.or(self.place)),
        }
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        if count <= LONGEST_SHORT_LIST {
            return read_each(count, |nth| self.read_one(input, nth));
        }
        let mut all = Vec::new();
        let mut slots = vec![self.max; count.min(BATCH_SIZE as u64) as usize + SPARE];
        while (all.len() as u64) < count {
            let wanted = (count - all.len() as u64).min(BATCH_SIZE as u64) as usize;
            let filled = input.fill_plain(&mut slots[..wanted + SPARE], self, Purpose::Convert);
            all.extend_from_slice(&slots[..filled]);
            if filled < wanted {
                let nth = Some((all.len() as u64 + 1, count));
                all.push(input.unusual_number(self.name, self.min, self.max, nth)?);
            }
        }
        Ok(all)
    }
}

impl Scanner<'_> {
    /// Reads any number, even after a plus. It takes the field in parts, since a whole one would be
    /// copied to the stack for every number.
    #[cold]
    fn unusual_number<T: Number>(
        &mut self,
        name: &'static str,
        min: T,
        max: T,
        place: Nth,
    ) -> Result<T> {
        let field = Field { name, min, max, place };
        match self.peek_token(field)? {
            [b'+', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
                let value = String::from_utf8_lossy(digits).parse().ok();
                let length = 1 + digits.len();
                self.take_within_limits(field, value, length)
            }
            _ => self.number_by_tokenizer(field),
        }
    }
}

macro_rules! tuple_pattern {
    ($($index:tt $pattern:ident $value:ident),*) => {
        impl<$($value, $pattern: Pattern<$value>),*> Pattern<($($value),*)> for ($($pattern),*) {
            #[inline(always)]
            fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<($($value),*)> {
                Ok(($(self.$index.read_one(input, nth)?),*))
            }
        }
    };
}

tuple_pattern!(0 P A, 1 Q B);
tuple_pattern!(0 P A, 1 Q B, 2 R C);
tuple_pattern!(0 P A, 1 Q B, 2 R C, 3 S D);
tuple_pattern!(0 P A, 1 Q B, 2 R C, 3 S D, 4 U E);
tuple_pattern!(0 P A, 1 Q B, 2 R C, 3 S D, 4 U E, 5 V F);
