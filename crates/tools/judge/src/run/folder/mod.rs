//! The folder that a program runs in, which is as good as new for each case.

mod cleanup;
mod entry;
mod mirror;

pub use cleanup::empty;

use anyhow::Result;
use cleanup::Cleanup;
use entry::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The name of a built program. Linkers for Windows add this ending anyway, and elsewhere it does no harm.
pub const EXECUTABLE: &str = "solution.exe";

/// What a built program finds in its folder.
#[derive(Clone, Default)]
pub struct Contents {
    /// The subfolder that it starts in.
    pub start: PathBuf,
    /// The executable. It is hard-linked into the working folder, so it must be on the file system of
    /// `TMPDIR`.
    pub executable: Option<PathBuf>,
    /// Each file's name in the folder, with the file to copy there.
    pub files: BTreeMap<PathBuf, PathBuf>,
}

pub struct Folder {
    /// Where the program starts.
    pub start: PathBuf,
    /// The folders in which it finds its input file.
    pub input_folders: BTreeSet<PathBuf>,
    /// The entries of each folder when it is fresh. Outer folders come first. So if a program has
    /// replaced a folder with a link, the link is removed before anything behind it could be.
    contents: BTreeMap<PathBuf, HashMap<OsString, Entry>>,
}

impl Folder {
    pub fn holding(top: &Path, held: &Contents) -> Result<Self> {
        let start = top.join(&held.start).components().collect::<PathBuf>();
        let copies =
            held.files.iter().map(|(name, real)| (top.join(name), Entry::Copy(real.clone())));
        let executable = held
            .executable
            .iter()
            .map(|real| (start.join(EXECUTABLE), Entry::HardLink(real.clone())));
        let mut contents: BTreeMap<PathBuf, HashMap<OsString, Entry>> =
            BTreeMap::from([(top.into(), HashMap::new()), (start.clone(), HashMap::new())]);
        for (path, entry) in copies.chain(executable) {
            let entries = [entry].into_iter().chain(std::iter::repeat_with(|| Entry::Folder));
            for (path, entry) in path.ancestors().take_while(|&path| path != top).zip(entries) {
                let siblings = contents.entry(path.parent().unwrap_or(top).into()).or_default();
                siblings.insert(path.file_name().unwrap_or_default().into(), entry);
            }
        }
        Self { input_folders: [start.clone()].into(), start, contents }.make()
    }

    /// Restores the folder after a run, and returns the names and contents of files that the program
    /// wrote. Those are any file called `wanted` and a few others, but never `input`.
    pub fn renew(&self, input: &str, wanted: &str) -> Result<Vec<(OsString, Vec<u8>)>> {
        let mut cleanup = Cleanup { input, wanted, written: Vec::new() };
        for (folder, entries) in &self.contents {
            cleanup.renew(folder, entries)?;
        }
        Ok(cleanup.written)
    }

    fn make(self) -> Result<Self> {
        self.renew("", "")?;
        Ok(self)
    }
}
