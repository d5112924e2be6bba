//! Keeping a user's file as it was, where a program can reach it by an absolute path.

use super::folder::modified;
use super::interrupt;
use anyhow::Result;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A user's file as it was before a run.
pub struct Guard {
    path: PathBuf,
    before: Option<(Vec<u8>, SystemTime)>,
    /// On the folder. Without it, another judge could take our program's output for the user's file.
    _lock: Option<File>,
}

impl Guard {
    pub fn new(folder: &Path, name: &str) -> Result<Self> {
        let lock = File::open(folder).ok();
        let path = folder.join(name);
        while let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            interrupt::check()?;
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(Self { before: state(&path), path, _lock: lock })
    }

    /// Puts the file back if it has changed, and then returns its path.
    pub fn restore(self) -> Result<Option<PathBuf>> {
        if state(&self.path) == self.before {
            return Ok(None);
        }
        match self.before {
            Some((bytes, date)) => fs::write(&self.path, bytes)
                .and_then(|()| File::open(&self.path)?.set_modified(date))?,
            None => fs::remove_file(&self.path)?,
        }
        Ok(Some(self.path))
    }
}

fn state(path: &Path) -> Option<(Vec<u8>, SystemTime)> {
    modified(path).and_then(|date| Some((fs::read(path).ok()?, date)))
}
