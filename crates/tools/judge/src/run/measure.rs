//! Measuring an executable for the benchmark.

use super::{Contents, Io, IoFiles, Outcome, Program, Rights, Runtime};
use crate::model::Limits;
use anyhow::{Result, ensure};
use std::path::Path;
use std::time::Duration;

/// What a program printed, and what that took.
pub struct Measurement {
    /// Its standard output.
    pub output: Vec<u8>,
    /// Its peak memory, in bytes.
    pub memory: u64,
}

/// Runs an executable on an input. It must succeed.
pub fn measure(executable: &Path, input: &[u8]) -> Result<Measurement> {
    let limits =
        Limits { cpu: Duration::from_secs(600), memory: 8 << 30, stack: 8 << 20, output: 1 << 30 };
    let arguments = vec![executable.into()];
    let program = Program::new(arguments, Runtime::Native, Contents::default(), Rights::default())?;
    let Outcome { usage, stdout, .. } =
        program.run(&IoFiles::default(), input, Io::Stdin, limits)?;
    ensure!(usage.status.success(), "{} failed ({})", executable.display(), usage.status);
    Ok(Measurement { output: stdout, memory: usage.memory })
}
