//! The layer for input that is already in memory.

use crate::Source;
use alloc::string::String;

impl Source for &[u8] {
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        let (now, later) = self.split_at(buffer.len().min(self.len()));
        buffer[..now.len()].copy_from_slice(now);
        *self = later;
        Ok(now.len())
    }
}
