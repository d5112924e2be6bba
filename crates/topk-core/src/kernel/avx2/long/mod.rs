//! Numbers of any type, of up to 24 characters, in two passes over a stretch of text.
//!
//! `stretch` finds where the tokens end, and counts the bytes that are not white space. `convert`
//! reads each token backwards from its end: digits, and then perhaps a minus. No token can give more
//! bytes than it has. So if they all add up to the count, every token was a number and was read
//! whole, and no other check of the text is needed.

mod convert;
mod stretch;

use self::stretch::{BEHIND, MOST_BLOCKS, MOST_TOKENS};
use super::Avx2;
use crate::kernel::{Batch, guess::Shape};
use crate::{Number, digits::is_space};

/// The most words of eight bytes that a token may have.
const WORDS: usize = 3;
/// After a refusal, stretches start again with so few tokens. Then text that is full of oddities
/// wastes little work.
const CAUTIOUS_STRETCH: usize = 32;
/// With fewer values to go, a stretch would not repay its setting up.
const FEWEST_WANTED: usize = 8;

enum Outcome {
    /// With its length in bytes and, if it is enough to go by, the leanest shape that would have done.
    Taken(usize, Option<Shape>),
    /// Something did not fit the shape, the type or the limits.
    Refused,
    /// The text or the batch is nearly at its end.
    Finished,
}

/// Converts stretches while they are plain, always leaving the batch's last value to come.
pub fn fill<T: Number>(cpu: Avx2, batch: &mut Batch<T>, text: &[u8], mut cursor: usize) -> usize {
    // The bytes before the cursor may be anything, but no token is read back past a separator.
    if cursor < BEHIND || !matches!(text.get(cursor), Some(&byte) if is_space(byte)) {
        return cursor;
    }
    while batch.wanted - batch.filled >= FEWEST_WANTED {
        let Shape { extra_words, has_signs } = batch.guess.shape;
        let rest = &text[cursor - BEHIND..];
        let take = match (extra_words, has_signs && T::IS_SIGNED) {
            (0, false) => take::<T, 1, false>,
            (1, false) => take::<T, 2, false>,
            (_, false) => take::<T, 3, false>,
            (0, true) => take::<T, 1, true>,
            (1, true) => take::<T, 2, true>,
            (_, true) => take::<T, 3, true>,
        };
        // SAFETY: `cpu` proves the features.
        let outcome = unsafe { take(cpu, batch, rest) };
        let guess = &mut batch.guess;
        match outcome {
            Outcome::Taken(length, leanest) => {
                cursor += length;
                guess.shape = leanest.unwrap_or(guess.shape);
                guess.is_confident = true;
            }
            Outcome::Refused if T::IS_SIGNED && !has_signs => guess.shape.has_signs = true,
            Outcome::Refused if extra_words + 1 < WORDS => guess.shape.extra_words += 1,
            Outcome::Refused => {
                guess.is_confident = false;
                break;
            }
            Outcome::Finished => break,
        }
    }
    cursor
}

/// Tries one stretch. The cursor is `BEHIND` bytes into `text`.
///
/// # Safety
///
/// The CPU must have the features named, as `cpu` proves.
#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn take<T: Number, const USED: usize, const SIGNS: bool>(
    cpu: Avx2,
    batch: &mut Batch<T>,
    text: &[u8],
) -> Outcome {
    let most = if batch.guess.is_confident { MOST_TOKENS } else { CAUTIOUS_STRETCH };
    let masks = &mut [0; MOST_BLOCKS];
    let found =
        stretch::find(cpu, &text[BEHIND..], most.min(batch.wanted - batch.filled - 1), masks);
    if found.tokens == 0 {
        return Outcome::Finished;
    }
    let slots = &mut batch.slots[batch.filled..];
    let tally = convert::convert::<T, USED, SIGNS>(cpu, text, found.ends, slots);
    if !tally.accounts_for(found.bytes) || !are_within(&slots[..found.tokens], batch.min, batch.max)
    {
        return Outcome::Refused;
    }
    batch.filled += found.tokens;
    Outcome::Taken(
        found.length,
        Some(tally.leanest::<USED>()).filter(|_| found.tokens > MOST_TOKENS / 2),
    )
}

#[inline(always)]
fn are_within<T: Number>(values: &[T], min: T, max: T) -> bool {
    let type_bits = u64::MAX >> (64 - 8 * core::mem::size_of::<T>());
    // A value below `min` wraps around, so one comparison checks both limits.
    let above_min = |value| (T::widened(value) - T::widened(min)) as u64 & type_bits;
    let outside = values.iter().filter(|&&value| above_min(value) > above_min(max));
    // Counting has no early exit, so it is vectorised.
    min <= max && (above_min(max) == type_bits || outside.count() == 0)
}
