//! Building the project's own solvers and tools when another tool needs them.

use crate::process::succeed;
use crate::root::{build_folder, is_installed, root};
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// Builds one solver, so that a fault in another does not matter, and returns its executable.
pub fn solver(name: &str) -> Result<PathBuf> {
    Ok(build("release", &[name])?.join(name))
}

/// Builds several solvers in one call of Cargo. That is quicker, since each uses one core for most of
/// its build.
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
