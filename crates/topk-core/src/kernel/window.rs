//! The walk over the text that all vector kernels share.
//!
//! A window is 64 bytes: 56 new ones, after 8 that the previous window has already checked. It
//! converts the tokens whose closing separator is among the new bytes. The overlap puts all their
//! digits in the same window, so nothing is carried from one window to the next.

use super::{Batch, batch::SPARE, portable::is_space};

pub type Window = [u8; 64];
pub type Slots = [u32; SPARE];

const OVERLAP: usize = 8;
const NEW: u64 = u64::MAX << OVERLAP;

/// The steps that need vector instructions. Bit `i` of a mask stands for byte `i` of the window.
pub trait Vectors: Copy {
    /// The masks of the digits and of the ASCII white space.
    fn classify(self, window: &Window) -> (u64, u64);

    /// Converts the numbers of up to four digits that stop just before each bit of `ends`.
    #[cfg(feature = "short-numbers")]
    fn convert_short(self, window: &Window, ends: u64, slots: &mut Slots);

    /// The same for up to eight digits. Returns false if a number may be above `max`.
    fn convert(self, window: &Window, ends: u64, max: i32, slots: &mut Slots) -> bool;
}

/// Converts whole windows while they are plain, always leaving the batch's last value to come.
#[inline(always)]
pub fn fill(cpu: impl Vectors, batch: &mut Batch, text: &[u8], cursor: usize) -> usize {
    // The separator at the cursor hides whatever the first overlap holds before it.
    if cursor < OVERLAP || !text.get(cursor).copied().map_or(false, is_space) {
        return cursor;
    }
    let max = batch.max.min(i32::MAX as u32) as i32;
    let (mut checked, mut filled) = (cursor + 1, batch.filled);
    while let (Some(window), Some(slots)) =
        (array_at(text, checked - OVERLAP), array_at_mut(&mut batch.slots, filled))
    {
        let (digits, spaces) = cpu.classify(window);
        let ends = spaces & (digits << 1) & NEW;
        let count = ends.count_ones() as usize;
        if (digits | spaces) < NEW || filled + count >= batch.wanted {
            break;
        }
        // Bit `i` of each mask says that so many digits in a row stop at byte `i`.
        let two = digits & (digits << 1);
        let four = two & (two << 2);
        let five = four & (four << 1);
        match five {
            #[cfg(feature = "short-numbers")]
            0 if max >= 9999 => cpu.convert_short(window, ends, slots),
            _ if five & (five << 4) == 0 && cpu.convert(window, ends, max, slots) => {}
            _ => break,
        }
        filled += count;
        checked += window.len() - OVERLAP;
    }
    batch.filled = filled;
    // Back to the separator before the token that the last window cut.
    text[..checked].iter().rposition(|byte| !byte.is_ascii_digit()).unwrap_or(cursor)
}

#[inline(always)]
fn array_at(text: &[u8], start: usize) -> Option<&Window> {
    core::convert::TryFrom::try_from(text.get(start..start + 64)?).ok()
}

#[inline(always)]
fn array_at_mut(slots: &mut [u32], start: usize) -> Option<&mut Slots> {
    core::convert::TryFrom::try_from(slots.get_mut(start..start + SPARE)?).ok()
}
