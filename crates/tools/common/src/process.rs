//! Starting another program.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::process::Command;

/// A command from its arguments, of which there is at least one.
pub fn command(arguments: &[OsString]) -> Command {
    let mut command = Command::new(&arguments[0]);
    command.args(&arguments[1..]);
    command
}

/// Runs a step that may speak for itself on standard error.
pub fn succeed(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot start {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}
