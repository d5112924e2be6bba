//! The values on their way from a kernel to a solver.

use alloc::{vec, vec::Vec};

/// Vector stores are whole, so a kernel may write this far past the values that it has found.
pub const SPARE: usize = 32;

pub struct Batch {
    pub slots: Vec<u32>,
    pub filled: usize,
    pub wanted: usize,
    pub max: u32,
    /// If not, a kernel may check and count tokens without converting them.
    pub needs_values: bool,
}

impl Batch {
    pub fn new(capacity: usize) -> Self {
        Self { slots: vec![0; capacity + SPARE], filled: 0, wanted: 0, max: 0, needs_values: true }
    }

    /// Empties the batch and asks for `wanted` values, none above `max`.
    pub fn start(&mut self, wanted: usize, max: u32) {
        (self.filled, self.wanted, self.max) = (0, wanted, max);
    }

    pub fn push(&mut self, value: u32) {
        self.slots[self.filled] = value;
        self.filled += 1;
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.wanted
    }

    pub fn values(&self) -> &[u32] {
        &self.slots[..self.filled]
    }
}
