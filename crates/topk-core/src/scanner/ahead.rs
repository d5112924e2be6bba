//! The numbers that have been read ahead, and the place in the text that their reader has reached.

use crate::digits::skip_spaces;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// A round of which fewer numbers are taken has not paid for itself.
const FEWEST_WORTHWHILE: usize = 128;
/// After such a round, some numbers are read without reading ahead: twice as many each time.
const SHORTEST_PAUSE: u32 = 16;
const LONGEST_PAUSE: u32 = 1 << 14;

/// The numbers that have been read ahead, and when to read more.
pub(crate) struct Ahead {
    pub(super) values: Vec<i64>,
    pub(super) taken: usize,
    /// Where the text of the values is in the buffer. It is `Some` just while the cursor is parked.
    pub(super) parked_over: Option<RangeInclusive<usize>>,
    /// How many values had been taken when `at_end` last skipped the separators after them.
    skipped_after: Option<usize>,
    pub(super) pause_left: u32,
    next_pause: u32,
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

    pub fn end_round(&mut self) {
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
