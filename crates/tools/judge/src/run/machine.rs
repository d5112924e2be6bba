//! Faults of the machine, which must never become a program's verdict.

use super::{Outcome, Runtime};
use crate::model::MEGABYTE;
use crate::model::show::{self, WIDE};
use anyhow::{Context, Result, bail, ensure};
use nix::sys::resource::{Resource, getrlimit};
use std::io::Write;

/// What a Java virtual machine says when it cannot start.
const NO_JVM: [&str; 3] = [
    "Error occurred during initialization of VM",
    "insufficient memory for the Java Runtime",
    "Could not create the Java Virtual Machine",
];

/// Fails if the machine may have caused a run's failure. The run's output needs `room` bytes of disk.
pub fn check_run(
    runtime: Runtime,
    Outcome { usage, limits, stdout, .. }: &Outcome,
    room: u64,
) -> Result<()> {
    check_room(room)?;
    if usage.status.success() {
        return Ok(());
    }
    let said = [&stdout[..stdout.len().min(WIDE)], &usage.stderr].concat();
    if runtime == Runtime::Java
        && NO_JVM.iter().any(|words| String::from_utf8_lossy(&said).contains(words))
    {
        bail!("Java cannot start: {}", show::line(&said, WIDE));
    }
    // Java and the sanitizers reserve far more memory than they use.
    let reserves = matches!(runtime, Runtime::Java | Runtime::Sanitized);
    let space = if reserves { 64 << 30 } else { 2 * limits.memory + limits.stack };
    for (resource, needed, option) in [
        (Resource::RLIMIT_AS, space, "-v"),
        (Resource::RLIMIT_DATA, space, "-d"),
        (Resource::RLIMIT_FSIZE, limits.output, "-f"),
        (Resource::RLIMIT_CPU, limits.cpu.as_secs().saturating_add(1), "-t"),
    ] {
        let is_enough = getrlimit(resource)?.0 >= needed;
        ensure!(
            is_enough,
            "the program failed, but this shell's `ulimit {option}` may be why; raise it"
        );
    }
    Ok(())
}

/// Fails if the folder for temporary files has no room for this many bytes.
pub fn check_room(bytes: u64) -> Result<()> {
    let folder = std::env::temp_dir();
    let block = vec![1; MEGABYTE as usize];
    let fill = || {
        let mut file = tempfile::tempfile()?;
        (0..bytes.div_ceil(MEGABYTE)).try_for_each(|_| file.write_all(&block))
    };
    fill().with_context(|| {
        format!("the disk of {} is full; free some of it, or set TMPDIR", show::path(&folder))
    })
}
