//! Starting another program.

use crate::interrupt;
use anyhow::{Context, Result, ensure};
use nix::unistd::{AccessFlags, access};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// A command from its arguments, of which there is at least one.
pub fn command(arguments: &[OsString]) -> Command {
    let mut command = Command::new(&arguments[0]);
    command.args(&arguments[1..]);
    command
}

/// Runs a command with no input, and collects what it prints. Ctrl-C stops it, and is an error.
pub fn output(command: &mut Command) -> Result<Output> {
    let name = Path::new(command.get_program()).file_name().unwrap_or_default().to_owned();
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().with_context(|| format!("cannot start {}", name.display()))?;
    let output = interrupt::forwarding(child.id(), || child.wait_with_output())?;
    interrupt::check()?;
    Ok(output)
}

/// Runs a command that prints its own errors, and fails if the command does.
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
