//! Where the project's files are.
//!
//! A script works on its checkout, and builds what it needs there. The installed `topk` works on a
//! copy of those files in the user's cache, and holds every tool itself.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static INSTALLED_ROOT: OnceLock<PathBuf> = OnceLock::new();

/// Makes this process the installed command, whose copy of the project's files is at `root`.
pub fn install(root: PathBuf) {
    INSTALLED_ROOT.get_or_init(|| root);
}

/// Whether this process is the installed command, and not a tool that a checkout's script has started.
pub fn is_installed() -> bool {
    INSTALLED_ROOT.get().is_some()
}

/// Returns the root of the project's files: the installed copy, or the checkout that the calling script
/// or Cargo names. The path is not compiled in, because a checkout can be copied together with its
/// build folder.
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

/// The folder of the library's source files.
pub fn library_sources() -> PathBuf {
    root().join("crates/topk-core/src")
}
