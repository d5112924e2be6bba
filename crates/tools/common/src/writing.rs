//! Writing files, but never over someone else's work.
//!
//! Each command has its own way to know its earlier files. The rule and the writing are the same.

use crate::files::shown;
use anyhow::{Context, Result};
use std::fs;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Whether a command may write to `path`: if nothing is there, not even a link to nowhere, or else
/// if what is there `is_ours`.
pub fn may_replace(path: &Path, is_ours: impl FnOnce() -> bool) -> bool {
    path.symlink_metadata().is_err() || is_ours()
}

/// Writes a generated file in one step, so that tools running side by side never see half of it.
pub fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || anyhow::Ok(draft_beside(path, bytes)?.persist(path)?);
    write().map(drop).with_context(|| cannot_write(path))
}

/// Writes to a path that the user has chosen. It may be a link or a device, which must stay one.
pub fn publish_at_chosen(path: &Path, bytes: &[u8]) -> Result<()> {
    if !path.exists() {
        return publish(path, bytes);
    }
    fs::write(path, bytes).with_context(|| cannot_write(path))
}

/// Writes a file under the first of these paths that is free, and returns that. Of two commands that
/// want a name at the same moment, only one gets it.
pub fn publish_new(paths: impl IntoIterator<Item = PathBuf>, bytes: &[u8]) -> Result<PathBuf> {
    for path in paths.into_iter().filter(|path| may_replace(path, || false)) {
        let draft = draft_beside(&path, bytes).with_context(|| cannot_write(&path))?;
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {}
            Err(failure) => return Err(failure.error).context(cannot_write(&path)),
        }
    }
    anyhow::bail!("no name is free")
}

/// Whether this is named like the file that `publish` leaves if it is cut short.
pub fn is_unfinished(path: &Path) -> bool {
    let random = path.file_name().and_then(|name| name.to_str()?.strip_prefix(".tmp"));
    random.is_some_and(|rest| {
        rest.len() == 6 && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// A temporary file with these bytes, in the folder of `path`.
fn draft_beside(path: &Path, bytes: &[u8]) -> Result<NamedTempFile> {
    let folder = path.parent().context("no folder")?;
    fs::create_dir_all(folder)?;
    let usual = fs::Permissions::from_mode(0o666);
    let mut draft = tempfile::Builder::new().permissions(usual).tempfile_in(folder)?;
    draft.write_all(bytes)?;
    Ok(draft)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn writers_side_by_side_never_get_the_same_new_name() {
        let folder = tempfile::tempdir().unwrap();
        let names = || (1..).map(|number| folder.path().join(format!("{number}")));
        std::thread::scope(|scope| {
            for writer in 0..8_u8 {
                scope.spawn(move || {
                    for turn in 0..25 {
                        publish_new(names(), &[writer, turn]).unwrap();
                    }
                });
            }
        });
        assert!(names().take(200).map(|path| fs::read(path).unwrap()).all_unique());
    }
}
