//! The types that pass between the judge and a monitor.

use std::process::ExitStatus;
use std::time::Duration;

/// What a program used, its children included.
#[derive(Default)]
pub struct Usage {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
    pub hit_wall_clock_limit: bool,
    /// Whether the judge had it killed before it ended or passed a limit.
    pub was_stopped: bool,
    /// The standard error. If that was long, this is its start and its end.
    pub stderr: Vec<u8>,
}

/// The other side, if a program takes part in an interaction. The program's wall clock stands still
/// while it waits for that side.
#[derive(Clone, Copy, PartialEq)]
pub enum Partner {
    Nobody,
    Solution,
    Interactor,
}
