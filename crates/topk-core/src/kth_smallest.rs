//! The value that comes k-th.

/// The `K`-th of the sorted values, counted from 1, with equal values counted separately.
///
/// **Constraints:** meant for small `K`. The result is `None` unless `K` is 1 to `values.len()`.
///
/// **Complexity:** O(K) per value, with no branch on the data.
///
/// ```
/// use topk_core::kth_smallest;
///
/// assert_eq!(kth_smallest::<3>(&[9, 1, 4, 1]), Some(4));
/// assert_eq!(kth_smallest::<3>(&[9, 1]), None);
/// ```
#[inline]
#[must_use]
pub fn kth_smallest<const K: usize>(values: &[u32]) -> Option<u32> {
    let mut smallest = [u32::MAX; K];
    for &value in values {
        // Each place keeps the lesser value and passes the greater one on.
        let mut passed = value;
        for kept in &mut smallest {
            let greater = passed.max(*kept);
            *kept = passed.min(*kept);
            passed = greater;
        }
    }
    smallest.last().copied().filter(|_| K <= values.len())
}
