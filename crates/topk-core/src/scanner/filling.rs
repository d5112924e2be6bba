//! Filling batches of numbers: from a kernel if there is one, and else a number at a time.

use super::Scanner;
#[cfg(feature = "kernels")]
use crate::kernel::{Batch, LOOK_BACK, SPARE};
use crate::{Field, Number, Result};
use alloc::vec;

impl Scanner<'_> {
    /// Hands on `total` numbers, `size` at a time.
    #[cfg(not(feature = "kernels"))]
    pub(super) fn batches<T: Number>(
        &mut self,
        field: Field<T>,
        total: u64,
        size: usize,
        _: bool,
        mut consume: impl FnMut(&[T]),
    ) -> Result<()> {
        for done in (0..total).step_by(size) {
            let mut batch = vec![field.min; (total - done).min(size as u64) as usize];
            for (slot, nth) in batch.iter_mut().zip(done + 1..) {
                *slot = self.number(Field { place: Some((nth, total)), ..field })?;
            }
            consume(&batch);
        }
        Ok(())
    }

    /// Hands on `total` numbers, `size` at a time. If it `only_checks`, their values may be wrong.
    #[cfg(feature = "kernels")]
    pub(super) fn batches<T: Number>(
        &mut self,
        field: Field<T>,
        total: u64,
        size: usize,
        only_checks: bool,
        mut consume: impl FnMut(&[T]),
    ) -> Result<()> {
        let mut slots = vec![field.max; total.min(size as u64) as usize + SPARE];
        for done in (0..total).step_by(size) {
            let wanted = (total - done).min(size as u64) as usize;
            let mut filled = self.fill_plain(&mut slots, 0, wanted, field, only_checks);
            while filled < wanted {
                let place = Some((done + filled as u64 + 1, total));
                slots[filled] = self.number(Field { place, ..field })?;
                filled = self.fill_plain(&mut slots, filled + 1, wanted, field, only_checks);
            }
            consume(&slots[..wanted]);
        }
        Ok(())
    }

    /// Goes on filling the slots while the numbers are plain, and returns how many are then full.
    #[cfg(feature = "kernels")]
    pub(super) fn fill_plain<T: Number>(
        &mut self,
        slots: &mut [T],
        mut filled: usize,
        wanted: usize,
        field: Field<T>,
        only_checks: bool,
    ) -> usize {
        // A few numbers would not repay the kernel's setting up.
        if wanted - filled >= 8 {
            let mut batch = Batch {
                slots,
                filled,
                wanted,
                min: field.min,
                max: field.max,
                only_checks,
                #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
                guess: &mut self.guess,
            };
            let text = &self.bytes[..self.end];
            self.cursor = T::fill_batch(self.kernel, &mut batch, text, self.cursor);
            filled = batch.filled;
        }
        // At the very start a kernel cannot look back yet, so it must soon get another turn.
        if self.cursor < LOOK_BACK {
            return filled;
        }
        for slot in &mut slots[filled..wanted] {
            match self.plain(field) {
                Some(value) => *slot = value,
                None => break,
            }
            filled += 1;
        }
        filled
    }
}
