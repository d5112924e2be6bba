//! Reading single numbers as fast as a list.
//!
//! The kernel converts the next thousand plain numbers that are already in the buffer, and each
//! call takes one of them. Meanwhile the scanner's cursor is parked at the end of the buffer. So
//! every other fast path finds nothing and turns to the tokenizer, which first puts the cursor back.

use super::{Scanner, numbers::skip_spaces};
use crate::Number;
use crate::digits::is_space;
use crate::kernel::{Batch, Purpose, SPARE};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

const MOST_AHEAD: usize = 1000;
/// A round of which fewer numbers are taken has not paid for itself.
const FEWEST_WORTHWHILE: usize = 128;
/// After such a round, some numbers are read without reading ahead: twice as many each time.
const SHORTEST_PAUSE: u32 = 16;
const LONGEST_PAUSE: u32 = 1 << 14;

/// The numbers that have been read ahead, and when to read more.
pub(crate) struct Ahead {
    values: Vec<i64>,
    taken: usize,
    /// Where the text of the values is in the buffer. It is `Some` just while the cursor is parked.
    parked_over: Option<RangeInclusive<usize>>,
    /// How many values had been taken when `at_end` last skipped the separators after them.
    skipped_after: Option<usize>,
    pause_left: u32,
    next_pause: u32,
}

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

impl Ahead {
    pub fn new() -> Self {
        Self {
            values: Vec::new(),
            taken: 0,
            parked_over: None,
            skipped_after: None,
            // A program that reads a few counts and then lists never reads ahead.
            pause_left: SHORTEST_PAUSE,
            next_pause: SHORTEST_PAUSE,
        }
    }

    /// Skips the separators before the next value, and tells whether there is one.
    #[inline(always)]
    pub fn move_to_next(&mut self) -> bool {
        let has_next = self.taken < self.values.len();
        if has_next {
            self.skipped_after = Some(self.taken);
        }
        has_next
    }

    /// Where a parked cursor would be if each number had been read from the text.
    #[inline]
    pub fn true_cursor(&self, buffer: &[u8]) -> Option<usize> {
        let place = self.parked_over.as_ref()?;
        let text = &buffer[place.clone()];
        let mut passed = if self.taken == self.values.len() {
            text.iter().rposition(u8::is_ascii_digit).map_or(0, |last| last + 1)
        } else {
            length_of_tokens(text, self.taken)
        };
        if self.skipped_after == Some(self.taken) {
            passed = text.len() - skip_spaces(&text[passed..]).len();
        }
        Some(place.start() + passed)
    }

    fn end_round(&mut self) {
        if self.taken >= FEWEST_WORTHWHILE {
            self.next_pause = SHORTEST_PAUSE;
        } else {
            self.pause_left = self.next_pause;
            self.next_pause = LONGEST_PAUSE.min(2 * self.next_pause);
        }
        // The values stay, so that the next round need not zero their slots.
        self.taken = self.values.len();
        self.parked_over = None;
        self.skipped_after = None;
    }
}

/// The bytes up to the end of the first `count` tokens of plain text, which has more than that.
fn length_of_tokens(text: &[u8], mut count: usize) -> usize {
    const STEP: usize = 64;
    let is_token_end = |byte: u8, next: u8| (byte > b' ') & (next <= b' ');
    let mut length = 0;
    // Whole steps are counted first, in a loop that is vectorised.
    while let Some(block) = text.get(length..=length + STEP) {
        let ends: u8 = (0..STEP).map(|at| u8::from(is_token_end(block[at], block[at + 1]))).sum();
        if usize::from(ends) >= count {
            break;
        }
        count -= usize::from(ends);
        length += STEP;
    }
    while count > 0 {
        count -= usize::from(is_token_end(text[length], text[length + 1]));
        length += 1;
    }
    length
}
