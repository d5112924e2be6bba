//! The folder that a program runs in, which is as good as new for each case.
//!
//! For a typed command it is a stand-in for the user's folder, made of links. So are the folders
//! above it, so that `..` works, and those that the command names, so that a program which changes
//! into its own folder finds its input there and not the user's files.

use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A write would go through a link to the user's file. So the files likeliest to be written, which
/// are those that the command names and those changed last, are copied if they are small.
const MOST_COPIED: usize = 32;
const LARGEST_COPIED: u64 = 1 << 20;
const MOST_WRITTEN_FILES_READ: usize = 16;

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
    /// Makes `start`, with nothing in it but `file`, which is ours and on the same file system.
    pub fn holding(start: PathBuf, file: Option<&Path>) -> Result<Self> {
        let entry =
            file.and_then(|file| Some((file.file_name()?.into(), Entry::HardLink(file.into()))));
        let contents = BTreeMap::from([(start.clone(), entry.into_iter().collect())]);
        Self { homes: [start.clone()].into(), start, contents }.make()
    }

    /// Makes a stand-in for `here` below `root`. The paths `named` are absolute and free of links
    /// but for their last part. The `hidden` names are left out.
    pub fn standing_in(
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
            let copied =
                if homes.contains(real) { likeliest_written(&paths, named) } else { Vec::new() };
            let entry = |path: &PathBuf| match path {
                _ if rebuilt.contains(path.as_path()) => Entry::Folder,
                _ if copied.contains(&path) => Entry::Copy(path.clone()),
                _ => Entry::Link(path.clone()),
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
        let mut written = Vec::new();
        for (folder, entries) in &self.contents {
            let mut discard = |name: &OsString| {
                let path = folder.join(name);
                if path.is_file()
                    && name != input
                    && (name == wanted || written.len() < MOST_WRITTEN_FILES_READ)
                {
                    written.extend(fs::read(&path).map(|bytes| (name.clone(), bytes)));
                }
                fs::remove_file(&path)
                    .or_else(|_| unlock(&path, true).and_then(|()| fs::remove_dir_all(&path)))
            };
            if folder.is_symlink() {
                fs::remove_file(folder)?;
            }
            // It may be gone, and is then made anew.
            let _ = unlock(folder, false);
            // Its date is set back below, so any name that came or went shows.
            let has_changed = modified(folder) != Some(SystemTime::UNIX_EPOCH);
            let mut intact = HashSet::new();
            if has_changed {
                fs::create_dir_all(folder)?;
                for found in folder.read_dir()? {
                    let found = found?;
                    let (name, is_link) = (found.file_name(), found.file_type()?.is_symlink());
                    match entries.get_key_value(&name) {
                        Some((name, entry)) if is_link == matches!(entry, Entry::Link(_)) => {
                            intact.insert(name);
                        }
                        _ => discard(&name)?,
                    }
                }
            }
            for (name, entry) in entries {
                let is_there = !has_changed || intact.contains(name);
                match entry {
                    Entry::Copy(real)
                        if is_there && modified(real) != modified(&folder.join(name)) =>
                    {
                        discard(name)?
                    }
                    _ if is_there => continue,
                    _ => {}
                }
                entry.create(&folder.join(name))?;
            }
            File::open(folder)?.set_modified(SystemTime::UNIX_EPOCH)?;
        }
        Ok(written)
    }

    fn make(self) -> Result<Self> {
        self.renew("", "")?;
        Ok(self)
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

/// Gives back the permissions that a program has taken from a folder, and perhaps from those below it.
fn unlock(folder: &Path, is_deep: bool) -> std::io::Result<()> {
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755))?;
    let below = is_deep.then(|| folder.read_dir()).transpose()?.into_iter().flatten().flatten();
    let mut folders = below.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    folders.try_for_each(|entry| unlock(&entry.path(), true))
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn likeliest_written<'a>(paths: &'a [PathBuf], named: &[PathBuf]) -> Vec<&'a PathBuf> {
    let is_small = |path: &&PathBuf| {
        path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPIED)
    };
    let small = paths.iter().filter(is_small);
    small
        .sorted_by_cached_key(|path| Reverse((named.contains(path), modified(path))))
        .take(MOST_COPIED)
        .collect()
}
