//! Bytes in, checked values out.

mod batches;
mod buffer;
mod filling;
mod one_number;
pub(crate) mod short_form;
mod text;
mod tokenizer;

use self::buffer::READ_SIZE;
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
use crate::kernel::Guess;
use crate::{Error, Field, Kernel, Result, Source};
use alloc::{format, vec, vec::Vec};
use core::fmt::Display;

/// Reads tokens from a [`Source`] in constant memory and linear time, checking every byte.
///
/// Tokens are at most 255 bytes long, unless a call says otherwise. They are separated by ASCII
/// white space, 0x1A, U+00A0 or U+3000, and a byte-order mark at the start is skipped. The scanner
/// waits for no input beyond the separator after the last token asked for.
///
/// ```
/// use topk_core::{Field, Kernel, Scanner};
///
/// let mut text = "ann 3\n10 20 30".as_bytes();
/// let mut input = Scanner::new(&mut text, Kernel::detect());
/// assert_eq!(input.word(Field::new("a name"))?, b"ann");
/// let count = input.number(Field::new("a count"))?;
/// let mut sum = 0;
/// input.numbers(Field::new("score"), count, |scores| sum += scores.iter().sum::<u32>())?;
/// assert_eq!(sum, 60);
/// # Ok::<(), topk_core::Error>(())
/// ```
pub struct Scanner<'a> {
    /// Gone once it has ended: a terminal would wait for a second Ctrl-D.
    source: Option<&'a mut dyn Source>,
    /// Those from `cursor` to `end` are unread.
    bytes: Vec<u8>,
    cursor: usize,
    end: usize,
    /// The line and the column of the first byte.
    start: (u64, u64),
    #[cfg(feature = "kernels")]
    kernel: Kernel,
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    guess: Guess,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `source`. The kernel decides its speed and nothing else.
    #[cfg_attr(not(feature = "kernels"), allow(unused))]
    pub fn new(source: &'a mut dyn Source, kernel: Kernel) -> Self {
        Self {
            source: Some(source),
            // With room for the unfinished token of the last read.
            bytes: vec![0; READ_SIZE + 512],
            cursor: 0,
            end: 0,
            start: (1, 1),
            #[cfg(feature = "kernels")]
            kernel,
            #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
            guess: Default::default(),
        }
    }

    /// Reads one word: a token without control bytes that is not digits alone.
    ///
    /// An error does not mean that the input has ended; [`at_end`](Self::at_end) tells that.
    pub fn word(&mut self, field: Field) -> Result<Vec<u8>> {
        let word = self.peek(field)?.to_vec();
        if word.iter().all(u8::is_ascii_digit) || word.iter().any(u8::is_ascii_control) {
            return Err(self.refuse(field, word.len()));
        }
        self.cursor += word.len();
        Ok(word)
    }

    /// Reads one token, whatever its bytes are.
    pub fn token(&mut self, field: Field) -> Result<&[u8]> {
        let length = self.peek(field)?.len();
        Ok(self.advance(length))
    }

    /// Whether nothing but separators is left, which it skips. At a terminal it waits for a token or
    /// Ctrl-D.
    ///
    /// ```
    /// use topk_core::{Field, Kernel, Scanner};
    ///
    /// let mut text = "in 1984\n".as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// let mut letters = 0;
    /// while !input.at_end()? {
    ///     letters += input.token(Field::new("a token"))?.len();
    /// }
    /// assert_eq!(letters, 6);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.find_token()? == 0)
    }

    /// An error just after the last token read, for a rule that only the solver knows.
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        self.at_cursor(format!("expected {expected}, found {found}"))
    }

    /// A warning about the next token, if the input has not ended.
    #[cfg(feature = "cli")]
    pub(crate) fn leftover(&mut self) -> Result<Option<Error>> {
        let length = self.find_token()?;
        Ok((length > 0).then(|| {
            let Error(complaint) = self.refuse("the end of the input", length);
            Error(complaint.replacen(' ', " warning: ", 1) + "; the rest is ignored")
        }))
    }
}
