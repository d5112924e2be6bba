//! What a solver expects next.

use crate::Number;
use core::fmt::{self, Display};

/// Which item of a list a value is, from 1, and how many were promised.
pub(crate) type Nth = Option<(u64, u64)>;

/// The name, the type and the limits of a value in the input. Errors are worded from it.
///
/// ```
/// use topk_core::Field;
///
/// const SERVER: Field = Field::new("server id").at_most(10_000);
/// const BALANCE: Field<i64> = Field::new("balance").within(-1_000_000_000_000, i64::MAX);
/// assert_eq!(SERVER.nth(5, 10).to_string(), "server id 5 of 10");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Field<T = u32> {
    pub(crate) name: &'static str,
    pub(crate) min: T,
    pub(crate) max: T,
    pub(crate) place: Nth,
}

impl Field {
    /// A field whose name completes "expected ...". As a number it may be any `u32`.
    #[must_use]
    pub const fn new(name: &'static str) -> Self {
        Self { name, min: 0, max: u32::MAX, place: None }
    }

    /// Refuses numbers above `max`.
    #[must_use]
    pub const fn at_most(self, max: u32) -> Self {
        Self { max, ..self }
    }

    /// Takes numbers of the type of `min` and `max`, and refuses those outside `min..=max`.
    #[must_use]
    pub const fn within<T: Number>(self, min: T, max: T) -> Field<T> {
        Field { name: self.name, min, max, place: self.place }
    }
}

impl<T> Field<T> {
    /// Marks this as the `nth` of `promised` like it, counted from 1.
    #[must_use]
    pub fn nth(self, nth: u32, promised: u32) -> Self {
        Self { place: Some((nth.into(), promised.into())), ..self }
    }
}

impl<T> Display for Field<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some((nth, promised)) => write!(out, "{} {nth} of {promised}", self.name),
            None => out.write_str(self.name),
        }
    }
}

/// A name is enough where a field's limits are not used.
// Bundled only with: long_token, line, lines_to_end, parse, from, into
impl From<&'static str> for Field {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}
