//! The k-th smallest of each row, in safe Rust.

use crate::kth_smallest;

pub fn select_row_by_row<const WIDTH: usize, const K: usize>(
    values: &[u32],
    positions: &mut [u32],
) {
    for (row, position) in values.chunks_exact(WIDTH).zip(positions) {
        let kth = kth_smallest::<K>(row);
        let mut first_match = 0;
        // Backwards, so the first match is written last and no early exit is mispredicted.
        for (at, &value) in row.iter().enumerate().rev() {
            first_match = if Some(value) == kth { at as u32 } else { first_match };
        }
        *position = first_match;
    }
}
