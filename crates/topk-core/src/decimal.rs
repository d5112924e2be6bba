//! Writing numbers: by `itoa`, or by `core::fmt` in a submission, where no judge offers `itoa`.

use crate::Integer;
use alloc::vec::Vec;

#[cfg(feature = "itoa")]
pub fn append(bytes: &mut Vec<u8>, number: impl Integer) {
    let (number, mut buffer): (i128, _) = (number.into(), itoa::Buffer::new());
    // Either cast keeps the value, and 64 bits are written faster than 128.
    let text = if number < 0 { buffer.format(number as i64) } else { buffer.format(number as u64) };
    bytes.extend_from_slice(text.as_bytes());
}

#[cfg(not(feature = "itoa"))]
pub fn append(bytes: &mut Vec<u8>, number: impl Integer) {
    bytes.extend_from_slice(alloc::format!("{number}").as_bytes());
}
