//! The layer for programs that print an error, or box one.

use crate::Error;
use core::fmt::{self, Display};

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(feature = "std")]
impl std::error::Error for Error {}
