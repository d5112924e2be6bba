//! Numbers in an answer.

use super::Answer;
use super::decimal::{NUMERAL_ROOM, write_decimal};
use crate::Number;

/// A list is written so many bytes at a time. Few, since even the shortest list zeroes them all.
const CHUNK: usize = 256;

impl Answer {
    /// Appends one number, in decimal. It is [`push`](Self::push) for numbers alone.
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

    /// Appends each number in decimal. It is [`extend`](Extend::extend) for `u32` alone.
    pub fn push_numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.push_all(numbers.into_iter());
    }

    fn push_all<T: Number>(&mut self, numbers: impl Iterator<Item = T>) {
        let separator = self.separator;
        // Small ids come by the million. Each is copied whole from here, so that no branch depends
        // on its length.
        let small: [[u8; 4]; 20] = core::array::from_fn(|number| match number as u8 {
            units @ 0..=9 => [b'0' + units, separator, 0, 0],
            teen => [b'1', b'0' + teen - 10, separator, 0],
        });
        // With an array, one comparison both finds it full and proves the bounds.
        let mut chunk = [0; CHUNK + NUMERAL_ROOM];
        let mut end = 0;
        for number in numbers {
            if end > CHUNK {
                self.bytes.extend_from_slice(&chunk[..end]);
                end = 0;
            }
            let room = &mut chunk[end..][..NUMERAL_ROOM];
            if let id @ 0..=19 = T::widened(number) {
                room[..4].copy_from_slice(&small[id as usize]);
                end += 2 + usize::from(id > 9);
            } else {
                let length = write_decimal(room, number);
                room[length] = separator;
                end += length + 1;
            }
        }
        if end > 0 {
            self.push_word(&chunk[..end - 1]);
        }
    }
}

/// Appends each number in decimal, which is faster than one at a time.
///
/// ```
/// let mut answer = topk_core::Answer::separated_by(b' ');
/// answer.extend(vec![-1_i64, 1 << 40]);
/// assert_eq!(answer.as_bytes(), b"-1 1099511627776");
/// ```
// Bundled only with: extend, Extend
impl<T: Number> Extend<T> for Answer {
    fn extend<I: IntoIterator<Item = T>>(&mut self, numbers: I) {
        self.push_all(numbers.into_iter());
    }
}
