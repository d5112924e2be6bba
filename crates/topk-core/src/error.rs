//! What went wrong, and where.

use alloc::{format, string::String};
use core::fmt::{self, Display};

/// A place in the input. Both count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

/// Bad input or a failed read. It displays as one line, `LINE:COLUMN: message`.
///
/// ```
/// use topk_core::{Kernel, Scanner};
///
/// let mut text = "1\n2 x".as_bytes();
/// let error = Scanner::new(&mut text, Kernel::detect()).list::<u8>(.., 3).unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// ```
#[derive(Clone)]
pub struct Error {
    /// The whole line that is displayed.
    pub(crate) text: String,
    pub(crate) position: Option<Position>,
}

impl Error {
    /// The line of the input, from 1. It is `None` for a `write!` whose `Display` has failed.
    #[must_use]
    pub fn line(&self) -> Option<u64> {
        self.position.map(|position| position.line)
    }

    /// The column in that line, in bytes from 1.
    #[must_use]
    pub fn column(&self) -> Option<u64> {
        self.position.map(|position| position.column)
    }

    /// Adds a remark in parentheses, for what only the solver knows.
    #[must_use]
    pub fn with_note(self, note: impl Display) -> Self {
        Self { text: format!("{} ({note})", self.text), ..self }
    }
}

// Bundled only for a user's program
impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// `unwrap` shows this, so it has the message alone.
// Bundled only for a user's program
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Error").field(&self.text).finish()
    }
}

// Bundled only for a user's program
#[cfg(feature = "std")]
impl std::error::Error for Error {}
