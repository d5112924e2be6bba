//! What a solver expects next.

use core::fmt::{self, Display};

/// The name and the limit of a value in the input. Errors are worded from it.
///
/// ```
/// let id = topk_core::Field::new("server id").at_most(10_000);
/// assert_eq!(id.nth(5, 10).to_string(), "server id 5 of 10");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) max: u32,
    /// Which one this is, from 1, and how many were promised.
    pub(crate) place: Option<(u64, u64)>,
}

impl Field {
    /// A field whose name completes "expected ...". As a number it may be any `u32`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, max: u32::MAX, place: None }
    }

    /// Refuses numbers above `max`.
    pub const fn at_most(self, max: u32) -> Self {
        Self { max, ..self }
    }

    /// Marks this as the `nth` of `promised` like it, counted from 1.
    pub fn nth(self, nth: u32, promised: u32) -> Self {
        Self { place: Some((nth.into(), promised.into())), ..self }
    }
}

impl Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some((nth, promised)) => write!(formatter, "{} {nth} of {promised}", self.name),
            None => formatter.write_str(self.name),
        }
    }
}
