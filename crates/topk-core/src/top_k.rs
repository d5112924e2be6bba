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
#[derive(Clone, Debug)]
pub struct TopK<Rank, Item> {
    /// The last place is on top.
    places: BinaryHeap<Place<Rank>>,
    items: Vec<Option<Item>>,
    turn: u64,
    k: usize,
}

/// Of two places, the worse one compares as greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place<Rank> {
    rank: Reverse<Rank>,
    turn: u64,
    /// Where the item is. It stays out of the heap, since it need not be comparable.
    index: usize,
}

impl<Rank: Ord, Item> TopK<Rank, Item> {
    /// An empty selection of `k` places.
    #[must_use]
    pub fn new(k: usize) -> Self {
        Self { places: BinaryHeap::new(), items: Vec::new(), turn: 0, k }
    }

    /// Whether an item of this rank would get a place now.
    #[must_use]
    pub fn admits(&self, rank: &Rank) -> bool {
        self.places.len() < self.k
            || matches!(self.places.peek(), Some(Place { rank: Reverse(last), .. }) if rank > last)
    }

    /// Gives the item a place if it has earned one.
    pub fn offer(&mut self, rank: Rank, item: Item) {
        if !self.admits(&rank) {
            return;
        }
        self.turn += 1;
        let mut place = Place { rank: Reverse(rank), turn: self.turn, index: self.items.len() };
        if self.places.len() < self.k {
            self.places.push(place);
            self.items.push(Some(item));
        } else if let Some(mut last) = self.places.peek_mut() {
            place.index = last.index;
            self.items[place.index] = Some(item);
            *last = place;
        }
    }

    /// The kept items, best first: fewer than `k` if fewer were offered.
    #[must_use]
    pub fn into_items(self) -> Vec<Item> {
        let mut items = self.items;
        let places = self.places.into_sorted_vec();
        places.iter().filter_map(|place| items[place.index].take()).collect()
    }
}
