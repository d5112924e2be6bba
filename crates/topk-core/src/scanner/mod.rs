//! Bytes in, checked values out.
//!
//! `buffer` holds the bytes, and `tokenizer` says what a token is. Each kind of token has one fast
//! path in front of the tokenizer, which takes the usual case and never reports an error.

// The manual lists the calls in the order of their modules, so this one stands first.
mod everyday;

#[cfg(feature = "read-ahead")]
mod ahead;
mod batches;
mod buffer;
mod decimals;
mod lines;
mod numbers;
// Bundled only with: read, list, matrix, Pattern, Readable, OneBased, parse
mod parsed;
// Bundled only with: read, list, matrix, Pattern, Readable, OneBased
pub(crate) mod pattern;
// Bundled only with: read, list, matrix, Pattern, Readable, OneBased
pub(crate) mod ranges;
#[cfg(feature = "read-ahead")]
mod read_ahead;
// Bundled only with: read, list, matrix, Pattern, Readable, OneBased
pub(crate) mod readable;
mod tokenizer;
mod words;

use crate::{Error, Kernel, Source, error::Position};
use alloc::{format, vec, vec::Vec};
use core::fmt::{self, Display};

const READ_SIZE: usize = 1 << 16;
/// Room for what a refill keeps: the bytes behind the cursor, and an unfinished token.
const SLACK: usize = 512;

/// Reads tokens from a [`Source`] in linear time, checking every byte. Its buffer has 64 KiB, and
/// grows only to hold a longer token or line.
///
/// | everyday call | what it reads |
/// | --- | --- |
/// | [`read(..)`](Self::read) | a number, a word, or a tuple or an array of them |
/// | [`list(.., n)`](Self::list) | `n` of those |
/// | [`matrix(.., h, w)`](Self::matrix) | `h` rows of `w` of those |
/// | [`line("a name", 100)`](Self::line) | a line of up to 100 bytes |
/// | [`at_end()`](Self::at_end) | nothing: it tells whether the input has ended |
/// | [`parse("a card")`](Self::parse) | a type of your own |
///
/// The [named calls](#named-calls) are for errors in the problem's own words, for lists that are
/// too long to hold, and for the smallest bundle.
///
/// Tokens are separated by ASCII white space, 0x1A, U+00A0 or U+3000, and a byte-order mark at the
/// start is skipped. A number has at most 255 bytes. The scanner waits for no input beyond the
/// separator after the last token asked for.
///
/// ```
/// use topk_core::{Kernel, Scanner};
///
/// let mut text = "ann 3\n10 20 30".as_bytes();
/// let mut input = Scanner::new(&mut text, Kernel::detect());
/// let name: String = input.read(..)?;
/// let count = input.read(..)?;
/// let scores: Vec<u32> = input.list(0..=100, count)?;
/// assert_eq!((name, scores), ("ann".into(), vec![10, 20, 30]));
/// # Ok::<(), topk_core::Error>(())
/// ```
pub struct Scanner<'a> {
    /// Gone once it has ended: a terminal would wait for a second Ctrl-D.
    source: Option<&'a mut dyn Source>,
    /// The buffer. It holds input up to `end`.
    bytes: Vec<u8>,
    /// Where the next byte to be read is. While numbers have been read ahead, the cursor is parked at
    /// `end` instead, and `ahead` knows the true place.
    cursor: usize,
    end: usize,
    /// Where the first of the bytes stands in the input.
    origin: Position,
    kernel: Kernel,
    #[cfg(feature = "read-ahead")]
    ahead: ahead::Ahead,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `source`. The kernel decides its speed and nothing else.
    pub fn new(source: &'a mut dyn Source, kernel: Kernel) -> Self {
        Self {
            source: Some(source),
            bytes: vec![0; READ_SIZE + SLACK],
            cursor: 0,
            end: 0,
            origin: Position { line: 1, column: 1 },
            kernel,
            #[cfg(feature = "read-ahead")]
            ahead: ahead::Ahead::new(),
        }
    }

    /// An error just after the last token read, for a rule that only the solver knows.
    #[must_use]
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        self.error_here(format!("expected {expected}, found {found}"))
    }

    /// A warning about the next token, if the input has not ended.
    #[cfg(feature = "cli")]
    pub(crate) fn leftover(&mut self) -> Result<Option<Error>, Error> {
        let length = self.find_token()?;
        if length == 0 {
            return Ok(None);
        }
        let found = self.describe_token(length);
        Ok(Some(self.error_here(format!(
            "warning: expected the end of the input, found {found}; the rest is ignored"
        ))))
    }
}

// Bundled only for a user's program
impl fmt::Debug for Scanner<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Scanner").field("kernel", &self.kernel).finish_non_exhaustive()
    }
}
