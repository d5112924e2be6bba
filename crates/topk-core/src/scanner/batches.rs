//! Many numbers at once: from a kernel, then the fast path, then the tokenizer.

use super::{Scanner, numbers::plain_number};
use crate::digits::is_space;
use crate::kernel::{Batch, LOOK_BACK, Purpose, SPARE};
use crate::{Field, Number, Result, Rows};
use alloc::vec;

/// Values handed to a solver at a time. Few enough to stay in the first-level cache.
pub(crate) const BATCH_SIZE: usize = 3840;

/// # Named calls
///
/// These word their errors from a [`Field`], hold no list in memory, and make the smallest bundle.
impl Scanner<'_> {
    /// Reads `count` numbers and hands them to `consume` in order, a slice at a time. It is
    /// [`list`](Self::list) for more numbers than should be held in memory.
    ///
    /// **Constraints:** `count` is a `u32`, as [`number`](Self::number) gives for a plain [`Field`] and
    /// as [`Frequencies`](crate::Frequencies) can count. `list` and `rows_of` take a `usize`.
    ///
    /// # Errors
    ///
    /// If it fails part of the way, `consume` has had the first numbers, all of them good, but may
    /// lack up to 3,839 good ones that came just before the fault. Those are gone, and the scanner
    /// stands at the token at fault. The same holds for the other calls that take `consume`.
    pub fn numbers<T: Number>(
        &mut self,
        field: Field<T>,
        count: u32,
        consume: impl FnMut(&[T]),
    ) -> Result<()> {
        self.batches(field, count.into(), BATCH_SIZE, Purpose::Convert, consume)
    }

    /// Reads numbers until the input ends, and hands them on as [`numbers`](Self::numbers) does.
    pub fn numbers_to_end<T: Number>(
        &mut self,
        field: Field<T>,
        mut consume: impl FnMut(&[T]),
    ) -> Result<()> {
        let mut slots = [field.min; BATCH_SIZE + SPARE];
        while !self.at_end()? {
            let mut filled = 0;
            while filled < BATCH_SIZE && !self.at_end()? {
                slots[filled] = self.number_by_tokenizer(field)?;
                filled += 1;
                filled += self.fill_plain(&mut slots[filled..], field, Purpose::Convert);
            }
            consume(&slots[..filled]);
        }
        Ok(())
    }

    /// Checks `count` numbers as [`numbers`](Self::numbers) does, and drops them, which is faster.
    /// Its `count` is a `u32` too.
    pub fn skip_numbers<T: Number>(&mut self, field: Field<T>, count: u32) -> Result<()> {
        self.batches(field, count.into(), BATCH_SIZE, Purpose::Check, |_| {})
    }

    /// Reads `count` rows of `WIDTH` numbers and hands them to `consume`, many rows at a time.
    ///
    /// # Panics
    ///
    /// Unless `WIDTH` is 1 to 3,840.
    ///
    /// ```
    /// use topk_core::{Field, Kernel, Rows, Scanner};
    ///
    /// let mut text = "2 -3\n4 5".as_bytes();
    /// let mut areas = Vec::new();
    /// let side = Field::new("side").within(-9_i64, 9);
    /// Scanner::new(&mut text, Kernel::detect()).rows_of(side, 2, |pairs: Rows<2, i64>| {
    ///     areas.extend(pairs.iter().map(|pair| pair[0] * pair[1]));
    /// })?;
    /// assert_eq!(areas, [-6, 20]);
    /// # Ok::<(), topk_core::Error>(())
    /// ```
    pub fn rows_of<const WIDTH: usize, T: Number>(
        &mut self,
        field: Field<T>,
        count: usize,
        mut consume: impl FnMut(Rows<WIDTH, T>),
    ) -> Result<()> {
        assert!((1..=BATCH_SIZE).contains(&WIDTH));
        // No input is long enough to tell a saturated total from the true one.
        let total = (count as u64).saturating_mul(WIDTH as u64);
        let whole_rows = BATCH_SIZE / WIDTH * WIDTH;
        let kernel = self.kernel;
        self.batches(field, total, whole_rows, Purpose::Convert, |values| {
            consume(Rows { values, kernel })
        })
    }

    /// Hands on `total` numbers, `size` at a time.
    fn batches<T: Number>(
        &mut self,
        field: Field<T>,
        total: u64,
        size: usize,
        purpose: Purpose,
        mut consume: impl FnMut(&[T]),
    ) -> Result<()> {
        let mut slots = vec![field.max; total.min(size as u64) as usize + SPARE];
        for done in (0..total).step_by(size) {
            let wanted = (total - done).min(size as u64) as usize;
            let mut filled = 0;
            while filled < wanted {
                filled += self.fill_plain(&mut slots[filled..wanted + SPARE], field, purpose);
                if filled < wanted {
                    let place = Some((done + filled as u64 + 1, total));
                    slots[filled] = self.number_by_tokenizer(Field { place, ..field })?;
                    filled += 1;
                }
            }
            consume(&slots[..wanted]);
        }
        Ok(())
    }

    /// Fills all but the `SPARE` slots while the numbers are plain, and returns how many it took.
    pub(super) fn fill_plain<T: Number>(
        &mut self,
        slots: &mut [T],
        field: Field<T>,
        purpose: Purpose,
    ) -> usize {
        let Field { min, max, .. } = field;
        let text = &self.bytes[..self.end];
        let mut batch = Batch { text, cursor: self.cursor, slots, filled: 0, min, max, purpose };
        T::fill_batch(&mut self.kernel, &mut batch);
        // At the very start a kernel cannot look back yet, so it must soon get another turn.
        if batch.cursor >= LOOK_BACK {
            fill_one_by_one(&mut batch);
        }
        self.cursor = batch.cursor;
        batch.filled
    }
}

/// Adds plain numbers to the batch by the fast path.
fn fill_one_by_one<T: Number>(batch: &mut Batch<T>) {
    let Batch { min, max, mut filled, .. } = *batch;
    let wanted = filled + batch.missing();
    let slots = &mut batch.slots[..wanted];
    let mut text = &batch.text[batch.cursor..];
    while filled < wanted {
        if let Some((value, length)) = plain_number(text, min, max) {
            slots[filled] = value;
            filled += 1;
            text = &text[length + 1..];
        } else if matches!(text.first(), Some(&byte) if is_space(byte)) {
            text = &text[1..];
        } else {
            break;
        }
    }
    batch.filled = filled;
    // Each step has passed a separator, and the cursor belongs before the last of them.
    batch.cursor = batch.cursor.max(batch.text.len() - text.len() - 1);
}
