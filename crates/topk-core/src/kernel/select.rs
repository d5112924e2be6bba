//! The k-th smallest of each row, in safe Rust.

use crate::kth_smallest;

pub fn row_by_row<const WIDTH: usize, const K: usize>(values: &[u32], positions: &mut [u32]) {
    for (row, first) in values.chunks_exact(WIDTH).zip(positions) {
        let kth = kth_smallest::<K>(row);
        // Backwards, so the first match is written last and no early exit is mispredicted.
        let matched = |first, (at, &value)| if Some(value) == kth { at as u32 } else { first };
        *first = row.iter().enumerate().rev().fold(0, matched);
    }
}
