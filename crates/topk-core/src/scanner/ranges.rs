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

#[inline(always)]
fn made_inclusive<T: Number>(range: Range<T>) -> RangeInclusive<T> {
    match T::one_less(range.end) {
        Some(last) => range.start..=last,
        // As empty as the range itself.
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
