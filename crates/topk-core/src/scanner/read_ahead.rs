//! Reading single numbers as fast as a list.
//!
//! The kernel converts the next thousand plain numbers that are already in the buffer, and each
//! call takes one of them. Meanwhile the scanner's cursor is parked at the end of the buffer. So
//! every other fast path finds nothing and turns to the tokenizer, which first puts the cursor back.

use super::Scanner;
use crate::Number;
use crate::digits::is_space;
use crate::kernel::{Batch, Purpose, SPARE};

const MOST_AHEAD: usize = 1000;

impl Scanner<'_> {
    /// Takes the next number if it has been read ahead and is within its limits.
    #[inline(always)]
    pub(super) fn number_ahead<T: Number>(&mut self, min: T, max: T) -> Option<T> {
        if self.ahead.taken >= self.ahead.values.len() {
            if self.ahead.pause_left > 0 {
                self.ahead.pause_left -= 1;
                return None;
            }
            self.read_ahead();
        }
        let value = *self.ahead.values.get(self.ahead.taken)?;
        if !(T::widened(min)..=T::widened(max)).contains(&i128::from(value)) {
            return None;
        }
        self.ahead.taken += 1;
        Some(T::narrowed(value))
    }

    #[cold]
    #[inline(never)]
    fn read_ahead(&mut self) {
        self.stop_reading_ahead();
        if self.ahead.pause_left > 0 {
            return;
        }
        let text = &self.bytes[..self.end];
        // A kernel starts at a separator, and `at_end` or `line` may just have passed one.
        let is_past_separator = self.cursor > 0 && is_space(text[self.cursor - 1]);
        self.ahead.values.resize(MOST_AHEAD + SPARE, 0);
        let mut batch = Batch {
            text,
            cursor: self.cursor - usize::from(is_past_separator),
            slots: &mut self.ahead.values,
            filled: 0,
            min: i64::MIN,
            max: i64::MAX,
            purpose: Purpose::Convert,
        };
        self.kernel.fill_long(&mut batch);
        let Batch { cursor, filled, .. } = batch;
        self.ahead.values.truncate(filled);
        self.ahead.taken = 0;
        if filled == 0 {
            self.ahead.end_round();
            return;
        }
        self.ahead.parked_over = Some(self.cursor..=cursor);
        self.cursor = self.end;
    }

    /// Puts a parked cursor back, and forgets the numbers that were not taken.
    #[inline]
    pub(super) fn stop_reading_ahead(&mut self) {
        if let Some(cursor) = self.ahead.true_cursor(&self.bytes) {
            self.cursor = cursor;
            self.ahead.end_round();
        }
    }
}
