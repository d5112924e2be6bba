//! How often each value occurs.

use alloc::vec::Vec;

/// Counts occurrences in a table indexed by value.
///
/// **Constraints:** no value above the `max` given, and at most `u32::MAX` values in all.
///
/// **Complexity:** O(1) amortised per value. Memory is four bytes times the largest value seen,
/// and never more than five bytes times `max`, even while the table grows.
///
/// ```
/// let mut visits = topk_core::Frequencies::up_to(100);
/// visits.add(&[42, 7, 42]);
/// assert!(visits.iter().eq([(7, 1), (42, 2)]));
/// ```
#[derive(Clone, Debug)]
pub struct Frequencies {
    counts: Vec<u32>,
    max: u32,
    total: u64,
}

impl Frequencies {
    /// An empty counter for the values `0..=max`. It reserves nothing yet.
    #[must_use]
    pub fn up_to(max: u32) -> Self {
        Self { counts: Vec::new(), max, total: 0 }
    }

    /// Counts each of `values` once.
    ///
    /// # Panics
    ///
    /// If a constraint is broken. One call of [`Scanner::numbers`](crate::Scanner::numbers) on a
    /// field with the same limit keeps both.
    pub fn add(&mut self, mut values: &[u32]) {
        self.total += values.len() as u64;
        assert!(self.total <= u32::MAX.into(), "too many values");
        loop {
            values = count_while_covered(&mut self.counts, values);
            match values.first() {
                Some(&value) => self.cover(value),
                None => return,
            }
        }
    }

    /// Each value that occurred, with its count, in rising order of value.
    ///
    /// **Complexity:** linear in the largest value seen.
    pub fn iter(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        let all = self.counts.iter().enumerate().map(|(value, &count)| (value as u32, count));
        all.filter(|&(_, count)| count > 0)
    }

    #[cold]
    fn cover(&mut self, value: u32) {
        assert!(value <= self.max, "value above the maximum");
        let needed = value as usize + 1;
        let full = self.max as usize + 1;
        // Growing may hold the old table and the new at once, so the last step is the long one.
        let doubled = needed.next_power_of_two();
        let capacity = if doubled > full / 4 { full } else { doubled };
        self.counts.reserve_exact(capacity - self.counts.len());
        self.counts.resize(needed, 0);
    }
}

/// Counts values until one lies outside the table, and returns the rest.
fn count_while_covered<'v>(counts: &mut [u32], values: &'v [u32]) -> &'v [u32] {
    let mut done = 0;
    let mut count = |&value: &u32| {
        *counts.get_mut(value as usize)? += 1;
        done += 1;
        Some(())
    };
    // Groups of a fixed size let the compiler unroll the loop.
    let mut groups = values.chunks_exact(8);
    if groups.try_for_each(|group| group.iter().try_for_each(&mut count)).is_some() {
        groups.remainder().iter().try_for_each(count);
    }
    &values[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_doubles_and_then_takes_one_long_step() {
        let mut frequencies = Frequencies::up_to(1023);
        let mut capacities: Vec<usize> = Vec::new();
        for value in 0..=1023 {
            frequencies.add(&[value]);
            capacities.push(frequencies.counts.capacity());
        }
        capacities.dedup();
        assert_eq!(capacities, [1, 2, 4, 8, 16, 32, 64, 128, 256, 1024]);
    }

    #[test]
    #[should_panic = "too many values"]
    fn a_count_that_could_wrap_is_refused() {
        let mut frequencies =
            Frequencies { total: u64::from(u32::MAX) - 1, ..Frequencies::up_to(0) };
        frequencies.add(&[0]);
        frequencies.add(&[0]);
    }
}
