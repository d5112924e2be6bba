//! What went wrong, and where.

use alloc::{format, string::String};
use core::fmt::{self, Display};

/// Bad input or a failed read. It displays as one line, `LINE:COLUMN: message`.
#[derive(Debug)]
pub struct Error(pub(crate) String);

impl Error {
    /// Adds a remark in parentheses, for what only the solver knows.
    pub fn with_note(self, note: impl Display) -> Self {
        Self(format!("{} ({note})", self.0))
    }
}

// Bundled only for a user's program
impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

// Bundled only for a user's program
#[cfg(feature = "std")]
impl std::error::Error for Error {}
