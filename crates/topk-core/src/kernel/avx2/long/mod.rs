//! Numbers of any type, of up to 24 characters, in two passes over a stretch of text.
//!
//! The first pass finds where the tokens end, and counts the bytes that are not white space. The second
//! reads each token backwards from its end: digits, and then perhaps a minus. No token can give more
//! bytes than it has. So if they all add up to the count, every token was a number and was read
//! whole, and no other check of the text is needed.

mod first_pass;
mod second_pass;

use self::first_pass::{BEHIND, MOST_BLOCKS, MOST_TOKENS};
use super::Avx2;
use crate::kernel::Batch;
use crate::kernel::guess::{Guess, Shape};
use crate::kernel::value::Value;

/// The most words of eight bytes that a token may have.
const WORDS: usize = 3;
/// After a refusal, stretches start again with so few tokens. Then text that is full of oddities
/// wastes little work.
const CAUTIOUS_STRETCH: usize = 32;

enum Outcome {
    Taken,
    /// Something did not fit the shape, the type or the limits.
    Refused,
    /// The text or the batch is nearly at its end.
    Finished,
}

impl Avx2 {
    /// Converts stretches while they are plain, always leaving the batch's last value to come.
    pub fn fill_long<T: Value>(self, batch: &mut Batch<T>, guess: &mut Guess) {
        if !second_pass::can_store::<T>() {
            return;
        }
        while batch.can_start() {
            let Shape { extra_words, has_signs } = guess.shape;
            let take = match (extra_words, has_signs && T::IS_SIGNED) {
                (0, false) => take_stretch::<T, 1, false>,
                (1, false) => take_stretch::<T, 2, false>,
                (_, false) => take_stretch::<T, 3, false>,
                (0, true) => take_stretch::<T, 1, true>,
                (1, true) => take_stretch::<T, 2, true>,
                (_, true) => take_stretch::<T, 3, true>,
            };
            // SAFETY: `self` proves the features.
            match unsafe { take(self, batch, guess) } {
                Outcome::Taken => guess.is_confident = true,
                Outcome::Refused if T::IS_SIGNED && !has_signs => guess.shape.has_signs = true,
                Outcome::Refused if extra_words + 1 < WORDS => guess.shape.extra_words += 1,
                Outcome::Refused => {
                    guess.is_confident = false;
                    break;
                }
                Outcome::Finished => break,
            }
        }
    }
}

/// Tries one stretch. If it is long enough to go by, the guess becomes its leanest shape.
///
/// # Safety
///
/// The CPU must have the features named, as `cpu` proves.
#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn take_stretch<T: Value, const USED: usize, const SIGNS: bool>(
    cpu: Avx2,
    batch: &mut Batch<T>,
    guess: &mut Guess,
) -> Outcome {
    let most = if guess.is_confident { MOST_TOKENS } else { CAUTIOUS_STRETCH };
    let most = most.min(batch.missing() - 1);
    let masks = &mut [0; MOST_BLOCKS];
    let found = first_pass::find(cpu, &batch.text[batch.cursor..], most, masks);
    if found.tokens == 0 {
        return Outcome::Finished;
    }
    let text = &batch.text[batch.cursor - BEHIND..];
    let slots = &mut batch.slots[batch.filled..];
    let tally = second_pass::convert_tokens::<T, USED, SIGNS>(cpu, text, found.ends, slots);
    let values = &slots[..found.tokens];
    if !tally.accounts_for(found.bytes) || !are_within(values, batch.min, batch.max) {
        return Outcome::Refused;
    }
    batch.filled += found.tokens;
    batch.cursor += found.length;
    if found.tokens > MOST_TOKENS / 2 {
        guess.shape = tally.leanest::<USED>();
    }
    Outcome::Taken
}

#[inline(always)]
fn are_within<T: Value>(values: &[T], min: T, max: T) -> bool {
    let type_bits = u64::MAX >> (64 - 8 * core::mem::size_of::<T>());
    // A value below `min` wraps around, so one comparison checks both limits.
    let above_min = |value| (T::widened(value) - T::widened(min)) as u64 & type_bits;
    let outside = values.iter().filter(|&&value| above_min(value) > above_min(max));
    // Counting has no early exit, so it is vectorised.
    min <= max && (above_min(max) == type_bits || outside.count() == 0)
}
