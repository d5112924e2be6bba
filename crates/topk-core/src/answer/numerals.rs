//! Numbers in an answer.

use super::Answer;
use super::decimal::{NUMERAL_ROOM, write_decimal};
use crate::Number;

impl Answer {
    /// Appends one number of any type, in decimal. For a list, call [`extend`](Extend::extend).
    #[inline]
    pub fn push_number(&mut self, number: impl Number) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(&[0; NUMERAL_ROOM]);
        let room = &mut self.bytes[start..][..NUMERAL_ROOM];
        let length = write_decimal(room, number);
        room[length] = self.separator;
        self.length = start + length;
        self.bytes.truncate(self.length + 1);
    }

    /// Appends each number in decimal, which is faster than one at a time.
    pub fn push_numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.push_all(numbers.into_iter());
    }

    pub(super) fn push_all<T: Number>(&mut self, numbers: impl Iterator<Item = T>) {
        // Small ids come by the million. Each is copied whole from here, its length in its last
        // byte, so that no branch depends on the length.
        let small: [[u8; 4]; 20] = core::array::from_fn(|number| match number as u8 {
            units @ 0..=9 => [b'0' + units, 0, 0, 1],
            teen => [b'1', b'0' + teen - 10, 0, 2],
        });
        // In a local, the vector's length can stay in a register.
        let (mut bytes, separator) = (core::mem::take(&mut self.bytes), self.separator);
        let (start, mut end) = (bytes.len(), bytes.len());
        for number in numbers {
            if bytes[end..].len() < NUMERAL_ROOM {
                bytes.resize(end + 2 * NUMERAL_ROOM + (end - start).min(4096), 0);
            }
            let room = &mut bytes[end..][..NUMERAL_ROOM];
            let length = match small.get((T::widened(number) as u64).min(99) as usize) {
                Some(text) => {
                    room[..4].copy_from_slice(text);
                    usize::from(text[3] % 4)
                }
                None => write_decimal(room, number),
            };
            room[length] = separator;
            end += length + 1;
        }
        bytes.truncate(end);
        self.bytes = bytes;
        if end > start {
            self.length = end - 1;
        }
    }
}
