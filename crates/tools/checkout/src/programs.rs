//! The project's programs and the Rust compiler, and how each is called.

use crate::{build_folder, is_installed, relative, root};
use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// A build's result, or else the compiler's errors. The outer error is not the source's fault.
pub type Compiled<T> = Result<Result<T, String>>;

/// The words with which this user calls a tool: `topk judge`, or `scripts/judge.sh`.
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

/// The words that start another tool, which is built first if need be.
pub fn tool(name: &str) -> Result<Vec<OsString>> {
    Ok(match is_installed() {
        true => vec![env::current_exe()?.into(), name.into()],
        false => vec![build("tools", &[name])?.join(name).into()],
    })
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

/// Gives `build` the words that call rustc, in each edition that judges offer, until one works.
pub fn rustc<T>(mut build: impl FnMut(Vec<OsString>) -> Compiled<T>) -> Compiled<T> {
    let mut in_edition = |edition: &str| build(vec!["rustc".into(), edition.into()]);
    Ok(match in_edition("--edition=2021")? {
        Err(errors) if errors.contains("2024") => in_edition("--edition=2024")?,
        Err(errors) => in_edition("--edition=2024")?.map_err(|_| errors),
        built => built,
    })
}

/// A command from its words, of which there is at least one.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// Runs a compiler that needs no limits.
pub fn compile(compiler: &mut Command) -> Compiled<()> {
    let name = compiler.get_program().display().to_string();
    let output = compiler.output().with_context(|| format!("cannot start {name}"))?;
    Ok(match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    })
}

/// Runs a step that may speak for itself on standard error.
pub fn succeed(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot start {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}
