//! Many numbers at once, which is where the kernels come in.

use super::Scanner;
use crate::kernel::Batch;
use crate::{Error, Field, Integer, Rows};
use alloc::boxed::Box;

/// Values handed to a solver at a time. Few enough to stay in the first-level cache.
const BATCH_SIZE: usize = 3840;

impl Scanner<'_> {
    /// Reads `count` numbers and hands them to `consume` in order, a slice at a time.
    ///
    /// # Errors
    ///
    /// If it fails part of the way, `consume` has had the first numbers, all of them good, but may
    /// lack up to 3,839 good ones that came just before the fault. Those are gone, and the scanner
    /// stands at the token at fault. The same holds for the other calls that take `consume`.
    pub fn numbers<T: Integer>(
        &mut self,
        field: Field<T>,
        count: u32,
        consume: impl FnMut(&[T]),
    ) -> Result<(), Error> {
        self.batches(field, count.into(), BATCH_SIZE, false, consume)
    }

    /// Reads numbers until the input ends, and hands them on as [`numbers`](Self::numbers) does.
    pub fn numbers_to_end<T: Integer>(
        &mut self,
        field: Field<T>,
        mut consume: impl FnMut(&[T]),
    ) -> Result<(), Error> {
        let mut batch = Batch::default();
        loop {
            batch.start(BATCH_SIZE, field.min, field.max);
            while !self.hurry(&mut batch) && !self.at_end()? {
                batch.push(self.number(field)?);
            }
            if batch.values().is_empty() {
                return Ok(());
            }
            consume(batch.values());
        }
    }

    /// Checks `count` numbers as [`numbers`](Self::numbers) does, and drops them, which is faster.
    pub fn skip_numbers<T: Integer>(&mut self, field: Field<T>, count: u32) -> Result<(), Error> {
        self.batches(field, count.into(), BATCH_SIZE, true, |_| {})
    }

    /// Reads `count` rows of `WIDTH` numbers and hands them to `consume`, many rows at a time.
    ///
    /// # Panics
    ///
    /// Unless `WIDTH` is 1 to 3,840.
    pub fn rows<const WIDTH: usize>(
        &mut self,
        field: Field,
        count: u32,
        mut consume: impl FnMut(Rows<WIDTH>),
    ) -> Result<(), Error> {
        assert!((1..=BATCH_SIZE).contains(&WIDTH));
        let kernel = self.kernel;
        let total = u64::from(count) * WIDTH as u64;
        self.batches(field, total, BATCH_SIZE / WIDTH * WIDTH, false, |values| {
            consume(Rows { values, kernel })
        })
    }

    fn batches<T: Integer>(
        &mut self,
        field: Field<T>,
        total: u64,
        size: usize,
        only_checks: bool,
        mut consume: impl FnMut(&[T]),
    ) -> Result<(), Error> {
        let mut batch: Box<Batch<T>> =
            self.batch.take().and_then(|last| last.downcast().ok()).unwrap_or_default();
        batch.only_checks = only_checks;
        let mut done = 0;
        while done < total {
            batch.start((total - done).min(size as u64) as usize, field.min, field.max);
            while !self.hurry(&mut batch) {
                let nth = done + batch.filled as u64 + 1;
                batch.push(self.number(Field { place: Some((nth, total)), ..field })?);
            }
            done += batch.filled as u64;
            consume(batch.values());
        }
        self.batch = Some(batch);
        Ok(())
    }

    /// Lets the kernel take what it can, and tells whether the batch is full. If not, the kernel has
    /// met the end of the buffer or a token that it will not judge.
    fn hurry<T: Integer>(&mut self, batch: &mut Batch<T>) -> bool {
        // The bundler sets this as its last resort, and then drops the kernels as unused.
        #[cfg(not(tokenizer_only))]
        {
            self.buffer.cursor = self.kernel.fill(batch, self.buffer.text(), self.buffer.cursor);
        }
        batch.is_full()
    }
}
