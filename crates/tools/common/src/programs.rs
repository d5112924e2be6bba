//! The project's programs, and how each is called.

use crate::files::relative;
use crate::root::{build_folder, is_installed, root};
use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// The arguments with which this user calls a tool: `topk judge`, or `scripts/judge.sh`.
pub fn called(tool: &str) -> Vec<OsString> {
    if is_installed() {
        return vec![env::args_os().next().unwrap_or("topk".into()), tool.into()];
    }
    let script = root().join(format!("scripts/{tool}.sh"));
    vec![Some(relative(&script)).filter(|path| path.iter().count() > 1).unwrap_or(&script).into()]
}

/// A tool's line of usage, as this user calls it.
pub fn usage(tool: &str, arguments: &str) -> String {
    format!("{} {arguments}", called(tool).join(OsStr::new(" ")).display())
}

/// Builds one solver, so that a fault in another does not matter, and returns its executable.
pub fn solver(name: &str) -> Result<PathBuf> {
    Ok(build("release", &[name])?.join(name))
}

/// Builds several side by side, which is quicker: each spends most of its time on one core.
pub fn build_solvers(names: &[&str]) -> Result<()> {
    build("release", names).map(drop)
}

/// The arguments that start another tool, which is built first if need be.
pub fn tool(name: &str) -> Result<Vec<OsString>> {
    if is_installed() {
        return Ok(vec![env::current_exe()?.into(), name.into()]);
    }
    Ok(vec![build("tools", &[name])?.join(name).into()])
}

/// Asks Cargo once, however many solutions need a package. Returns the executables' folder.
fn build(profile: &str, packages: &[&str]) -> Result<PathBuf> {
    static BUILT: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if packages.iter().any(|package| !built.iter().any(|done| done == package)) {
        let mut script = Command::new(root().join("scripts/xtask.sh"));
        succeed(script.args(["build", profile]).args(packages).stdin(Stdio::null()))
            .with_context(|| format!("{} does not build", packages.join(" or ")))?;
        built.extend(packages.iter().map(|&package| package.into()));
    }
    Ok(build_folder().join(profile))
}

/// A word as a shell would take it back, without a control byte in it.
pub fn shell_word(word: &OsStr) -> String {
    let plain = word.to_str().filter(|word| !word.contains(char::is_control));
    match plain.and_then(|word| shlex::try_quote(word).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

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
