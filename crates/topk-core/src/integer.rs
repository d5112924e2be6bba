//! The types of number that can be read and written.

use core::convert::TryFrom;
use core::fmt::Display;

/// `u32`, `i32`, `u64` or `i64`. No other type can implement it.
pub trait Integer:
    Sealed + Copy + Default + Display + Ord + Into<i128> + TryFrom<i128> + 'static
{
}

impl Integer for u32 {}
impl Integer for i32 {}
impl Integer for u64 {}
impl Integer for i64 {}

/// The vector kernels store raw bits, so they rely on this list being closed.
pub trait Sealed {}

impl Sealed for u32 {}
impl Sealed for i32 {}
impl Sealed for u64 {}
impl Sealed for i64 {}

pub fn is_signed<T: Integer>() -> bool {
    T::try_from(-1).is_ok()
}
