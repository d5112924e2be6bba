//! Reading without naming each field.

use super::{Scanner, batches::BATCH_SIZE};
use crate::kernel::Purpose;
use crate::{Field, Number, Result};
use alloc::{string::String, vec::Vec};
use core::ops::{RangeFull, RangeInclusive};

/// What [`Scanner::read`] and [`Scanner::list`] expect, when that is a `T`.
///
/// | pattern | reads |
/// | --- | --- |
/// | `1..=n` | a [`Number`] in that range |
/// | `..` | any value of a `Number`, `f64`, `char` or `String`, by the type asked for |
/// | a [`Field`] | the same as a range, with its own name in an error |
/// | a tuple of two to six patterns | one of each |
pub trait Pattern<T>: Clone {
    /// Reads one. The place is which one that is, from 1, and of how many.
    #[doc(hidden)]
    fn read_one(self, input: &mut Scanner, place: Option<(u64, u64)>) -> Result<T>;

    #[doc(hidden)]
    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        let mut all = Vec::new();
        for done in 0..count {
            all.push(self.clone().read_one(input, Some((done + 1, count)))?);
        }
        Ok(all)
    }
}

impl Scanner<'_> {
    /// Reads one value, or a tuple of them, as the [`Pattern`] says.
    ///
    /// **Constraints:** literals alone, as in `1..=100`, give an `i32` unless the code asks for
    /// another type.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "5 ann 0.5 7".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let (n, name, share): (usize, String, f64) = input.read((1..=100, .., ..))?;
    /// assert_eq!((n, &*name, share), (5, "ann", 0.5));
    /// let error = input.read(1..=n).unwrap_err();
    /// assert_eq!(error.to_string(), r#"1:11: expected a number to be at most 5, found "7""#);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn read<T>(&mut self, pattern: impl Pattern<T>) -> Result<T> {
        pattern.read_one(self, None)
    }

    /// Reads `count` of what the [`Pattern`] says.
    ///
    /// **Complexity:** single numbers come as fast as from [`numbers`](Self::numbers). Memory grows
    /// with what is read, never on the word of `count`.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let mut text = "3\n10 -20 30\n1 2\n2 3".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let n = input.read(..)?;
    /// let weights: Vec<i64> = input.list(.., n)?;
    /// let edges = input.list((1..=n, 1..=n), n - 1)?;
    /// assert_eq!((weights, edges), (vec![10, -20, 30], vec![(1, 2), (2, 3)]));
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn list<T>(&mut self, pattern: impl Pattern<T>, count: usize) -> Result<Vec<T>> {
        pattern.read_many(self, count as u64)
    }
}

impl<T: Number> Pattern<T> for Field<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, place: Option<(u64, u64)>) -> Result<T> {
        input.number(Field { place: place.or(self.place), ..self })
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        let mut all = Vec::new();
        input.batches(self, count, BATCH_SIZE, Purpose::Convert, |some| {
            all.extend_from_slice(some)
        })?;
        Ok(all)
    }
}

impl<T: Number> Pattern<T> for RangeInclusive<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, place: Option<(u64, u64)>) -> Result<T> {
        let name = if place.is_some() { "a number in item" } else { "a number" };
        Field::new(name).within(*self.start(), *self.end()).read_one(input, place)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        Field::new("number").within(*self.start(), *self.end()).read_many(input, count)
    }
}

macro_rules! any_number {
    ($($type:ty),*) => {$(
        impl Pattern<$type> for RangeFull {
            #[inline(always)]
            fn read_one(self, input: &mut Scanner, at: Option<(u64, u64)>) -> Result<$type> {
                (<$type>::MIN..=<$type>::MAX).read_one(input, at)
            }

            fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<$type>> {
                (<$type>::MIN..=<$type>::MAX).read_many(input, count)
            }
        }
    )*};
}

any_number!(u32, i32, u64, i64, usize);

macro_rules! any_text {
    ($($type:ty: $name:literal),*) => {$(
        impl Pattern<$type> for RangeFull {
            #[inline(always)]
            fn read_one(self, input: &mut Scanner, at: Option<(u64, u64)>) -> Result<$type> {
                let name = if at.is_some() { concat!($name, " in item") } else { $name };
                input.parse(Field { place: at, ..Field::new(name) })
            }
        }
    )*};
}

any_text!(f64: "a decimal", char: "a single character", String: "a token");

macro_rules! tuples {
    ($(($($index:tt $pattern:ident $type:ident),*))*) => {$(
        impl<$($type, $pattern: Pattern<$type>),*> Pattern<($($type),*)> for ($($pattern),*) {
            #[inline(always)]
            fn read_one(
                self,
                input: &mut Scanner,
                place: Option<(u64, u64)>,
            ) -> Result<($($type),*)> {
                Ok(($(self.$index.read_one(input, place)?),*))
            }
        }
    )*};
}

tuples! {
    (0 P A, 1 Q B)
    (0 P A, 1 Q B, 2 R C)
    (0 P A, 1 Q B, 2 R C, 3 S D)
    (0 P A, 1 Q B, 2 R C, 3 S D, 4 U E)
    (0 P A, 1 Q B, 2 R C, 3 S D, 4 U E, 5 V F)
}
