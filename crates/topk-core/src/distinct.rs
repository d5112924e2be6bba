//! How many different values there are.

use alloc::vec::Vec;

const SLOT_BITS: u32 = 13;
const SLOTS: usize = 1 << SLOT_BITS;
/// Odd, so that multiplying by it sends different values to different hashes.
const SCRAMBLE: u32 = 0x9E37_79B1;

/// Counts different values, in one group after another.
///
/// The first value to reach a slot of a small hash table keeps it. Other values for that slot go
/// to a list, which is sorted when the count is wanted. Nothing probes, so crafted values can only
/// lengthen that list.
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
    /// A slot's index is the top of its hash. It holds the rest of the hash, and below that the
    /// group that wrote it, so a new group finds every slot free without wiping any.
    slots: [u32; SLOTS],
    group: u32,
    occupied: usize,
    repeats: usize,
    displaced: Vec<u32>,
}

impl Default for Distinct {
    fn default() -> Self {
        Self { slots: [0; SLOTS], group: 1, occupied: 0, repeats: 0, displaced: Vec::new() }
    }
}

impl Distinct {
    /// Adds values to the group.
    pub fn add(&mut self, values: &[u32]) {
        let start = self.displaced.len();
        self.displaced.extend_from_slice(values);
        let pending = &mut self.displaced[start..];
        let (mut occupied, mut displaced) = (0, 0);
        // No branches: whether a value is new is as unpredictable as a coin.
        for &value in values {
            let hash = value.wrapping_mul(SCRAMBLE);
            let slot = &mut self.slots[(hash >> (32 - SLOT_BITS)) as usize];
            let entry = hash << SLOT_BITS | self.group;
            let is_free = (*slot ^ entry) << (32 - SLOT_BITS) != 0;
            *slot = [*slot, entry][usize::from(is_free)];
            occupied += usize::from(is_free);
            pending[displaced] = value;
            displaced += usize::from(*slot != entry);
        }
        self.displaced.truncate(start + displaced);
        self.occupied += occupied;
        self.repeats += values.len() - occupied - displaced;
    }

    /// A lower bound, in O(1), on how many of the values added were repeats.
    pub fn known_repeats(&self) -> usize {
        self.repeats
    }

    /// The number of different values in the group.
    pub fn count(&mut self) -> usize {
        self.displaced.sort_unstable();
        self.displaced.dedup();
        self.occupied + self.displaced.len()
    }

    /// Starts a new, empty group.
    pub fn clear(&mut self) {
        self.group += 1;
        if self.group == SLOTS as u32 {
            self.slots.fill(0);
            self.group = 1;
        }
        (self.occupied, self.repeats) = (0, 0);
        self.displaced.clear();
    }
}
