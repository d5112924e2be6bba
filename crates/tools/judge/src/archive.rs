//! A zip in place of a folder. The export tool unpacks it, so a first verdict waits for no zip library.

use crate::{run, show};
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

/// Holds what has been unpacked, until it is dropped.
#[derive(Default)]
pub struct Archives(Vec<TempDir>);

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && path.is_file()
}

impl Archives {
    /// The path itself, or a folder with its contents if it is a zip.
    pub fn open(&mut self, path: &Path) -> Result<PathBuf> {
        if !is_zip(path) {
            return Ok(path.into());
        }
        let (scratch, mut tool) = (run::scratch()?, checkout::command(&checkout::tool("export")?));
        let folder = scratch.path().to_owned();
        self.0.push(scratch);
        tool.arg("--unpack").arg(Path::new(".").join(path)).arg("-o").arg(&folder);
        checkout::compile(&mut tool)?.map_err(|error| {
            let why = show::text(error.trim().trim_start_matches("error: ").as_bytes());
            anyhow!("{why}").context(format!("cannot unpack {}", show::path(path)))
        })?;
        let origin = origin(path);
        origins().push((folder.clone(), origin));
        Ok(folder)
    }
}

/// The one folder that a zip holds, if it holds nothing else. Zipping a folder gives that.
pub fn sole_folder(unpacked: &Path) -> Option<PathBuf> {
    let [only] = checkout::inside(unpacked).ok()?.try_into().ok()?;
    (origin(unpacked) != unpacked && only.is_dir()).then_some(only)
}

/// A path as the user knows it: `hand-ins.zip/ann.c` for a file that was unpacked.
pub fn origin(path: &Path) -> PathBuf {
    let inside = |(folder, zip): &(PathBuf, PathBuf)| {
        Some(zip.iter().chain(path.strip_prefix(folder).ok()?).collect())
    };
    origins().iter().find_map(inside).unwrap_or(path.into())
}

fn origins() -> MutexGuard<'static, Vec<(PathBuf, PathBuf)>> {
    static ORIGINS: Mutex<Vec<(PathBuf, PathBuf)>> = Mutex::new(Vec::new());
    ORIGINS.lock().unwrap_or_else(PoisonError::into_inner)
}
