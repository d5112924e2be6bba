//! How many different values there are.

use alloc::{vec, vec::Vec};

const SLOTS: usize = 1 << 13;
/// A hash's top 13 bits pick its slot, and the slot holds the other 19.
const HELD_BITS: u32 = 19;
const HELD: u32 = (1 << HELD_BITS) - 1;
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
#[derive(Debug)]
pub struct Distinct {
    /// Above its part of a hash, a slot holds the stamp of the group that wrote it. So a new group
    /// finds every slot free, and none is wiped until the stamps run out.
    slots: Vec<u32>,
    stamp: u32,
    occupied: usize,
    repeats: usize,
    evicted: Vec<u32>,
}

impl Default for Distinct {
    fn default() -> Self {
        Self {
            slots: vec![0; SLOTS],
            stamp: HELD + 1,
            occupied: 0,
            repeats: 0,
            evicted: Vec::new(),
        }
    }
}

impl Distinct {
    /// Adds values to the group.
    pub fn add(&mut self, values: &[u32]) {
        let (slots, stamp) = (&mut self.slots[..SLOTS], self.stamp);
        let (mut repeats, evicted_before) = (0, self.evicted.len());
        for value in values {
            let hash = value.wrapping_mul(SCRAMBLE);
            let (slot, entry) = locate(hash, stamp);
            let change = entry ^ core::mem::replace(&mut slots[slot], entry);
            // Not a branch: whether a value is a repeat is as unpredictable as a coin.
            repeats += usize::from(change == 0);
            if (1..=HELD).contains(&change) {
                self.evicted.push(hash ^ change);
            }
        }
        self.repeats += repeats;
        self.occupied += values.len() - repeats - (self.evicted.len() - evicted_before);
    }

    /// A lower bound, in O(1), on how many of the values added were repeats.
    pub fn known_repeats(&self) -> usize {
        self.repeats
    }

    /// The number of different values in the group.
    pub fn count(&mut self) -> usize {
        let (slots, stamp) = (&self.slots, self.stamp);
        // An evicted value may have come back.
        self.evicted.retain(|&hash| {
            let (slot, entry) = locate(hash, stamp);
            slots[slot] != entry
        });
        self.evicted.sort_unstable();
        self.evicted.dedup();
        self.occupied + self.evicted.len()
    }

    /// Starts a new, empty group.
    pub fn clear(&mut self) {
        self.stamp = self.stamp.checked_add(HELD + 1).unwrap_or_else(|| {
            self.slots.fill(0);
            HELD + 1
        });
        (self.occupied, self.repeats) = (0, 0);
        self.evicted.clear();
    }
}

/// A hash's slot, and what that slot holds while the hash is in it.
fn locate(hash: u32, stamp: u32) -> (usize, u32) {
    ((hash >> HELD_BITS) as usize, stamp | (hash & HELD))
}
