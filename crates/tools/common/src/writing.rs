//! Writing files, but never over someone else's work.
//!
//! Each command has its own way to know its earlier files. The rule and the writing are the same.

use crate::files::shown;
use anyhow::{Context, Result};
use signal_hook::consts::SIGXFSZ;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};
use tempfile::NamedTempFile;

/// How the names of a process's open streams start. They may lead to a file that is in use.
const STREAMS: [&str; 3] = ["/dev/std", "/dev/fd/", "/proc/"];

/// Whether a command may write to `path`: if nothing is there, not even a link to nowhere, or else
/// if what is there `is_ours`.
pub fn may_replace(path: &Path, is_ours: impl FnOnce() -> bool) -> bool {
    path.symlink_metadata().is_err() || is_ours()
}

/// Writes a file beside its place and then renames it, so that a failure leaves the old one whole.
/// A link or a device stays one, and a file keeps its permissions.
pub fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if is_stream(path) {
            return Ok(fs::write(path, bytes)?);
        }
        let real = path.canonicalize().unwrap_or(path.into());
        draft_beside(&real, bytes)?.persist(&real)?;
        anyhow::Ok(())
    };
    write().with_context(|| cannot_write(path))
}

/// Fails if `publish` could not write there. It leaves no file.
pub fn check_writable(path: &Path) -> Result<()> {
    if !is_stream(path) {
        let real = path.canonicalize().unwrap_or(path.into());
        draft_beside(&real, b"").with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// Writes a whole folder of these files beside its place, and then puts it there.
pub fn publish_folder(path: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let write = || {
        let parent = path.parent().context("no folder")?;
        fs::create_dir_all(parent)?;
        let drafts = tempfile::tempdir_in(parent)?;
        let new = drafts.path().join("new");
        for (name, bytes) in files {
            publish(&new.join(name), bytes)?;
        }
        if path.exists() {
            fs::rename(path, drafts.path().join("old"))?;
        }
        anyhow::Ok(fs::rename(new, path)?)
    };
    write().with_context(|| cannot_write(path))
}

fn is_stream(path: &Path) -> bool {
    let is_device = path.exists() && !path.is_file();
    is_device || STREAMS.iter().any(|start| path.to_string_lossy().starts_with(start))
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
    survive_size_limit();
    let folder = path.parent().context("no folder")?;
    fs::create_dir_all(folder)?;
    let usual = fs::Permissions::from_mode(0o666);
    let mut draft = tempfile::Builder::new().permissions(usual).tempfile_in(folder)?;
    if path.exists() {
        // A rename would replace even a file that may not be written.
        let old = File::options().append(true).open(path)?;
        draft.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Makes a write past `ulimit -f` an error. Its signal would end the process, and leave the draft.
fn survive_size_limit() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        signal_hook::flag::register(SIGXFSZ, Arc::default()).expect("this signal may be caught");
    });
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn a_link_stays_one_and_its_file_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        publish(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_folder_that_cannot_be_finished_leaves_the_old_one() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("package");
        publish_folder(&folder, &[("old".into(), b"1".into())]).unwrap();
        let clashing = [("new".into(), Vec::new()), ("new/inner".into(), Vec::new())];
        assert!(publish_folder(&folder, &clashing).is_err());
        assert_eq!(crate::walk(parent.path()).unwrap().files, [folder.join("old")]);
        assert_eq!(parent.path().read_dir().unwrap().count(), 1);
    }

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
