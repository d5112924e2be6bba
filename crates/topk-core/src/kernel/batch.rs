//! The values on their way from a kernel to a solver.

use crate::Integer;
use alloc::vec::Vec;

/// Vector stores are whole, so a kernel may write this far past the values that it has found.
pub const SPARE: usize = 64;

#[derive(Default)]
pub struct Batch<T = u32> {
    pub slots: Vec<T>,
    pub filled: usize,
    pub wanted: usize,
    pub min: T,
    pub max: T,
    /// If so, a kernel may check and count tokens without converting them.
    pub only_checks: bool,
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    pub guess: super::guess::Guess,
}

impl<T: Integer> Batch<T> {
    /// Empties the batch and asks for `wanted` values from `min` to `max`.
    pub fn start(&mut self, wanted: usize, min: T, max: T) {
        self.slots.resize(self.slots.len().max(wanted + SPARE), min);
        (self.filled, self.wanted, self.min, self.max) = (0, wanted, min, max);
    }

    pub fn push(&mut self, value: T) {
        self.slots[self.filled] = value;
        self.filled += 1;
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.wanted
    }

    pub fn values(&self) -> &[T] {
        &self.slots[..self.filled]
    }
}
