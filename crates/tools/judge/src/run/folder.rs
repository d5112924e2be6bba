//! The folder that a program runs in, which is as good as new for each case.
//!
//! For a typed command it is a mirror of the user's folder, made of links. So are the folders
//! above it, so that `..` works, and those that the command names, so that a program which changes
//! into its own folder finds its input there and not the user's files.

use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A write through a link is denied. So a small file is copied, unless its folder has more entries
/// than this, and the command does not name it.
const MOST_COPIED: usize = 256;
const LARGEST_COPIED: u64 = 1 << 20;
const MOST_WRITTEN_FILES_READ: usize = 16;

/// The name of a built program. Linkers for Windows add this ending anyway, and elsewhere it does no harm.
pub const EXECUTABLE: &str = "solution.exe";

/// What a built program finds in its folder.
#[derive(Clone, Default)]
pub struct Contents {
    /// The subfolder that it starts in.
    pub start: PathBuf,
    /// It is put where the program starts, so it must be on the file system of `TMPDIR`.
    pub executable: Option<PathBuf>,
    /// Each file's name in the folder, with the file to copy there.
    pub files: BTreeMap<PathBuf, PathBuf>,
}

pub struct Folder {
    /// Where the program starts.
    pub start: PathBuf,
    /// The folders in which it finds its input file.
    pub homes: BTreeSet<PathBuf>,
    /// What each folder holds when it is new. Outer ones come first, so that a link which has taken
    /// the place of a folder is removed, and never cleaned out.
    contents: BTreeMap<PathBuf, HashMap<OsString, Entry>>,
}

enum Entry {
    Link(PathBuf),
    /// Unlike a link, it lets a program believe that this is where it lies.
    HardLink(PathBuf),
    Copy(PathBuf),
    Folder,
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
        Self { homes: [start.clone()].into(), start, contents }.make()
    }

    /// Makes a mirror of `here` below `root`. The paths `named` are absolute and free of links
    /// but for their last part. The `hidden` names are left out.
    pub fn mirroring(
        root: &Path,
        here: &Path,
        named: &[PathBuf],
        hidden: &[String],
    ) -> Result<Self> {
        let inside = |real: &Path| root.join(real.strip_prefix("/").unwrap_or(real));
        let folder_of = |path: &'_ PathBuf| {
            if path.is_dir() {
                path.canonicalize().ok()
            } else {
                path.parent().map(Path::to_path_buf)
            }
        };
        let homes: BTreeSet<PathBuf> =
            named.iter().filter_map(folder_of).chain([here.into()]).collect();
        let rebuilt: HashSet<&Path> = homes.iter().flat_map(|home| home.ancestors()).collect();

        let mut contents = BTreeMap::new();
        for &real in &rebuilt {
            // A folder that cannot be listed still leads to those below it.
            let listed = real.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            let below = rebuilt
                .iter()
                .filter(|path| path.parent() == Some(real))
                .map(|path| path.to_path_buf());
            let paths = listed
                .chain(below)
                .filter(|path| !hidden.iter().any(|name| path.ends_with(name)))
                .collect_vec();
            let copies_all = homes.contains(real) && paths.len() <= MOST_COPIED;
            let entry = |path: &PathBuf| {
                if rebuilt.contains(path.as_path()) {
                    Entry::Folder
                } else if (copies_all || named.contains(path)) && is_small(path) {
                    Entry::Copy(path.clone())
                } else {
                    Entry::Link(path.clone())
                }
            };
            let entries =
                paths.iter().filter_map(|path| Some((path.file_name()?.into(), entry(path))));
            contents.insert(inside(real), entries.collect());
        }
        Self {
            start: inside(here),
            homes: homes.iter().map(|home| inside(home)).collect(),
            contents,
        }
        .make()
    }

    /// Undoes what a program has done, and returns the names and contents of files that it wrote:
    /// any called `wanted`, a few others, and none called `input`.
    pub fn renew(&self, input: &str, wanted: &str) -> Result<Vec<(OsString, Vec<u8>)>> {
        let mut sweep = Sweep { input, wanted, written: Vec::new() };
        for (folder, entries) in &self.contents {
            sweep.renew(folder, entries)?;
        }
        Ok(sweep.written)
    }

    fn make(self) -> Result<Self> {
        self.renew("", "")?;
        Ok(self)
    }
}

/// One cleaning of the folders, which keeps what a program wrote.
struct Sweep<'a> {
    input: &'a str,
    wanted: &'a str,
    written: Vec<(OsString, Vec<u8>)>,
}

impl Sweep<'_> {
    fn renew(&mut self, folder: &Path, entries: &HashMap<OsString, Entry>) -> Result<()> {
        if folder.is_symlink() {
            fs::remove_file(folder)?;
        }
        // The folder may be gone, and is then made anew.
        let _ = unlock(folder);
        // Its date is set back below, so any name that came or went shows.
        let has_changed = modified(folder) != Some(SystemTime::UNIX_EPOCH);
        let intact =
            if has_changed { self.discard_strays(folder, entries)? } else { HashSet::new() };
        for (name, entry) in entries {
            let path = folder.join(name);
            if !has_changed || intact.contains(name) {
                let is_spoilt =
                    matches!(entry, Entry::Copy(real) if modified(real) != modified(&path));
                if !is_spoilt {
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

impl Entry {
    fn create(&self, path: &Path) -> std::io::Result<()> {
        match self {
            Self::Link(real) => symlink(real, path),
            Self::HardLink(real) => fs::hard_link(real, path),
            Self::Copy(real) => {
                let copy = || {
                    fs::copy(real, path)
                        .and_then(|_| File::open(path)?.set_modified(real.metadata()?.modified()?))
                };
                // The program should meet a file that we cannot read just as it would at home.
                copy().or_else(|_| symlink(real, path))
            }
            Self::Folder => fs::create_dir_all(path),
        }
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

fn is_small(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPIED)
}
