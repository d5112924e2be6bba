//! The kernel for any CPU. Its loops are simple enough for the compiler to vectorise.

use super::ends::{Ends, OVERLAP};
use super::window::{Slots, Vectors, Window};
use crate::digits::{EACH_BYTE, bit_of_each_byte, is_space, join_digits, load_word};

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    #[inline(always)]
    fn classify(self, window: &Window) -> (u64, bool) {
        let is_plain = |all, &byte: &u8| all & (byte.is_ascii_digit() | is_space(byte));
        // Of plain bytes, only digits have bit 4.
        (bit_of_each_byte(window, 4), window[OVERLAP..].iter().fold(true, is_plain))
    }

    #[inline(always)]
    fn convert(self, window: &Window, mut ends: Ends, max: i32, slots: &mut Slots) -> bool {
        let mut is_within = true;
        for slot in &mut slots[..ends.count()] {
            let word = word_before(window, ends.pop());
            let length = (!word & (EACH_BYTE * 0x10)).leading_zeros() / 8;
            let own_digits = (EACH_BYTE * 0x0F) << (64 - 8 * length);
            *slot = join_digits(word & own_digits) as u32;
            is_within &= *slot <= max as u32;
        }
        is_within
    }

    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn start_short(self, window: &Window, mut ends: Ends, slots: &mut Slots) {
        // In fours, so that the number of rounds seldom changes from one window to the next.
        for four in slots.chunks_exact_mut(4) {
            for slot in four {
                *slot = (word_before(window, ends.pop()) >> 32) as u32;
            }
            if ends.mask() == 0 {
                break;
            }
        }
    }

    #[cfg(feature = "short-numbers")]
    #[inline(always)]
    fn finish_short(self, slots: &mut [u32], started: core::ops::Range<usize>) {
        for slot in &mut slots[started] {
            // A byte is the number's own if it is a digit, and so are all the bytes after it.
            let mut others = !*slot & 0x1010_1010;
            others |= others >> 8;
            others |= others >> 16;
            let digits = *slot & 0x0F0F_0F0F & !(others - (others >> 4));
            let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF;
            *slot = (pairs & 0xFF) * 100 + (pairs >> 16);
        }
    }
}

/// The eight bytes before `end`, which is 8 to 64.
#[inline(always)]
fn word_before(window: &Window, end: usize) -> u64 {
    load_word(&window[end - 8..end])
}
