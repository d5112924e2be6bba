//! Bytes in, checked values out.

mod buffer;
mod tokenizer;

use self::buffer::Buffer;
use self::tokenizer::{LONGEST_TOKEN, peek_token};
use crate::{Error, Field, Kernel, Rows, Source, kernel::Batch, quote};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

/// Values handed to a solver at a time. Few enough to stay in the first-level cache.
const BATCH_SIZE: usize = 3840;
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
    batch: Batch,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `source`. The kernel decides its speed and nothing else.
    pub fn new(source: &'a mut dyn Source, kernel: Kernel) -> Self {
        Self { buffer: Buffer::new(source), kernel, batch: Batch::new(BATCH_SIZE) }
    }

    /// Reads one number: digits alone, within the field's limit.
    pub fn number(&mut self, field: Field) -> Result<u32, Error> {
        self.number_or_word(field, |_| None)
    }

    /// Reads one number, or a word that `translate` turns into a number within the field's limit.
    pub fn number_or_word(
        &mut self,
        field: Field,
        translate: fn(&[u8]) -> Option<u32>,
    ) -> Result<u32, Error> {
        let token = self.token(field)?;
        let length = token.len();
        let value = if is_digits(token) {
            Some(token.iter().fold(0_u64, |value, digit| {
                value.saturating_mul(10).saturating_add(u64::from(digit - b'0'))
            }))
        } else {
            translate(token).map(u64::from)
        };
        match value {
            Some(value) if value <= field.max.into() => {
                self.buffer.cursor += length;
                Ok(value as u32)
            }
            Some(_) => Err(self.refuse(&format_args!("{field} to be at most {}", field.max))),
            None => Err(self.refuse(&field)),
        }
    }

    /// Reads one word: a token without control bytes that is not digits alone.
    pub fn word(&mut self, field: Field) -> Result<Vec<u8>, Error> {
        let word = self.token(field)?.to_vec();
        if is_digits(&word) || word.iter().any(u8::is_ascii_control) {
            return Err(self.refuse(&field));
        }
        self.buffer.cursor += word.len();
        Ok(word)
    }

    /// Reads `count` numbers and hands them to `consume` in order, a slice at a time.
    pub fn numbers(
        &mut self,
        field: Field,
        count: u32,
        consume: impl FnMut(&[u32]),
    ) -> Result<(), Error> {
        self.batches(field, count.into(), BATCH_SIZE, consume)
    }

    /// Checks `count` numbers as [`numbers`](Self::numbers) does, and drops them, which is faster.
    pub fn skip_numbers(&mut self, field: Field, count: u32) -> Result<(), Error> {
        self.batch.needs_values = false;
        let checked = self.numbers(field, count, |_| {});
        self.batch.needs_values = true;
        checked
    }

    /// Reads `count` rows of `WIDTH` numbers and hands them to `consume`, many rows at a time.
    ///
    /// # Panics
    ///
    /// Unless `WIDTH` is 1 to 3,840.
    pub fn rows<const WIDTH: usize>(
        &mut self,
        field: Field,
        count: u32,
        mut consume: impl FnMut(Rows<WIDTH>),
    ) -> Result<(), Error> {
        assert!((1..=BATCH_SIZE).contains(&WIDTH));
        let kernel = self.kernel;
        let total = u64::from(count) * WIDTH as u64;
        self.batches(field, total, BATCH_SIZE / WIDTH * WIDTH, |values| {
            consume(Rows { values, kernel })
        })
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

    fn batches(
        &mut self,
        field: Field,
        total: u64,
        size: usize,
        mut consume: impl FnMut(&[u32]),
    ) -> Result<(), Error> {
        let mut done = 0;
        while done < total {
            self.batch.start((total - done).min(size as u64) as usize, field.max);
            loop {
                self.buffer.cursor =
                    self.kernel.fill(&mut self.batch, self.buffer.text(), self.buffer.cursor);
                if self.batch.is_full() {
                    break;
                }
                // The kernel has met the end of the buffer or a token that it will not judge.
                let nth = done + self.batch.values().len() as u64 + 1;
                let value = self.number(Field { place: Some((nth, total)), ..field })?;
                self.batch.push(value);
            }
            done += self.batch.values().len() as u64;
            consume(self.batch.values());
        }
        Ok(())
    }

    /// The next token, which must exist and keep to the length limit.
    fn token(&mut self, field: Field) -> Result<&[u8], Error> {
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
