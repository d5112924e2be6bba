//! Writing numbers: by `itoa`, or by `core::fmt` in a submission, where no judge offers `itoa`.

use alloc::vec::Vec;

/// Appends `number` and then `separator`.
#[inline]
pub fn append(bytes: &mut Vec<u8>, number: u32, separator: u8) {
    if number < 100 {
        // Ids come by the million, so their length must not cost a branch.
        let unused = usize::from(number < 10);
        let text = [b'0' + number as u8 / 10, b'0' + number as u8 % 10, separator, 0];
        bytes.extend_from_slice(&(u32::from_le_bytes(text) >> (8 * unused)).to_le_bytes());
        bytes.truncate(bytes.len() - 1 - unused);
    } else {
        #[cfg(feature = "itoa")]
        bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        #[cfg(not(feature = "itoa"))]
        bytes.extend_from_slice(alloc::format!("{number}").as_bytes());
        bytes.push(separator);
    }
}
