//! Choosing where a finished file goes. It never replaces the user's own work.

use crate::options::Options;
use anyhow::{Result, ensure};
use common::cargo::MANIFEST;
use std::fs;
use std::path::{Path, PathBuf};

/// Cargo builds every `.rs` file in these folders of a package, and each of these files.
const TARGET_FOLDERS: [&str; 4] = ["src/bin", "examples", "tests", "benches"];
const TARGET_FILES: [&str; 3] = ["src/main.rs", "src/lib.rs", "build.rs"];

pub struct Destination {
    pub path: PathBuf,
}

impl Destination {
    /// For a file of this `name`, made from the user's program `main` if there is one. It fails if the
    /// file must not or cannot be written.
    pub fn new(options: &Options, name: &Path, main: Option<&Path>) -> Result<Self> {
        let chosen = options.output.as_deref();
        let is_installed = common::is_installed();
        let mut path = match chosen {
            Some(path) => path.into(),
            None if !is_installed => common::root().join("target/submit").join(name),
            None if main.is_none() => Path::new(".").join(name),
            None => Path::new(".").join(name).with_extension("bundle.rs"),
        };
        ensure!(!main.is_some_and(|main| common::is_same_file(main, &path)), in_the_way(&path));
        if let Some(package) = package_that_would_build(&path) {
            ensure!(
                chosen.is_none(),
                "Cargo would build {path:?} as part of its package; choose another path with -o"
            );
            path = package.join(path.file_name().unwrap_or_default());
        }
        // In the user's folder, a file of our name may well be their own attempt.
        let is_ours = || fs::read(&path).is_ok_and(|bytes| receipt(&bytes).exists());
        let is_foreign = chosen.is_none() && is_installed && !common::may_replace(&path, is_ours);
        ensure!(!is_foreign, in_the_way(&path));
        common::check_writable(&path)?;
        common::keep_report_apart_from(&path);
        Ok(Self { path })
    }

    /// Fails if the file would replace one of the program's sources.
    pub fn check_apart_from(&self, sources: &[PathBuf]) -> Result<()> {
        let is_source = sources.iter().any(|source| common::is_same_file(source, &self.path));
        ensure!(!is_source, in_the_way(&self.path));
        Ok(())
    }
}

/// The folder of the package that would have a file at this path among its targets, if there is one.
fn package_that_would_build(file: &Path) -> Option<PathBuf> {
    let folder = Path::new(".").join(file).with_file_name("");
    let folder = folder.canonicalize().or_else(|_| std::path::absolute(&folder)).ok()?;
    let package = folder.ancestors().find(|folder| folder.join(MANIFEST).is_file())?;
    let inner = folder.strip_prefix(package).ok()?.join(file.file_name()?);
    // A target with modules is a folder that has a `main.rs`.
    let target = if inner.ends_with("main.rs") { inner.parent()? } else { &inner };
    let is_in_target_folder =
        |path: &Path| TARGET_FOLDERS.iter().any(|folder| path.parent() == Some(folder.as_ref()));
    let is_target = TARGET_FILES.iter().any(|target| inner == Path::new(target))
        || is_in_target_folder(&inner)
        || is_in_target_folder(target);
    (is_target && file.extension() == Some("rs".as_ref())).then(|| package.into())
}

fn in_the_way(path: &Path) -> String {
    format!(
        "the bundle would replace {path:?}, which is your own work; choose another path with -o"
    )
}

/// Lets a later run of the installed command know this file as its own.
pub fn remember(text: &str) -> Result<()> {
    common::write_atomically(&receipt(text.as_bytes()), b"")
}

/// An empty file in the cache, which shows that the installed command wrote just these bytes.
fn receipt(bundle: &[u8]) -> PathBuf {
    let name = format!("{}-{:08x}", bundle.len(), crc32fast::hash(bundle));
    common::root().with_file_name("bundles").join(name)
}
