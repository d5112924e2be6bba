//! The walk that all kernels share, for a list of `u32` of up to eight digits each.
//!
//! A window is 64 bytes: 56 new ones, after 8 that the previous window has already checked. It
//! converts the tokens whose closing separator is among the new bytes. The overlap puts all their
//! digits in the same window, so nothing is carried from one window to the next.

use super::ends::{Ends, OVERLAP};
use super::{Batch, Purpose, SPARE};
use core::convert::TryInto;

pub type Window = [u8; 64];
/// Room for a window's numbers, at most 28, and for the rest of the last vector stored.
pub type Slots = [u32; ROOM];

const ROOM: usize = 32;
const MOST_IN_EIGHT_DIGITS: i32 = 99_999_999;

/// The steps that each kernel does in its own way. Bit `i` of a mask stands for byte `i` of the window.
pub trait Vectors: Copy {
    /// The mask of the digits, and whether each new byte is a digit or ASCII white space. If one is
    /// not, the mask may be wrong.
    fn classify(self, window: &Window) -> (u64, bool);

    /// Converts the numbers of up to eight digits that stop just before each of `ends`. Returns
    /// false if one of them, or the start of the next, is above `max`.
    fn convert(self, window: &Window, ends: Ends, max: i32, slots: &mut Slots) -> bool;

    /// Starts on numbers of up to four digits, leaving in each slot what `finish_short` needs.
    #[cfg(feature = "short-numbers")]
    fn start_short(self, window: &Window, ends: Ends, slots: &mut Slots);

    /// Turns the `started` slots into values. It may spoil the 15 after them.
    #[cfg(feature = "short-numbers")]
    fn finish_short(self, slots: &mut [u32], started: core::ops::Range<usize>);
}

/// Converts whole windows while they are plain, always leaving the batch's last value to come. The
/// batch's `min` must be 0. Tells whether a number of more than eight digits has stopped it.
#[inline(always)]
pub fn fill_windows(cpu: impl Vectors, batch: &mut Batch) -> bool {
    if !batch.can_start() {
        return false;
    }
    let max = batch.max.min(i32::MAX as u32) as i32;
    let needs_converting = matches!(batch.purpose, Purpose::Convert) || max < MOST_IN_EIGHT_DIGITS;
    let wanted = batch.slots.len() - SPARE;
    let mut walk = Walk {
        // The first overlap is unchecked, but conversion never looks past the separator that ends it.
        text: &batch.text[batch.cursor + 1 - OVERLAP..],
        slots: &mut batch.slots[..wanted + ROOM],
        filled: batch.filled,
    };
    let mut is_too_long = false;
    while let Some(digits) = walk.look(cpu) {
        #[cfg(feature = "short-numbers")]
        if needs_converting && !has_run(digits, 5) && max >= 9_999 {
            walk.take_short_numbers(cpu);
            continue;
        }
        is_too_long = has_run(digits, 9);
        if is_too_long {
            break;
        }
        if needs_converting && !cpu.convert(walk.window(), Ends::after(digits), max, walk.room()) {
            break;
        }
        walk.advance(digits);
    }
    batch.filled = walk.filled;
    // Back to the separator before the token that the last window cut.
    batch.cursor = batch.text.len() - walk.text.len() + OVERLAP - 1;
    while batch.text[batch.cursor].is_ascii_digit() {
        batch.cursor -= 1;
    }
    is_too_long
}

struct Walk<'a> {
    /// The text from the start of the current window on.
    text: &'a [u8],
    /// A slot for each value wanted, and the spare ones.
    slots: &'a mut [u32],
    filled: usize,
}

impl<'a> Walk<'a> {
    /// Returns the digit mask, or `None` if fewer than 64 bytes remain, a byte is neither digit nor
    /// space, or the batch would fill.
    #[inline(always)]
    fn look(&self, cpu: impl Vectors) -> Option<u64> {
        let (digits, is_plain) = cpu.classify(self.text.get(..64)?.try_into().ok()?);
        let room = self.slots.get(self.filled..)?.len();
        (is_plain && Ends::after(digits).count() + ROOM < room).then_some(digits)
    }

    #[inline(always)]
    fn window(&self) -> &'a Window {
        self.text[..64].try_into().unwrap()
    }

    #[inline(always)]
    fn room(&mut self) -> &mut Slots {
        (&mut self.slots[self.filled..][..ROOM]).try_into().unwrap()
    }

    #[inline(always)]
    fn advance(&mut self, digits: u64) {
        self.filled += Ends::after(digits).count();
        self.text = &self.text[64 - OVERLAP..];
    }

    /// Takes this window and those after it, while no number has more than four digits.
    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn take_short_numbers(&mut self, cpu: impl Vectors) {
        let first = self.filled;
        while let Some(digits) = self.look(cpu).filter(|&digits| !has_run(digits, 5)) {
            cpu.start_short(self.window(), Ends::after(digits), self.room());
            self.advance(digits);
        }
        cpu.finish_short(self.slots, first..self.filled);
    }
}

/// Whether `length` digits stand in a row, for a length of 5 to 10.
#[inline(always)]
fn has_run(digits: u64, length: u32) -> bool {
    let two = digits & (digits << 1);
    let four = two & (two << 2);
    let five = four & (four << 1);
    five & (five << (length - 5)) != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn has_run_knows_every_run_in_every_place() {
        for (run, shift) in (1..=12).flat_map(|run| (0..=64 - run).map(move |shift| (run, shift))) {
            for length in 5..=10 {
                assert_eq!(has_run(((1 << run) - 1) << shift, length), run >= length);
            }
        }
    }
}
