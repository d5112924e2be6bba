//! How an input reaches a program, and where its answer is looked for.

use anyhow::{Context, Result};
use std::fs::{self, File, FileTimes};
use std::io::Seek;
use std::path::Path;
use std::time::SystemTime;

/// How the input arrives, and where the answer is looked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Io {
    Stdin,
    Pipe,
    File,
    /// Both `Stdin` and `File`: the program chooses.
    Either,
}

impl Io {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn has_files(self) -> bool {
        matches!(self, Self::File | Self::Either)
    }
}

/// The files that a problem may use in place of the standard streams.
#[derive(Clone, Default, PartialEq)]
pub struct IoFiles {
    pub input: String,
    pub output: String,
}

impl IoFiles {
    /// The usual names for the problem of this name.
    pub fn of(problem: &str) -> Self {
        Self { input: format!("{problem}.in"), output: format!("{problem}.out") }
    }

    /// Whether a path ends in one of the two names.
    pub fn include(&self, path: &Path) -> bool {
        [&self.input, &self.output].iter().any(|name| path.file_name() == Some(name.as_ref()))
    }
}

/// Writes an input file and opens it. Its access time is set to the epoch, so that a later read shows.
pub fn offer(path: &Path, input: &[u8]) -> Result<File> {
    // A new file, in case the last program changed the old one's permissions.
    let _ = fs::remove_file(path);
    fs::write(path, input).with_context(|| format!("cannot write to the disk of {path:?}"))?;
    let file = File::open(path)?;
    file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
    Ok(file)
}

/// Whether a program has read this file. Reading the inherited descriptor moves its position, and on
/// most file systems any read changes the access time.
pub fn was_read(mut file: File) -> bool {
    let accessed = file.metadata().and_then(|file| file.accessed());
    file.stream_position().is_ok_and(|position| position > 0)
        || accessed.is_ok_and(|date| date != SystemTime::UNIX_EPOCH)
}
