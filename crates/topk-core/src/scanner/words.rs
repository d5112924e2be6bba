//! Tokens as text.

use super::{Scanner, numbers::skip_spaces, tokenizer::LONGEST_TOKEN};
use crate::digits::{EACH_BYTE, is_space, load_word};
use crate::{Field, Result};
use alloc::vec::Vec;

/// The fast path finds the end of a token shorter than this in one step.
const SHORT_TOKEN: usize = 16;
/// No separator starts with a byte between the space and this.
const FIRST_WIDE_SEPARATOR: u8 = 0xC2;

impl Scanner<'_> {
    /// Reads one name: a token of at most 255 bytes, without control bytes, that is not digits
    /// alone. For any other text, call [`read`](Self::read).
    ///
    /// An error does not mean that the input has ended; [`at_end`](Self::at_end) tells that.
    pub fn word(&mut self, field: Field) -> Result<Vec<u8>> {
        let word = self.peek_token(field)?.to_vec();
        if word.iter().all(u8::is_ascii_digit) || word.iter().any(u8::is_ascii_control) {
            return Err(self.refuse(field, word.len()));
        }
        self.cursor += word.len();
        Ok(word)
    }

    /// Reads one token of at most 255 bytes. [`long_token`](Self::long_token) has replaced it.
    #[doc(hidden)]
    #[inline]
    pub fn token(&mut self, field: Field) -> Result<&[u8]> {
        match self.find_text(field, LONGEST_TOKEN) {
            Ok(length) => Ok(self.advance(length)),
            // The scanner stands at the token, so any other error leaves fewer bytes unread.
            Err(error) if self.unread().len() > LONGEST_TOKEN => {
                Err(error.with_note("`read(..)` and `long_token` read longer ones"))
            }
            Err(error) => Err(error),
        }
    }

    /// Reads one token of up to `longest` bytes, whatever they are. Unlike [`read`](Self::read), it
    /// lends the token and copies nothing.
    ///
    /// **Complexity:** linear in the token's length, in time and in memory.
    ///
    /// ```
    /// use topk_core::{Kernel, Scanner};
    ///
    /// let row = "#".repeat(1000);
    /// let mut text = row.as_bytes();
    /// let mut input = Scanner::new(&mut text, Kernel::detect());
    /// assert_eq!(input.long_token("a row", 1000)?.len(), 1000);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn long_token(&mut self, field: impl Into<Field>, longest: usize) -> Result<&[u8]> {
        let length = self.find_text(field.into(), longest)?;
        Ok(self.advance(length))
    }

    /// Moves to the next token and returns its length. It must exist, and have at most `longest`
    /// bytes.
    #[inline(always)]
    pub(super) fn find_text(&mut self, field: Field, longest: usize) -> Result<usize> {
        let text = skip_spaces(self.unread());
        match short_token_length(text) {
            Some(length) if length <= longest => {
                self.cursor = self.end - text.len();
                Ok(length)
            }
            _ => self.find_any_text(field, longest),
        }
    }

    #[inline(never)]
    fn find_any_text(&mut self, field: Field, longest: usize) -> Result<usize> {
        self.skip_separators()?;
        let mut length = 0;
        loop {
            let is_ordinary = |byte| byte > b' ' && byte < FIRST_WIDE_SEPARATOR;
            length += run_length(&self.unread()[length..], is_ordinary);
            if length > longest {
                return Err(self.error(field, self.describe_too_long("token", longest)));
            }
            self.make_room(length);
            if self.separator_at(length)? != Some(0) {
                break;
            }
            length += 1;
        }
        if length == 0 {
            return Err(self.ended(field));
        }
        Ok(length)
    }
}

/// The length of the token that `text` starts with, if it is short, printable ASCII, and followed
/// by ASCII white space.
#[inline(always)]
pub(super) fn short_token_length(text: &[u8]) -> Option<usize> {
    let window = text.get(..SHORT_TOKEN)?;
    // Taking `!` from a byte sets its top bit if it was lower, and any byte past ASCII has it set.
    let stops = |word: u64| (word.wrapping_sub(EACH_BYTE * 0x21) | word) & (EACH_BYTE * 0x80);
    let first_half = u128::from(stops(load_word(window)));
    let second_half = u128::from(stops(load_word(&window[8..])));
    let length = (first_half | second_half << 64).trailing_zeros() as usize / 8;
    is_space(*window.get(length)?).then_some(length)
}

/// How many bytes at the start of `text` are ordinary.
pub(super) fn run_length(text: &[u8], is_ordinary: impl Fn(u8) -> bool) -> usize {
    const STEP: usize = 32;
    // Not `all`: without an early exit this is vectorised.
    let is_plain = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & is_ordinary(byte));
    let start = STEP * text.chunks_exact(STEP).take_while(is_plain).count();
    start + text[start..].iter().take_while(|&&byte| is_ordinary(byte)).count()
}
