//! How many different values there are.

use crate::digits::bit_of_each_byte;
use alloc::{collections::BTreeSet, vec::Vec};

/// A hash's top bits pick its slot, and the slot holds the other `HELD_BITS`.
const HELD_BITS: u32 = 19;
const HELD: u32 = (1 << HELD_BITS) - 1;
const SLOT_COUNT: usize = 1 << (32 - HELD_BITS);
/// Odd, so that multiplying by it sends different values to different hashes.
const SCRAMBLE: u32 = 0x9E37_79B1;

/// Counts different values, in one group after another.
///
/// Each value takes its slot in a small hash table. If another value has that slot, it goes to a
/// list, which is sorted when the count is wanted. Nothing probes, so crafted values can only
/// lengthen that list.
///
/// **Constraints:** none.
///
/// **Complexity:** O(n) for a group of up to a few thousand different values, and O(n log n) at
/// worst, however often it is counted. Clearing is O(1) amortised. Memory is 32 KiB and O(n).
///
/// ```
/// let mut tags = topk_core::Distinct::default();
/// tags.add(&[5, 9, 5, 0]);
/// assert_eq!(tags.count(), 3);
/// tags.clear();
/// assert_eq!(tags.count(), 0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Distinct {
    /// Above its part of a hash, a slot holds the stamp of the group that wrote it. So a new group
    /// finds every slot free, and none is wiped until the stamps run out.
    slots: Vec<u32>,
    stamp: u32,
    added: usize,
    repeats: usize,
    /// The values that found their slot taken. The first `sorted` of them rise, with no repeat.
    overflow: Vec<u32>,
    sorted: usize,
    /// The values that overflowed after the list was sorted, and are not in it.
    latecomers: BTreeSet<u32>,
}

impl Distinct {
    /// Adds values to the group.
    pub fn add(&mut self, values: &[u32]) {
        self.slots.resize(SLOT_COUNT, u32::MAX);
        self.added += values.len();
        for block in values.chunks(64) {
            self.add_block(block);
        }
    }

    /// Adds up to 64 values. It visits all their slots before it looks at what they held, so that
    /// no branch waits for the table, and the looking is vectorised.
    fn add_block(&mut self, values: &[u32]) {
        let slots = &mut self.slots[..SLOT_COUNT];
        // The bits in which each value differs from its slot: none for a repeat, and some of the
        // stamp's if the slot was free.
        let mut differences = [u32::MAX; 64];
        for (value, difference) in values.iter().zip(&mut differences) {
            let hash = value.wrapping_mul(SCRAMBLE);
            let slot = &mut slots[(hash >> HELD_BITS) as usize];
            let entry = self.stamp | (hash & HELD);
            *difference = entry ^ *slot;
            *slot = if *difference > HELD { entry } else { *slot };
        }
        let repeats: u32 = differences.iter().map(|&bits| u32::from(bits == 0)).sum();
        self.repeats += repeats as usize;

        let was_taken = differences.map(|bits| u8::from((1..=HELD).contains(&bits)));
        let mut mask = bit_of_each_byte(&was_taken, 0);
        while mask != 0 {
            self.overflow.push(values[mask.trailing_zeros() as usize]);
            mask &= mask - 1;
        }
    }

    /// A lower bound, in O(1), on how many of the values added were repeats.
    #[must_use]
    pub fn known_repeats(&self) -> usize {
        self.repeats
    }

    /// The number of different values in the group.
    pub fn count(&mut self) -> usize {
        let listed = self.overflow.len() + self.latecomers.len();
        if self.sorted == 0 {
            self.overflow.sort_unstable();
            self.overflow.dedup();
            self.sorted = self.overflow.len();
        }
        // Sorting again at each count would take quadratic time.
        for value in self.overflow.split_off(self.sorted) {
            if self.overflow.binary_search(&value).is_err() {
                self.latecomers.insert(value);
            }
        }
        self.repeats += listed - self.sorted - self.latecomers.len();
        self.added - self.repeats
    }

    /// Starts a new, empty group.
    pub fn clear(&mut self) {
        self.stamp += HELD + 1;
        // This last stamp is that of a wiped slot.
        if self.stamp == !HELD {
            *self = Self::default();
        }
        self.added = 0;
        self.repeats = 0;
        self.sorted = 0;
        self.overflow.clear();
        self.latecomers.clear();
    }
}
