//! Writing files, but never over someone else's work.
//!
//! Each command has its own way to know its earlier files. The rule and the writing are the same.

mod drafts;
mod streams;

pub use drafts::{is_unfinished, without_links};
pub use streams::{is_standard_output, is_stream};

use crate::files::shown;
use anyhow::{Context, Result, ensure};
use drafts::{copy_settings, draft_beside, empty_draft, folder_of};
use nix::unistd::{AccessFlags, access};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Whether a command may write to `path`: if nothing is there, or else if what is there `is_ours`.
pub fn may_replace(path: &Path, is_ours: impl FnOnce() -> bool) -> bool {
    !path.exists() || is_ours()
}

/// Writes a whole file or none. A link or a device stays one, and a file keeps its owner and its mode.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if is_stream(path) {
            return streams::write(path, bytes);
        }
        let real = without_links(path);
        check_old_file(&real)?;
        draft_beside(&real, bytes, &real)?.persist(&real)?;
        Ok(())
    };
    write().with_context(|| cannot_write(path))
}

/// Fails if `write_atomically` could not write there. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<()> {
    let check = || {
        if is_standard_output(path) {
            return Ok(());
        }
        if is_stream(path) {
            return Ok(access(path, AccessFlags::W_OK).map_err(std::io::Error::from)?);
        }
        let is_named_as_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        ensure!(!path.is_dir() && !is_named_as_folder, "it is a folder");
        let real = without_links(path);
        check_old_file(&real)?;
        check_nearest_folder(folder_of(&real))
    };
    check().with_context(|| cannot_write(path))
}

/// Fails if no file could be written in this folder, which need not exist. It leaves nothing behind.
pub fn check_writable_folder(path: &Path) -> Result<()> {
    check_nearest_folder(&without_links(path)).with_context(|| cannot_write(path))
}

/// Fails if a file is there and may not be written. A rename would replace even such a file.
fn check_old_file(path: &Path) -> std::io::Result<()> {
    match File::options().append(true).open(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

fn check_nearest_folder(path: &Path) -> Result<()> {
    let existing = path.ancestors().find(|one| one.symlink_metadata().is_ok());
    let folder = existing.unwrap_or(".".as_ref());
    ensure!(folder.is_dir(), "{} is not a folder", shown(folder));
    empty_draft(folder)?;
    Ok(())
}

/// Writes a whole folder of these files beside its place, and then puts it there. Whatever the old
/// folder had too keeps its owner and its mode.
pub fn write_folder_atomically(path: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let write = || {
        let real = without_links(path);
        fs::create_dir_all(folder_of(&real))?;
        // The old folder may be private, so nobody else may see the new one yet.
        let private = fs::Permissions::from_mode(0o700);
        let drafts = tempfile::Builder::new().permissions(private).tempdir_in(folder_of(&real))?;
        let [new, old] = ["new", "old"].map(|name| drafts.path().join(name));
        for (name, bytes) in files {
            write_atomically(&new.join(name), bytes)?;
        }
        for entry in WalkDir::new(&new).contents_first(true) {
            let made = entry?.into_path();
            copy_settings(&real.join(made.strip_prefix(&new)?), &made)?;
        }
        if real.exists() {
            fs::rename(&real, old)?;
        }
        anyhow::Ok(fs::rename(new, real)?)
    };
    write().with_context(|| cannot_write(path))
}

/// Writes a file under the first of these paths that is free, and returns that. Of two commands that
/// want a name at the same moment, only one gets it. A copy of an `original` is as private as that is.
pub fn write_new(
    paths: impl IntoIterator<Item = PathBuf>,
    bytes: &[u8],
    original: Option<&Path>,
) -> Result<PathBuf> {
    for path in paths.into_iter().filter(|path| path.symlink_metadata().is_err()) {
        let draft = draft_beside(&path, bytes, original.unwrap_or(&path));
        match draft.with_context(|| cannot_write(&path))?.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {}
            Err(failure) => return Err(failure.error).context(cannot_write(&path)),
        }
    }
    anyhow::bail!("no name is free")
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
        std::os::unix::fs::symlink("file", &link).unwrap();
        write_atomically(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_folder_behind_a_link_keeps_the_modes_in_it() {
        let parent = tempfile::tempdir().unwrap();
        let link = parent.path().join("link");
        std::os::unix::fs::symlink("package", &link).unwrap();
        let files = [("data/1.in".into(), Vec::new())];
        write_folder_atomically(&link, &files).unwrap();
        let modes = [("", 0o700), ("data", 0o750), ("data/1.in", 0o600)];
        for (name, mode) in modes {
            fs::set_permissions(link.join(name), fs::Permissions::from_mode(mode)).unwrap();
        }
        write_folder_atomically(&link, &files).unwrap();
        assert!(link.is_symlink());
        for (name, mode) in modes {
            assert_eq!(link.join(name).metadata().unwrap().permissions().mode() & 0o777, mode);
        }
    }

    #[test]
    fn a_folder_that_cannot_be_finished_leaves_the_old_one() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("package");
        write_folder_atomically(&folder, &[("old".into(), b"1".into())]).unwrap();
        let clashing = [("new".into(), Vec::new()), ("new/inner".into(), Vec::new())];
        assert!(write_folder_atomically(&folder, &clashing).is_err());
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
                        write_new(names(), &[writer, turn], None).unwrap();
                    }
                });
            }
        });
        assert!(names().take(200).map(|path| fs::read(path).unwrap()).all_unique());
    }
}
