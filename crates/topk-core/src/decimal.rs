//! Writing numbers: by `itoa`, or by `core::fmt` in a submission, where no judge offers `itoa`.

use alloc::vec::Vec;

#[cfg(feature = "itoa")]
pub fn append(bytes: &mut Vec<u8>, number: u32) {
    bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

#[cfg(not(feature = "itoa"))]
pub fn append(bytes: &mut Vec<u8>, number: u32) {
    bytes.extend_from_slice(alloc::format!("{number}").as_bytes());
}
