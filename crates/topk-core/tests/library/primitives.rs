//! Each primitive against an obvious, slow reference implementation, on small random cases and at its edges.

use fastrand::Rng;
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use topk_core::{Distinct, Frequencies, TopK, kth_smallest, quote};

fn values(rng: &mut Rng, most: usize, max: u32) -> Vec<u32> {
    (0..rng.usize(..=most)).map(|_| rng.u32(..=max)).collect()
}

/// Values whose hashes all pick one slot of `Distinct`'s table.
fn colliding(count: u32) -> impl Iterator<Item = u32> {
    const UNSCRAMBLE: u32 = 0x0E8B_2F51;
    assert_eq!(UNSCRAMBLE.wrapping_mul(0x9E37_79B1), 1);
    (0..count).map(|hash| hash.wrapping_mul(UNSCRAMBLE))
}

#[test]
fn frequencies_match_a_map() {
    let mut rng = Rng::with_seed(1);
    for max in [0, 1, 7, 64, 1000].repeat(200) {
        let (mut frequencies, mut map) = (Frequencies::up_to(max), BTreeMap::new());
        for _ in 0..3 {
            let values = values(&mut rng, 40, max);
            frequencies.add(&values);
            values.iter().for_each(|&value| *map.entry(value).or_insert(0) += 1);
        }
        assert!(frequencies.iter().eq(map));
    }
}

#[test]
#[should_panic = "above the maximum"]
fn frequencies_refuse_a_value_above_their_maximum() {
    Frequencies::up_to(9).add(&[10]);
}

#[test]
fn distinct_matches_a_set() {
    let (mut rng, mut distinct) = (Rng::with_seed(2), Distinct::default());
    let pool: Vec<u32> =
        colliding(6).chain([1, 2, 3, u32::MAX]).chain(colliding(1 << 19).last()).collect();
    for _ in 0..3000 {
        let (mut set, mut added) = (BTreeSet::new(), 0);
        distinct.clear();
        for _ in 0..3 {
            let values: Vec<u32> =
                values(&mut rng, 8, 10).iter().map(|&index| pool[index as usize]).collect();
            distinct.add(&values);
            added += values.len();
            set.extend(values);
            assert!(distinct.known_repeats() <= added - set.len());
            assert_eq!(distinct.count(), set.len());
        }
    }
}

#[test]
fn distinct_knows_plain_repeats_at_once() {
    let mut distinct = Distinct::default();
    distinct.add(&[0, 5, 5]);
    distinct.add(&[6, 5, 0]);
    assert_eq!((distinct.known_repeats(), distinct.count()), (3, 3));
}

#[test]
fn distinct_forgets_a_value_however_long_ago_it_came() {
    let mut distinct = Distinct::default();
    for gap in [1, 8190, 8191, 8192, 8191, 8191, 16_382] {
        distinct.add(&[0, 7]);
        assert_eq!((distinct.count(), distinct.known_repeats()), (2, 0), "before a gap of {gap}");
        (0..gap).for_each(|_| distinct.clear());
    }
    for _ in 0..20_000 {
        distinct.add(&colliding(3).chain(colliding(2)).collect::<Vec<_>>());
        assert_eq!(distinct.count(), 3);
        distinct.clear();
    }
}

/// With probing, this would take about 10^11 steps and never be seen to finish.
#[test]
fn distinct_counts_a_million_colliding_values() {
    let mut distinct = Distinct::default();
    distinct.add(&colliding(500_000).chain(colliding(500_000)).collect::<Vec<_>>());
    assert_eq!(distinct.count(), 500_000);
}

/// If each count sorted the values again, this would never be seen to finish.
#[test]
fn distinct_can_be_counted_after_each_value() {
    let mut distinct = Distinct::default();
    for (added, value) in (1..).zip(colliding(300_000).chain(colliding(1000))) {
        distinct.add(&[value]);
        assert_eq!(distinct.count(), added.min(300_000));
    }
}

#[test]
fn top_k_matches_a_stable_sort() {
    let mut rng = Rng::with_seed(3);
    for k in (0..5).cycle().take(2000) {
        let ranks = values(&mut rng, 10, 3);
        let mut top = TopK::new(k);
        for (index, &rank) in ranks.iter().enumerate() {
            let ahead = ranks[..index].iter().filter(|&&earlier| earlier >= rank).count();
            assert_eq!(top.admits(&rank), ahead < k);
            top.offer(rank, index);
        }
        let mut order: Vec<usize> = (0..ranks.len()).collect();
        order.sort_by_key(|&index| Reverse(ranks[index]));
        order.truncate(k);
        assert_eq!(top.into_items(), order);
    }
}

#[test]
fn kth_smallest_matches_sorting() {
    let mut rng = Rng::with_seed(4);
    for max in [3, u32::MAX].repeat(1000) {
        let values = values(&mut rng, 6, max);
        let mut sorted = values.clone();
        sorted.sort();
        assert_eq!(kth_smallest::<0>(&values), None);
        assert_eq!(kth_smallest::<1>(&values), sorted.first().copied());
        assert_eq!(kth_smallest::<3>(&values), sorted.get(2).copied());
    }
}

#[test]
fn quoting_reveals_what_would_not_show() {
    assert_eq!(quote("é点".as_bytes()), "\"é点\"");
    assert_eq!(quote(b"1\0\x7f"), r#""1\x00\x7f""#);
    assert_eq!(quote("1\u{200B}".as_bytes()), r#""1\xe2\x80\x8b""#);
    assert_eq!(quote("\u{FEFF}1".as_bytes()), r#""\xef\xbb\xbf1""#);
}

#[test]
fn top_k_takes_few_comparisons_for_a_large_k() {
    static COMPARISONS: AtomicU64 = AtomicU64::new(0);
    #[derive(PartialEq, Eq)]
    struct Counted(u32);
    impl Ord for Counted {
        fn cmp(&self, other: &Self) -> Ordering {
            COMPARISONS.fetch_add(1, Relaxed);
            self.0.cmp(&other.0)
        }
    }
    impl PartialOrd for Counted {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }
    let mut top = TopK::new(100_000);
    (0..300_000).for_each(|index| top.offer(Counted(index / 2), index));
    assert!(COMPARISONS.load(Relaxed) < 300_000 * 3 * 17);
    assert!(top.into_items().into_iter().eq((200_000..300_000).rev().map(|index| index ^ 1)));
}
