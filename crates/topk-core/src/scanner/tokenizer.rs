//! The plain tokenizer. It defines what a token is; the kernels only hurry through easy ones.

use super::buffer::Buffer;
use crate::Error;

pub const LONGEST_TOKEN: usize = 255;

/// Moves the cursor to the next token and returns it, unconsumed. It is empty at the end of the
/// input. An overlong token is cut one byte past the limit, so an endless one ends too.
pub fn peek_token<'b>(buffer: &'b mut Buffer) -> Result<&'b [u8], Error> {
    buffer.skip_byte_order_mark()?;
    let mut length = 0;
    while length <= LONGEST_TOKEN {
        let separator = match buffer.peek(length)? {
            None => break,
            Some(b' ' | b'\t'..=b'\r' | 0x1A) => 1,
            Some(0xC2) if buffer.has_at(length, "\u{A0}".as_bytes())? => 2,
            Some(0xE3) if buffer.has_at(length, "\u{3000}".as_bytes())? => 3,
            Some(_) => {
                length += 1;
                continue;
            }
        };
        if length > 0 {
            break;
        }
        buffer.cursor += separator;
    }
    Ok(&buffer.text()[buffer.cursor..][..length])
}
