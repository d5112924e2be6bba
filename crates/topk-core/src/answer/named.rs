//! The calls for special cases and for the smallest bundle.

use super::numerals::{NUMERAL_ROOM, write_numeral};
use super::{Answer, Due};
use crate::Number;
use alloc::vec::Vec;

/// A list is written so many bytes at a time.
const CHUNK: usize = 256;

/// # Named calls
impl Answer {
    /// An empty answer with this separator between items, and none at the end of a line.
    ///
    /// Unlike in [`Answer::new`], each `write!` makes an item of its own. The separator is left out
    /// only on a side where its text has white space.
    #[must_use]
    pub fn separated_by(separator: u8) -> Self {
        Self {
            bytes: Vec::new(),
            due: Due::Nothing,
            cursor: 0,
            separator,
            due_after_text: Due::Separator,
        }
    }

    /// Appends one item, byte for byte, whatever the bytes are. An empty one takes no separator.
    /// It makes a smaller bundle than [`push`](Self::push).
    #[inline]
    pub fn push_word(&mut self, word: &[u8]) {
        if word.is_empty() {
            return;
        }
        let separator = self.separator;
        let room = self.room(word.len() + 1);
        room[..word.len()].copy_from_slice(word);
        room[word.len()] = separator;
        self.end_item(word.len());
    }

    /// The answer so far.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length()]
    }

    #[inline(always)]
    pub(super) fn append_number(&mut self, number: impl Number) {
        let separator = self.separator;
        let room = self.room(NUMERAL_ROOM);
        let length = write_numeral(room, number);
        room[length] = separator;
        self.end_item(length);
    }

    pub(super) fn push_all<T: Number>(&mut self, numbers: impl Iterator<Item = T>) {
        let separator = self.separator;
        // Small ids come by the million. Each is copied whole from here, so that no branch depends
        // on its length.
        let small: [[u8; 4]; 20] = core::array::from_fn(|number| match number as u8 {
            units @ 0..=9 => [b'0' + units, separator, 0, 0],
            teen => [b'1', b'0' + teen - 10, separator, 0],
        });
        // With a room of fixed size, one comparison both finds it full and proves the bounds.
        let mut chunk = self.room(CHUNK + NUMERAL_ROOM);
        let mut end = 0;
        for number in numbers {
            if end > CHUNK {
                self.end_item(end - 1);
                chunk = self.room(CHUNK + NUMERAL_ROOM);
                end = 0;
            }
            let room = &mut chunk[end..][..NUMERAL_ROOM];
            if let id @ 0..=19 = T::widened(number) {
                room[..4].copy_from_slice(&small[id as usize]);
                end += 2 + usize::from(id > 9);
            } else {
                let length = write_numeral(room, number);
                room[length] = separator;
                end += length + 1;
            }
        }
        if end > 0 {
            self.end_item(end - 1);
        }
    }
}

/// Appends each number that an iterator gives, with no list to hold them.
///
/// ```
/// let mut answer = topk_core::Answer::new();
/// answer.extend((1..=3_i64).map(|side| side * side));
/// assert_eq!(answer.as_bytes(), b"1 4 9");
/// ```
// Bundled only with: extend, Extend
impl<T: Number> Extend<T> for Answer {
    fn extend<I: IntoIterator<Item = T>>(&mut self, numbers: I) {
        self.push_all(numbers.into_iter());
    }
}
