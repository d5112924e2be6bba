//! The checkout: where things are, and building in it.

use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

pub fn target() -> PathBuf {
    root().join("target")
}

/// A script's path, spelled as the caller reached `scripts/`.
pub fn script(name: &str) -> PathBuf {
    env::var_os("TOPK_SCRIPTS").map_or_else(|| root().join("scripts"), PathBuf::from).join(name)
}

/// A path as it is best shown: from the caller's folder if it lies below that.
pub fn relative(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// Builds the release binaries and returns their folder.
pub fn build_release() -> Result<PathBuf> {
    cargo(&["build", "--release"])?;
    Ok(target().join("release"))
}

pub fn cargo(arguments: &[&str]) -> Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    succeed(
        cargo.current_dir(root()).args(arguments).arg("--quiet").arg("--target-dir").arg(target()),
    )
}

/// Runs a build step, which may speak for itself on standard error.
pub fn succeed(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status =
        command.stdin(Stdio::null()).status().with_context(|| format!("cannot start {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// A command line such as `g++ -O2`, split into words as a shell would.
pub fn command(line: &str) -> Result<Command> {
    let words = shlex::split(line).unwrap_or_default();
    let (program, arguments) =
        words.split_first().with_context(|| format!("{line:?} is no command"))?;
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a generated file in one step, so that tools running side by side never see half of it.
pub fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let write = || -> Result<()> {
        let folder = path.parent().context("no folder")?;
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new()
            .permissions(fs::Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
