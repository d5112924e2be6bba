//! How many different values there are.

#[cfg(feature = "kernels")]
use crate::digits::bit_of_each_byte;
use alloc::vec::Vec;

/// A hash's top 13 bits pick its slot, and the slot holds these other 19.
const HELD: u32 = (1 << 19) - 1;
/// Odd, so that multiplying by it sends different values to different hashes.
const SCRAMBLE: u32 = 0x9E37_79B1;

/// Counts different values, in one group after another.
///
/// Each value takes its slot in a small hash table. Any other value that was there moves to a list,
/// which is sorted when the count is wanted. Nothing probes, so crafted values can only lengthen
/// that list.
///
/// **Constraints:** none.
///
/// **Complexity:** O(n) for a group of up to a few thousand different values, O(n log n) at worst.
/// Clearing is O(1) amortised. Memory is 32 KiB and at most one `u32` per value.
///
/// ```
/// let mut tags = topk_core::Distinct::default();
/// tags.add(&[5, 9, 5, 0]);
/// assert_eq!(tags.count(), 3);
/// tags.clear();
/// assert_eq!(tags.count(), 0);
/// ```
#[derive(Debug, Default)]
pub struct Distinct {
    /// Above its part of a hash, a slot holds the stamp of the group that wrote it. So a new group
    /// finds every slot free, and none is wiped until the stamps run out.
    slots: Vec<u32>,
    stamp: u32,
    added: usize,
    repeats: usize,
    evicted: Vec<u32>,
}

impl Distinct {
    /// Adds values to the group.
    pub fn add(&mut self, values: &[u32]) {
        self.slots.resize(1 << 13, u32::MAX);
        self.added += values.len();
        #[cfg(feature = "kernels")]
        values.chunks(64).for_each(|block| self.add_block(block));
        #[cfg(not(feature = "kernels"))]
        for value in values {
            let hash = value.wrapping_mul(SCRAMBLE);
            let slot = &mut self.slots[hash as usize >> 19];
            let change = *slot ^ self.stamp ^ (hash & HELD);
            *slot ^= change;
            self.repeats += usize::from(change == 0);
            if (1..=HELD).contains(&change) {
                self.evicted.push(hash ^ change);
            }
        }
    }

    /// Adds up to 64 values. It swaps them all into the table before it looks at what came out, so
    /// that no branch waits for the table, and the looking is vectorised.
    #[cfg(feature = "kernels")]
    fn add_block(&mut self, values: &[u32]) {
        let (slots, mut changes) = (&mut self.slots[..1 << 13], [u32::MAX; 64]);
        for (value, change) in values.iter().zip(&mut changes) {
            let hash = value.wrapping_mul(SCRAMBLE);
            let entry = self.stamp | (hash & HELD);
            *change = entry ^ core::mem::replace(&mut slots[hash as usize >> 19], entry);
        }
        self.repeats += changes.iter().map(|&change| u32::from(change == 0)).sum::<u32>() as usize;
        let flags = changes.map(|change| u8::from((1..=HELD).contains(&change)));
        let mut evictions = bit_of_each_byte(&flags, 0);
        while evictions != 0 {
            let at = evictions.trailing_zeros() as usize;
            self.evicted.push(values[at].wrapping_mul(SCRAMBLE) ^ changes[at]);
            evictions &= evictions - 1;
        }
    }

    /// A lower bound, in O(1), on how many of the values added were repeats.
    pub fn known_repeats(&self) -> usize {
        self.repeats
    }

    /// The number of different values in the group.
    pub fn count(&mut self) -> usize {
        self.repeats += self.evicted.len();
        // An evicted value may have come back.
        let slots = &self.slots;
        self.evicted.retain(|hash| (slots[*hash as usize >> 19] ^ hash) & HELD != 0);
        self.evicted.sort_unstable();
        self.evicted.dedup();
        self.repeats -= self.evicted.len();
        self.added - self.repeats
    }

    /// Starts a new, empty group.
    pub fn clear(&mut self) {
        self.stamp += HELD + 1;
        // This last stamp is that of a wiped slot.
        if self.stamp == !HELD {
            *self = Self::default();
        }
        (self.added, self.repeats) = (0, 0);
        self.evicted.clear();
    }
}
