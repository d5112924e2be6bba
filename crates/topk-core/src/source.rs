//! Where bytes come from.

use alloc::string::String;

/// A stream of bytes: the part of `std::io::Read` that works without `std`.
pub trait Source {
    /// Puts at least one byte at the start of `buffer` and returns how many, or 0 at the end.
    ///
    /// An error is the message for the user, such as `cannot read: Is a directory`.
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String>;
}

/// Input that is already in memory.
// Bundled only with: Kernel, Source, cli
impl Source for &[u8] {
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        let (now, later) = self.split_at(buffer.len().min(self.len()));
        buffer[..now.len()].copy_from_slice(now);
        *self = later;
        Ok(now.len())
    }
}
