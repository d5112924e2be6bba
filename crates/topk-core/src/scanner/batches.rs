//! Many numbers at once.

use super::Scanner;
#[cfg(not(feature = "kernels"))]
use crate::Kernel;
#[cfg(feature = "kernels")]
use crate::kernel::SPARE;
use crate::{Field, Number, Result, Rows};

/// Values handed to a solver at a time. Few enough to stay in the first-level cache.
pub(crate) const BATCH_SIZE: usize = 3840;

impl Scanner<'_> {
    /// Reads `count` numbers and hands them to `consume` in order, a slice at a time.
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
        self.batches(field, count.into(), BATCH_SIZE, false, consume)
    }

    /// Reads numbers until the input ends, and hands them on as [`numbers`](Self::numbers) does.
    pub fn numbers_to_end<T: Number>(
        &mut self,
        field: Field<T>,
        mut consume: impl FnMut(&[T]),
    ) -> Result<()> {
        #[cfg(feature = "kernels")]
        let mut slots = [field.min; BATCH_SIZE + SPARE];
        #[cfg(not(feature = "kernels"))]
        let mut slots = [field.min; BATCH_SIZE];
        while !self.at_end()? {
            let mut filled = 0;
            while filled < BATCH_SIZE && !self.at_end()? {
                slots[filled] = self.number(field)?;
                filled += 1;
                #[cfg(feature = "kernels")]
                {
                    filled = self.fill_plain(&mut slots, filled, BATCH_SIZE, field, false);
                }
            }
            consume(&slots[..filled]);
        }
        Ok(())
    }

    /// Checks `count` numbers as [`numbers`](Self::numbers) does, and drops them, which is faster.
    pub fn skip_numbers<T: Number>(&mut self, field: Field<T>, count: u32) -> Result<()> {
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
        consume: impl FnMut(Rows<WIDTH>),
    ) -> Result<()> {
        self.rows_of(field, count as usize, consume)
    }

    /// As [`rows`](Self::rows), for numbers of any type.
    ///
    /// ```
    /// use topk_core::{Field, Kernel, Rows, Scanner};
    ///
    /// let (mut text, mut areas) = ("2 -3\n4 5".as_bytes(), Vec::new());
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
        #[cfg(feature = "kernels")]
        let kernel = self.kernel;
        #[cfg(not(feature = "kernels"))]
        let kernel = Kernel::PORTABLE;
        self.batches(field, total, BATCH_SIZE / WIDTH * WIDTH, false, |values| {
            consume(Rows { values, kernel })
        })
    }
}
