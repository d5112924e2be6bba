//! Ending cleanly after Ctrl-C. The signal stops the child processes, and the command then returns an
//! error through all its callers, which removes its temporary folders.

use anyhow::{Result, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

const SIGNALS: [i32; 4] = [SIGINT, SIGQUIT, SIGTERM, SIGHUP];

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, these signals make `check` fail instead of ending the process.
pub fn catch() -> Result<()> {
    // A child may die of the same signal, so the handler sets the flag before anyone can blame the child.
    for signal in SIGNALS {
        signal_hook::flag::register(signal, IS_INTERRUPTED.clone())?;
    }
    let mut signals = signal_hook::iterator::Signals::new(SIGNALS)?;
    std::thread::spawn(move || {
        for _ in signals.forever() {
            children().iter().copied().for_each(stop);
        }
    });
    Ok(())
}

/// Fails once one of the signals has come.
pub fn check() -> Result<()> {
    ensure!(!IS_INTERRUPTED.load(SeqCst), "interrupted");
    Ok(())
}

/// Passes interruptions on to a child process for as long as `wait` takes.
pub fn forwarding<T>(child: u32, wait: impl FnOnce() -> T) -> T {
    children().push(child);
    if check().is_err() {
        stop(child);
    }
    let result = wait();
    children().retain(|&other| other != child);
    result
}

/// Asks a child process to end.
pub fn stop(child: u32) {
    // The child may just have ended by itself.
    let _ = kill(Pid::from_raw(child as i32), Signal::SIGTERM);
}

fn children() -> MutexGuard<'static, Vec<u32>> {
    static CHILDREN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}
