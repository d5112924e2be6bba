//! Going through a user's folder, and naming whatever is not used.

use crate::show;
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Listing {
    folder: PathBuf,
    /// Every regular file below the folder, with `2` before `10`.
    pub files: Vec<PathBuf>,
    /// A note for each thing that is no readable file or folder.
    unusable: Vec<String>,
}

/// Whether a name is of something that people do not see, or that an archiver left behind.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

impl Listing {
    pub fn of(folder: &Path) -> Result<Self> {
        ensure!(folder.is_dir(), "{} is not a folder", show::path(folder));
        let (mut files, mut unusable) = (Vec::new(), Vec::new());
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.file_name())) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => unusable.push(left_out(entry.path(), "it is no regular file")),
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    let why = error.io_error().filter(|_| !path.is_symlink());
                    let why = why.map_or("the link leads nowhere new".into(), ToString::to_string);
                    if !path.file_name().is_some_and(is_hidden) {
                        unusable.push(left_out(path, &why));
                    }
                }
            }
        }
        alphanumeric_sort::sort_path_slice(&mut files);
        Ok(Self { folder: folder.into(), files, unusable })
    }

    /// A note for each file but the `used` ones. A subfolder with no used file gets just one.
    pub fn leftovers<'a>(
        &self,
        used: impl IntoIterator<Item = &'a PathBuf>,
        why: &str,
    ) -> Vec<String> {
        let mut touched: HashSet<&Path> =
            used.into_iter().flat_map(|file| file.ancestors()).collect();
        touched.insert(&self.folder);
        let outermost = self
            .files
            .iter()
            .filter_map(|file| file.ancestors().take_while(|path| !touched.contains(path)).last());
        let note = |path: &Path| match path.extension() {
            _ if path.is_dir() => left_out(&path.join(""), why),
            Some(ending)
                if ["zip", "gz", "tgz", "7z", "rar", "tar"]
                    .iter()
                    .any(|known| ending.eq_ignore_ascii_case(known)) =>
            {
                left_out(path, "unpack it first")
            }
            _ => left_out(path, why),
        };
        outermost.unique().map(note).chain(self.unusable.iter().cloned()).collect()
    }
}

pub fn left_out(path: &Path, why: &str) -> String {
    format!("left out {}: {why}", show::path(path))
}
