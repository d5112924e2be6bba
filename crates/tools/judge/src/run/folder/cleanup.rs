//! Undoing what a program has done to its folder.

use super::entry::Entry;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::SystemTime;

const MOST_WRITTEN_FILES_READ: usize = 16;

/// One cleaning of the folders after a run. It collects the files that the program wrote.
pub struct Cleanup<'a> {
    pub input: &'a str,
    pub wanted: &'a str,
    pub written: Vec<(OsString, Vec<u8>)>,
}

impl Cleanup<'_> {
    pub fn renew(&mut self, folder: &Path, entries: &HashMap<OsString, Entry>) -> Result<()> {
        if folder.is_symlink() {
            fs::remove_file(folder)?;
        }
        // The folder may be gone, and is then made anew.
        let _ = unlock(folder);
        // The folder's time is reset to the epoch below, so any entry that was added or removed shows
        // in it.
        let has_changed = modified(folder) != Some(SystemTime::UNIX_EPOCH);
        let intact =
            if has_changed { self.discard_strays(folder, entries)? } else { HashSet::new() };
        for (name, entry) in entries {
            let path = folder.join(name);
            if !has_changed || intact.contains(name) {
                let is_modified =
                    matches!(entry, Entry::Copy(real) if modified(real) != modified(&path));
                if !is_modified {
                    continue;
                }
                self.discard(folder, name)?;
            }
            entry.create(&path)?;
        }
        Ok(File::open(folder)?.set_modified(SystemTime::UNIX_EPOCH)?)
    }

    /// Removes whatever does not belong in the folder, and returns the names of what does.
    fn discard_strays(
        &mut self,
        folder: &Path,
        entries: &HashMap<OsString, Entry>,
    ) -> Result<HashSet<OsString>> {
        fs::create_dir_all(folder)?;
        let mut intact = HashSet::new();
        for found in folder.read_dir()? {
            let found = found?;
            let name = found.file_name();
            let is_link = found.file_type()?.is_symlink();
            if entries.get(&name).is_some_and(|entry| is_link == matches!(entry, Entry::Link(_))) {
                intact.insert(name);
            } else {
                self.discard(folder, &name)?;
            }
        }
        Ok(intact)
    }

    fn discard(&mut self, folder: &Path, name: &OsString) -> std::io::Result<()> {
        let path = folder.join(name);
        let has_room = name == self.wanted || self.written.len() < MOST_WRITTEN_FILES_READ;
        // A link could lead the judge to a file that the program may not read, such as the answer.
        if path.symlink_metadata()?.is_file() && name != self.input && has_room {
            self.written.extend(fs::read(&path).map(|bytes| (name.clone(), bytes)));
        }
        if fs::remove_file(&path).is_ok() {
            return Ok(());
        }
        unlock_all(&path)?;
        fs::remove_dir_all(&path)
    }
}

/// Removes all that a program has left in a folder.
pub fn empty(folder: &Path) -> std::io::Result<()> {
    unlock_all(folder)?;
    fs::remove_dir_all(folder)?;
    fs::create_dir(folder)
}

/// Gives back the permissions that a program has taken from a folder.
fn unlock(folder: &Path) -> std::io::Result<()> {
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755))
}

/// Unlocks a folder and all the folders below it.
fn unlock_all(folder: &Path) -> std::io::Result<()> {
    unlock(folder)?;
    for entry in folder.read_dir()?.flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock_all(&entry.path())?;
        }
    }
    Ok(())
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
