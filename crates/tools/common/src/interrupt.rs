//! Ctrl-C and the like: stop the programs under test, then unwind, so that scratch folders are removed.

use anyhow::{Result, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, these signals make `check` fail instead of ending the process.
pub fn catch() -> Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || {
        for _ in signals.forever() {
            IS_INTERRUPTED.store(true, SeqCst);
            monitors().iter().copied().for_each(stop);
        }
    });
    Ok(())
}

/// Fails once one of the signals has come.
pub fn check() -> Result<()> {
    ensure!(!IS_INTERRUPTED.load(SeqCst), "interrupted");
    Ok(())
}

/// Passes interruptions on to the process `monitor` for as long as `wait` takes.
pub fn forwarding<T>(monitor: u32, wait: impl FnOnce() -> T) -> T {
    monitors().push(monitor);
    if check().is_err() {
        stop(monitor);
    }
    let result = wait();
    monitors().retain(|&other| other != monitor);
    result
}

/// Has a monitor kill its program.
pub fn stop(monitor: u32) {
    // The monitor may just have ended by itself.
    let _ = kill(Pid::from_raw(monitor as i32), Signal::SIGTERM);
}

fn monitors() -> MutexGuard<'static, Vec<u32>> {
    static MONITORS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    MONITORS.lock().unwrap_or_else(PoisonError::into_inner)
}
