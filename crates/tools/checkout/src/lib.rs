//! What every tool needs: paths in the checkout, building in it, and exit codes.

use anyhow::{Context, Result, ensure};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

/// `println!` that returns an error, rather than panicking, when the reader has gone.
#[macro_export]
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($argument)*)?
    }};
}

/// 0 if all is well, 1 if the tool found a fault, and 2 if it could not do its job.
pub fn exit_code(outcome: Result<bool>) -> ExitCode {
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(io::ErrorKind::BrokenPipe) {
                eprintln!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}

/// The checkout that the calling script or Cargo names. It is not compiled in, because a checkout
/// can be copied together with its build folder.
pub fn root() -> PathBuf {
    let from_cargo = || {
        Some(
            Path::new(&env::var_os("CARGO_MANIFEST_DIR")?)
                .ancestors()
                .find(|folder| folder.join("Cargo.lock").exists())?
                .into(),
        )
    };
    env::var_os("TOPK_ROOT").map(PathBuf::from).or_else(from_cargo).unwrap_or(".".into())
}

/// Where things are built.
pub fn build_folder() -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.unwrap_or_else(|| root().join("target"))
}

/// A path as it is best shown: from the caller's folder if it lies below that.
pub fn relative(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// Builds one solver, so that a fault in another does not matter, and returns its executable.
pub fn solver(name: &str) -> Result<PathBuf> {
    build("release", name)
}

/// Builds another tool and returns its executable.
pub fn tool(name: &str) -> Result<PathBuf> {
    build("tools", name)
}

fn build(profile: &str, package: &str) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(root()).args(["build", "--profile", profile, "--package", package]);
    cargo.arg("--target-dir").arg(build_folder()).stdin(Stdio::null()).stderr(Stdio::piped());
    let mut cargo = cargo.spawn().context("cannot start cargo")?;
    // Without its last line, Cargo speaks only when there is something to build.
    for line in BufReader::new(cargo.stderr.take().expect("it is piped")).lines() {
        let line = line?;
        if !line.contains("Finished") {
            eprintln!("{line}");
        }
    }
    ensure!(cargo.wait()?.success(), "{package} does not build");
    Ok(build_folder().join(profile).join(package))
}

/// Runs a step that may speak for itself on standard error.
pub fn succeed(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot start {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// A file's bytes, or an error that names it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", shown(path)))
}

/// The same for a file of text.
pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", shown(path)))
}

/// Whether two paths lead to one file, through links of either kind.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    identity(one).is_some() && identity(one) == identity(other)
}

/// Writes a generated file in one step, so that tools running side by side never see half of it.
pub fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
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
    write().with_context(|| format!("cannot write {}", shown(path)))
}

/// A path for an error, with no control byte in it.
fn shown(path: &Path) -> String {
    path.to_string_lossy().escape_debug().to_string()
}
