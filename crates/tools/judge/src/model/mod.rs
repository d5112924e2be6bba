//! The basic types that all the other modules use.

mod note;
pub mod show;
mod verdict;

pub use note::Note;
pub use verdict::Verdict;

use std::borrow::Cow;
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

/// What a run may use. All but the first are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory: u64,
    pub stack: u64,
    /// The most bytes for standard output and for each file.
    pub output: u64,
}

impl Limits {
    /// The limit on the wall clock, which stops a program that only waits. Waiting for a busy machine's
    /// CPU does not count.
    pub fn wall(&self) -> Duration {
        self.cpu.saturating_mul(3).saturating_add(Duration::from_secs(2))
    }
}

/// A test case in memory.
#[derive(Clone)]
pub struct TestData<'a> {
    pub input: Vec<u8>,
    pub answer: Option<Cow<'a, [u8]>>,
    /// The flags for a package's validator.
    pub flags: &'a [String],
}
