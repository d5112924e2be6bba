//! The best few of many.

use alloc::vec::Vec;

/// Keeps the `k` items of highest rank, without sorting the rest.
///
/// **Ties:** of two equal ranks, the one offered first is ahead.
///
/// **Constraints:** meant for small `k`.
///
/// **Complexity:** one comparison for an offer that is turned away, O(k) for one that is kept.
/// Memory is O(k).
///
/// ```
/// let mut best = topk_core::TopK::new(2);
/// for (score, name) in [(5, "ann"), (9, "bob"), (5, "cy")] {
///     best.offer(score, name);
/// }
/// assert_eq!(best.into_items(), ["bob", "ann"]);
/// ```
#[derive(Debug)]
pub struct TopK<Rank, Item> {
    best_first: Vec<(Rank, Item)>,
    k: usize,
}

impl<Rank: Ord, Item> TopK<Rank, Item> {
    /// An empty selection of `k` places.
    pub fn new(k: usize) -> Self {
        Self { best_first: Vec::new(), k }
    }

    /// Whether an item of this rank would get a place now.
    pub fn admits(&self, rank: &Rank) -> bool {
        self.best_first.len() < self.k
            || matches!(self.best_first.last(), Some((last, _)) if rank > last)
    }

    /// Gives the item a place if it has earned one.
    pub fn offer(&mut self, rank: Rank, item: Item) {
        if self.admits(&rank) {
            let place = self.best_first.partition_point(|(ahead, _)| *ahead >= rank);
            self.best_first.insert(place, (rank, item));
            self.best_first.truncate(self.k);
        }
    }

    /// The kept items, best first: fewer than `k` if fewer were offered.
    pub fn into_items(self) -> Vec<Item> {
        self.best_first.into_iter().map(|(_, item)| item).collect()
    }
}
