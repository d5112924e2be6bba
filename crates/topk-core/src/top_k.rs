//! The best few of many.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

/// Keeps the `k` items of highest rank, without sorting the rest.
///
/// **Ties:** of two equal ranks, the one offered first is ahead.
///
/// **Complexity:** one comparison for an offer that is turned away, and O(log k) amortised for one
/// that is kept. Memory is O(k), and grows only with the items kept.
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
    /// Each kept item's rank, its turn and its index in `items`. The last place is on top.
    places: BinaryHeap<(Reverse<Rank>, u64, usize)>,
    items: Vec<Option<Item>>,
    turn: u64,
    k: usize,
}

impl<Rank: Ord, Item> TopK<Rank, Item> {
    /// An empty selection of `k` places.
    pub fn new(k: usize) -> Self {
        Self { places: BinaryHeap::new(), items: Vec::new(), turn: 0, k }
    }

    /// Whether an item of this rank would get a place now.
    pub fn admits(&self, rank: &Rank) -> bool {
        self.places.len() < self.k
            || matches!(self.places.peek(), Some((last, ..)) if *rank > last.0)
    }

    /// Gives the item a place if it has earned one.
    pub fn offer(&mut self, rank: Rank, item: Item) {
        if !self.admits(&rank) {
            return;
        }
        self.turn += 1;
        if self.places.len() < self.k {
            self.places.push((Reverse(rank), self.turn, self.items.len()));
            self.items.push(Some(item));
        } else if let Some(mut last) = self.places.peek_mut() {
            self.items[last.2] = Some(item);
            *last = (Reverse(rank), self.turn, last.2);
        }
    }

    /// The kept items, best first: fewer than `k` if fewer were offered.
    pub fn into_items(self) -> Vec<Item> {
        let mut items = self.items;
        self.places.into_sorted_vec().iter().filter_map(|place| items[place.2].take()).collect()
    }
}
