//! Ranges as patterns.

use super::Scanner;
use super::pattern::{Nth, Pattern};
use crate::{Field, Number, Result};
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

/// What it takes to write any range of integers as an inclusive one.
#[diagnostic::on_unimplemented(message = "a range of `{Self}` needs both ends, as in `0.0..=1.0`")]
pub trait Stepped: Number {
    const HIGHEST: Self;

    fn previous(self) -> Option<Self>;
}

macro_rules! stepped_numbers {
    ($($number:ty),*) => {$(
        impl Stepped for $number {
            const HIGHEST: Self = Self::MAX;

            fn previous(self) -> Option<Self> {
                self.checked_sub(1)
            }
        }
    )*};
}

stepped_numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

#[inline(always)]
fn made_inclusive<T: Stepped>(range: Range<T>) -> RangeInclusive<T> {
    match range.end.previous() {
        Some(last) => range.start..=last,
        // As empty as the range itself.
        None => T::HIGHEST..=range.end,
    }
}

impl<T: Stepped> Pattern<T> for Range<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        made_inclusive(self).read_one(input, nth)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        made_inclusive(self).read_many(input, count)
    }
}

impl<T: Stepped> Pattern<T> for RangeFrom<T> {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        (self.start..=T::HIGHEST).read_one(input, nth)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        (self.start..=T::HIGHEST).read_many(input, count)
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
