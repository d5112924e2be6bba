//! Bytes in, checked values out.

mod batches;
mod buffer;
mod tokenizer;

use self::buffer::Buffer;
use self::tokenizer::{LONGEST_TOKEN, peek_token};
use crate::integer::{Integer, is_signed};
use crate::{Error, Field, Kernel, Source, quote};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{any::Any, fmt::Display};

/// How much of an overlong token an error shows.
const QUOTED_START: usize = 24;

/// Reads tokens from a [`Source`] in constant memory and linear time, checking every byte.
///
/// Tokens are at most 255 bytes long. They are separated by ASCII white space, 0x1A, U+00A0 or
/// U+3000, and a byte-order mark at the start is skipped. The scanner waits for no input beyond
/// the separator after the last token asked for.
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
    buffer: Buffer<'a>,
    kernel: Kernel,
    /// The last batch used, of whatever type, so that its memory serves again.
    batch: Option<Box<dyn Any>>,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `source`. The kernel decides its speed and nothing else.
    pub fn new(source: &'a mut dyn Source, kernel: Kernel) -> Self {
        Self { buffer: Buffer::new(source), kernel, batch: None }
    }

    /// Reads one number within the field's limits: digits alone, or, for a signed type, digits
    /// after a minus.
    pub fn number<T: Integer>(&mut self, field: Field<T>) -> Result<T, Error> {
        self.number_or_word(field, |_| None)
    }

    /// Reads one number, or a word that `translate` turns into a number within the field's limits.
    pub fn number_or_word<T: Integer>(
        &mut self,
        field: Field<T>,
        translate: fn(&[u8]) -> Option<T>,
    ) -> Result<T, Error> {
        let token = self.peek(field)?;
        let length = token.len();
        let (sign, digits) = match token {
            [b'-', _, ..] if is_signed::<T>() => (-1, &token[1..]),
            _ => (1, token),
        };
        // It stops growing once it is past every type.
        let append = |value: i128, digit: &u8| (10 * value + i128::from(digit - b'0')).min(1 << 64);
        let value = match is_digits(digits) {
            true => sign * digits.iter().fold(0, append),
            false => translate(token).ok_or_else(|| self.refuse(&field))?.into(),
        };
        match T::try_from(value) {
            Ok(value) if field.min <= value && value <= field.max => {
                self.buffer.cursor += length;
                Ok(value)
            }
            _ if value < field.min.into() => {
                Err(self.refuse(&format_args!("{field} to be at least {}", field.min)))
            }
            _ => Err(self.refuse(&format_args!("{field} to be at most {}", field.max))),
        }
    }

    /// Reads one word: a token without control bytes that is not digits alone.
    ///
    /// An error does not mean that the input has ended; [`at_end`](Self::at_end) tells that.
    pub fn word(&mut self, field: Field) -> Result<Vec<u8>, Error> {
        let word = self.peek(field)?.to_vec();
        if is_digits(&word) || word.iter().any(u8::is_ascii_control) {
            return Err(self.refuse(&field));
        }
        self.buffer.cursor += word.len();
        Ok(word)
    }

    /// Reads one token, whatever its bytes are.
    pub fn token(&mut self, field: Field) -> Result<&[u8], Error> {
        let length = self.peek(field)?.len();
        self.buffer.cursor += length;
        Ok(&self.buffer.text()[self.buffer.cursor - length..][..length])
    }

    /// Whether nothing but separators is left. At a terminal it waits for a token or Ctrl-D.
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
    pub fn at_end(&mut self) -> Result<bool, Error> {
        Ok(peek_token(&mut self.buffer)?.is_empty())
    }

    /// An error just after the last token read, for a rule that only the solver knows.
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        self.buffer.error(format_args!("expected {expected}, found {found}"))
    }

    /// A warning about the next token, if the input has not ended.
    #[cfg(feature = "cli")]
    pub(crate) fn leftover(&mut self) -> Result<Option<Error>, Error> {
        let found = match peek_token(&mut self.buffer)? {
            [] => return Ok(None),
            token => describe(token),
        };
        let warning =
            format!("warning: expected the end of the input, found {found}; the rest is ignored");
        Ok(Some(self.buffer.error(warning)))
    }

    /// The next token, unconsumed. It must exist and keep to the length limit.
    fn peek<T>(&mut self, field: Field<T>) -> Result<&[u8], Error> {
        match (peek_token(&mut self.buffer)?.len(), field.place) {
            (0, Some((nth, promised))) => Err(self.error(
                field,
                format_args!(
                    "the end of the input: {promised} promised, {} came",
                    nth.saturating_sub(1)
                ),
            )),
            (0, None) => Err(self.error(field, "the end of the input")),
            (length @ 1..=LONGEST_TOKEN, _) => {
                Ok(&self.buffer.text()[self.buffer.cursor..][..length])
            }
            _ => Err(self.refuse(&field)),
        }
    }

    /// An error that quotes the token at the cursor.
    fn refuse(&mut self, expected: &dyn Display) -> Error {
        match peek_token(&mut self.buffer).map(describe) {
            Ok(found) => self.error(expected, found),
            Err(error) => error,
        }
    }
}

fn is_digits(token: &[u8]) -> bool {
    token.iter().all(u8::is_ascii_digit)
}

fn describe(token: &[u8]) -> String {
    if token.len() <= LONGEST_TOKEN {
        return quote(token);
    }
    format!(
        "a token of more than {LONGEST_TOKEN} bytes that starts {}",
        quote(&token[..QUOTED_START])
    )
}
