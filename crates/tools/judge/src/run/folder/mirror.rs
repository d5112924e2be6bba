//! The folder of a typed command, which is a mirror of the user's folder, made of links.
//!
//! The folders above it are mirrored too, so that `..` works. So are those that the command names, so
//! that a program which changes into its own folder finds its input there, and not the user's files.

use super::Folder;
use super::entry::Entry;
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// The most entries that a folder may have for its small files to be copied. Other files are linked,
/// and confinement denies a write through a link.
const MOST_COPIED: usize = 256;
const LARGEST_COPIED: u64 = 1 << 20;

impl Folder {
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
        let input_folders: BTreeSet<PathBuf> =
            named.iter().filter_map(folder_of).chain([here.into()]).collect();
        let rebuilt: HashSet<&Path> =
            input_folders.iter().flat_map(|home| home.ancestors()).collect();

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
            let copies_all = input_folders.contains(real) && paths.len() <= MOST_COPIED;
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
            input_folders: input_folders.iter().map(|home| inside(home)).collect(),
            contents,
        }
        .make()
    }
}

fn is_small(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPIED)
}
