//! Ctrl-C: stop the program under test, then unwind, so that scratch folders are removed.

use anyhow::{Result, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static MONITOR: AtomicI32 = AtomicI32::new(0);

/// From now on, SIGINT, SIGTERM and SIGHUP make `check` fail instead of ending the process.
pub fn catch() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        IS_INTERRUPTED.store(true, SeqCst);
        if let monitor @ 1.. = MONITOR.load(SeqCst) {
            // It may just have ended by itself.
            let _ = kill(Pid::from_raw(monitor), Signal::SIGTERM);
        }
    })?)
}

pub fn check() -> Result<()> {
    ensure!(!IS_INTERRUPTED.load(SeqCst), "interrupted");
    Ok(())
}

/// Passes interruptions on to the process `monitor` for as long as `wait` takes.
pub fn forwarding<T>(monitor: u32, wait: impl FnOnce() -> T) -> T {
    MONITOR.store(monitor as i32, SeqCst);
    let result = wait();
    MONITOR.store(0, SeqCst);
    result
}
