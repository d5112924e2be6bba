//! Going through a user's folder.

use anyhow::{Result, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What macOS's archiver and Windows's Explorer add to a folder.
const LEFTOVERS: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// What lies below a folder, apart from what is hidden.
#[derive(Default)]
pub struct Walk {
    /// Every regular file, with `2` before `10`.
    pub files: Vec<PathBuf>,
    /// Each thing that is no readable file or folder, and why.
    pub unusable: Vec<(PathBuf, String)>,
}

/// Whether a name is of something that people do not see, or that a system has left behind.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || LEFTOVERS.iter().any(|left| name.eq_ignore_ascii_case(left))
}

/// What lies directly inside a folder and is not hidden, with `2` before `10`.
pub fn inside(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).into_iter();
    let mut paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !path.file_name().is_some_and(is_hidden));
    alphanumeric_sort::sort_path_slice(&mut paths);
    Ok(paths)
}

/// Walks a folder, through links too.
pub fn walk(folder: &Path) -> Result<Walk> {
    ensure!(folder.is_dir(), "{} is not a folder", crate::files::shown(folder));
    let mut walk = Walk::default();
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true);
    for entry in entries.into_iter().filter_entry(|entry| !is_hidden(entry.file_name())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => walk.files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => walk.unusable.push((entry.into_path(), "it is no regular file".into())),
            Err(error) if error.path().and_then(Path::file_name).is_some_and(is_hidden) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let why = error.io_error().filter(|_| !path.is_symlink());
                let why = why.map_or("the link leads nowhere new".into(), ToString::to_string);
                walk.unusable.push((path.into(), why));
            }
        }
    }
    alphanumeric_sort::sort_path_slice(&mut walk.files);
    Ok(walk)
}
