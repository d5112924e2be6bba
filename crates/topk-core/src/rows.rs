//! Many short records at once, so that a selection can run across them.

use crate::Kernel;
use alloc::{vec, vec::Vec};

/// Consecutive rows of `WIDTH` numbers, as [`Scanner::rows_of`](crate::Scanner::rows_of) gives them.
///
/// ```
/// use topk_core::{Field, Kernel, Rows, Scanner};
///
/// let mut text = "7 5 9 8\n2 2 2 1\n".as_bytes();
/// Scanner::new(&mut text, Kernel::detect()).rows_of(Field::new("time"), 2, |rows: Rows<4>| {
///     assert!(rows.iter().eq([[7, 5, 9, 8], [2, 2, 2, 1]]));
///     assert_eq!(rows.kth_smallest_positions::<3>(), [3, 0]);
/// })?;
/// # Ok::<(), topk_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a, const WIDTH: usize, T = u32> {
    pub(crate) values: &'a [T],
    pub(crate) kernel: Kernel,
}

impl<'a, const WIDTH: usize, T> Rows<'a, WIDTH, T> {
    /// The rows, in order.
    pub fn iter(&self) -> impl Iterator<Item = &'a [T]> {
        self.values.chunks_exact(WIDTH)
    }
}

impl<const WIDTH: usize> Rows<'_, WIDTH> {
    /// For each row, the first position, from 0, that holds its
    /// [`K`-th smallest](crate::kth_smallest) value.
    ///
    /// **Complexity:** O(K) per value; a vector kernel takes eight rows at once.
    ///
    /// # Panics
    ///
    /// Unless `K` is 1 to `WIDTH`.
    #[must_use]
    pub fn kth_smallest_positions<const K: usize>(&self) -> Vec<u32> {
        assert!((1..=WIDTH).contains(&K));
        let mut positions = vec![0; self.values.len() / WIDTH];
        self.kernel.select::<WIDTH, K>(self.values, &mut positions);
        positions
    }
}
