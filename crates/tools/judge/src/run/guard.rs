//! Keeping a user's file as it was, where a program can reach it by an absolute path.

use super::folder::modified;
use anyhow::Result;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

/// A user's file as it was before a run.
pub struct Guard {
    path: PathBuf,
    before: Option<(Vec<u8>, SystemTime)>,
}

impl Guard {
    pub fn new(path: PathBuf) -> Self {
        Self { before: modified(&path).and_then(|date| Some((fs::read(&path).ok()?, date))), path }
    }

    /// Puts the file back if it has changed, and then returns its path.
    pub fn restore(self) -> Result<Option<PathBuf>> {
        if Self::new(self.path.clone()).before == self.before {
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
