//! Starting another program.

use anyhow::{Context, Result, ensure};
use nix::unistd::{AccessFlags, access};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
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

/// The absolute path of the file that a shell would start for this name.
pub(crate) fn on_path(name: &OsStr) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    // Joining an absolute path gives that path.
    let mut files = env::split_paths(&folders).map(|folder| folder.join(name));
    let file = files.find(|file| file.is_file() && access(file, AccessFlags::X_OK).is_ok())?;
    std::path::absolute(file).ok()
}
