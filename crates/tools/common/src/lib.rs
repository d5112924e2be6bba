//! What every tool needs: the project's files, its other programs, and exit codes.
//!
//! A script works on its checkout, and builds what it needs there. The installed `topk` works on a
//! copy of those files in the user's cache, and holds every tool itself.

mod compiling;
mod files;
pub mod fixtures;
mod line_map;
mod pairing;
mod programs;
pub mod unzip;
mod walk;

pub use compiling::*;
pub use files::*;
pub use line_map::LineMap;
pub use programs::*;
pub use walk::*;

use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, io};

static INSTALLED_ROOT: OnceLock<PathBuf> = OnceLock::new();

/// `println!` that returns an error, rather than panicking, when the reader has gone.
#[macro_export]
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($argument)*)?
    }};
}

/// `eprintln!` that does not panic when standard error is full or closed.
#[macro_export]
macro_rules! complain {
    ($($argument:tt)*) => {{
        use std::io::Write;
        // There is nowhere left to tell of a failure.
        let _ = writeln!(std::io::stderr(), $($argument)*);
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
                complain!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}

/// Makes this process the installed command, whose copy of the project's files is at `root`.
pub fn install(root: PathBuf) {
    INSTALLED_ROOT.get_or_init(|| root);
}

/// Whether this is the installed command.
pub fn is_installed() -> bool {
    INSTALLED_ROOT.get().is_some()
}

/// The installed copy, or the checkout that the calling script or Cargo names. That is not compiled
/// in, because a checkout can be copied together with its build folder.
pub fn root() -> PathBuf {
    let from_cargo = || {
        let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
        package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).map(Path::to_owned)
    };
    let from_script = || env::var_os("TOPK_ROOT").map(PathBuf::from);
    INSTALLED_ROOT.get().cloned().or_else(from_script).or_else(from_cargo).unwrap_or(".".into())
}

/// Where things are built.
pub fn build_folder() -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.filter(|_| !is_installed()).unwrap_or_else(|| root().join("target"))
}
