//! Showing untrusted bytes in a one-line message.

use alloc::{format, string::String, string::ToString};

/// Puts a token in double quotes. If it is not plainly printable, its bytes are escaped.
///
/// ```
/// assert_eq!(topk_core::quote("点赞".as_bytes()), r#""点赞""#);
/// assert_eq!(topk_core::quote(b"a\x1b\xff"), r#""a\x1b\xff""#);
/// ```
#[must_use]
pub fn quote(token: &[u8]) -> String {
    format!("\"{}\"", printable(token))
}

pub(crate) fn printable(bytes: &[u8]) -> String {
    match core::str::from_utf8(bytes) {
        Ok(text) if !text.chars().any(is_invisible) => text.into(),
        _ => bytes.escape_ascii().to_string(),
    }
}

/// Controls, odd spaces and direction marks would make a bad token look like a good one.
fn is_invisible(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol as u32, 0xAD | 0x2000..=0x200F | 0x2028..=0x202F | 0x205F..=0x206F | 0xFEFF)
}
