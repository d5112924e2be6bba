//! Ranges as patterns.

use super::Scanner;
use super::pattern::Pattern;
use crate::{Field, Number, Result, field::Nth};
use alloc::{format, vec::Vec};
use core::ops::{Range, RangeFrom, RangeInclusive};

impl<T: Number> Pattern<T> for RangeInclusive<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        let name = if nth.is_some() { "a number in item" } else { "a number" };
        Field::new(name).within(*self.start(), *self.end()).read_one(input, nth)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        Field::new("number").within(*self.start(), *self.end()).read_many(input, count)
    }
}

#[inline(always)]
fn made_inclusive<T: Number>(range: Range<T>) -> RangeInclusive<T> {
    match T::one_less(range.end) {
        Some(last) => range.start..=last,
        // No number lies below the least one, so this range is empty too.
        None => T::TYPE_MAX..=range.end,
    }
}

impl<T: Number> Pattern<T> for Range<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        made_inclusive(self).read_one(input, nth)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        made_inclusive(self).read_many(input, count)
    }
}

impl<T: Number> Pattern<T> for RangeFrom<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        (self.start..=T::TYPE_MAX).read_one(input, nth)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        (self.start..=T::TYPE_MAX).read_many(input, count)
    }
}

impl Pattern<f64> for RangeInclusive<f64> {
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<f64> {
        let value: f64 = (..).read_one(input, nth)?;
        if !self.contains(&value) {
            let expected = format!("a decimal from {} to {}", self.start(), self.end());
            return Err(input.error(expected, value));
        }
        Ok(value)
    }
}

/// The pattern for a number that the input counts from 1 and the code counts from 0.
///
/// `OneBased(n)` reads an integer in `1..=n`, and gives one less.
///
/// ```
/// use topk_core::{Kernel, OneBased, Scanner};
///
/// let mut text = "3\n1 2\n3 1".as_bytes();
/// let mut input = Scanner::new(&mut text, Kernel::detect());
/// let n: usize = input.read(..)?;
/// let edges = input.list((OneBased(n), OneBased(n)), n - 1)?;
/// assert_eq!(edges, [(0, 1), (2, 0)]);
/// # Ok::<(), topk_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneBased<T = usize>(pub T);

impl<T: Number> Pattern<T> for OneBased<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        (T::narrowed(1)..=self.0).read_one(input, nth).map(counted_from_zero)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        let numbers = (T::narrowed(1)..=self.0).read_many(input, count)?;
        Ok(numbers.into_iter().map(counted_from_zero).collect())
    }
}

/// The number is at least 1, so there always is one less.
#[inline(always)]
fn counted_from_zero<T: Number>(number: T) -> T {
    T::one_less(number).unwrap_or(number)
}
