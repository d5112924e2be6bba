//! Tokens as text.

use super::Scanner;
use crate::digits::{EACH_BYTE, is_space, load_word, skip_spaces};
use crate::{Field, Result, field::Nth};
use alloc::{string::String, vec::Vec};

/// The fast path finds the end of a token shorter than this without a loop.
const SHORT_TOKEN: usize = 2 * TOKEN_STEP;
/// So many bytes are searched at once.
pub(crate) const TOKEN_STEP: usize = 16;

impl Scanner<'_> {
    /// Reads one name: a token of at most 255 bytes, without control bytes, that is not digits
    /// alone. That is the rule of `praise`, where a number in a name's place shows a wrong count. So
    /// it refuses `1984`. For any other text, call [`read`](Self::read) or [`long_token`](Self::long_token).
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

    /// Takes the next token if it is short UTF-8. One that is ASCII and ends within one step is quickest.
    #[inline(always)]
    pub(super) fn plain_word(&mut self) -> Option<String> {
        let text = skip_spaces(self.unread());
        let window = text.get(..TOKEN_STEP + 1)?;
        let length = first_marked(window, |word| below_printable(word) | word);
        if !is_space(window[length]) {
            let length = short_token_length(text)?;
            let word = core::str::from_utf8(&text[..length]).ok()?.into();
            self.cursor = self.end - text.len() + length;
            return Some(word);
        }
        // The compiler makes one copy of this, with no branch on the length. Without their top bits
        // the bytes are known to be ASCII, so nothing checks their UTF-8.
        let mut word = String::with_capacity(TOKEN_STEP);
        for byte in &window[..TOKEN_STEP] {
            word.push(char::from(byte & 0x7F));
        }
        word.truncate(length);
        self.cursor = self.end - text.len() + length;
        Some(word)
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
            _ => self.find_any_text(field.name, field.place, longest),
        }
    }

    /// This takes the field in parts. A whole one would be copied to the stack for every word.
    #[inline(never)]
    fn find_any_text(&mut self, name: &'static str, place: Nth, longest: usize) -> Result<usize> {
        let field = Field { place, ..Field::new(name) };
        self.skip_separators()?;
        let mut length = 0;
        loop {
            // Only these two bytes past ASCII can start a separator.
            let is_ordinary = |byte| (byte > b' ') & (byte != 0xC2) & (byte != 0xE3);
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

/// The length of the token that `text` starts with, if it is short, has no control byte, and is
/// followed by ASCII white space. It gives up if a wide separator is near.
#[inline(always)]
pub(super) fn short_token_length(text: &[u8]) -> Option<usize> {
    // The two bytes more show whether a wide separator starts in the last place.
    let window = text.get(..SHORT_TOKEN + 2)?;
    // Most tokens are ASCII, and end within the first step.
    let mut length = first_marked(window, |word| below_printable(word) | word);
    if !is_space(window[length]) {
        length = first_low_byte(window);
        let in_second_step = first_low_byte(&window[TOKEN_STEP..]);
        length += if length == TOKEN_STEP { in_second_step } else { 0 };
        if has_wide_separator(window) || !is_space(window[length]) {
            return None;
        }
    }
    Some(length)
}

/// Where the first space or control byte is in the first step of `text`, or else that step's end.
#[inline(always)]
pub(super) fn first_low_byte(text: &[u8]) -> usize {
    first_marked(text, |word| below_printable(word) & !word)
}

/// Taking `!` from an ASCII byte sets its top bit just if it was a space or a control byte.
#[inline(always)]
fn below_printable(word: u64) -> u64 {
    word.wrapping_sub(EACH_BYTE * 0x21)
}

/// Where the first byte is whose top bit `mark` sets, in the first step of `text`.
#[inline(always)]
fn first_marked(text: &[u8], mark: impl Fn(u64) -> u64) -> usize {
    let marks = |start: usize| u128::from(mark(load_word(&text[start..])) & (EACH_BYTE * 0x80));
    (marks(0) | marks(8) << 64).trailing_zeros() as usize / 8
}

/// Whether U+00A0 or U+3000 starts among the first `SHORT_TOKEN` bytes.
#[inline(always)]
fn has_wide_separator(window: &[u8]) -> bool {
    let mut found = 0_u8;
    // With no early exit, this is vectorised.
    for at in 0..SHORT_TOKEN {
        let [first, second, third] = [window[at], window[at + 1], window[at + 2]];
        let is_no_break_space = (first == 0xC2) & (second == 0xA0);
        let is_ideographic_space = (first == 0xE3) & (second == 0x80) & (third == 0x80);
        found |= u8::from(is_no_break_space | is_ideographic_space);
    }
    found != 0
}

/// How many bytes at the start of `text` are ordinary.
pub(super) fn run_length(text: &[u8], is_ordinary: impl Fn(u8) -> bool) -> usize {
    const STEP: usize = 32;
    // Not `all`: without an early exit this is vectorised.
    let is_plain = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & is_ordinary(byte));
    let start = STEP * text.chunks_exact(STEP).take_while(is_plain).count();
    start + text[start..].iter().take_while(|&&byte| is_ordinary(byte)).count()
}
