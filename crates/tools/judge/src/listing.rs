//! What a user's folder holds, with a note for whatever is not used.

use crate::archive::{Archives, is_zip, origin};
use crate::note::{Note, left_out};
use crate::show::MEGABYTE;
use anyhow::Result;
use checkout::Walk;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// For all the zips in one folder together.
const MOST_UNPACKED: u64 = 1024 * MEGABYTE;

/// Walks a folder or a zip, and the zips that it holds, though not those in them.
pub fn with_zips(path: &Path, archives: &mut Archives) -> Result<Walk> {
    let mut walk = checkout::walk(&archives.open(path)?)?;
    let mut unpacked = 0;
    for file in std::mem::take(&mut walk.files) {
        if !is_zip(&file) || unpacked > MOST_UNPACKED {
            walk.files.push(file);
            continue;
        }
        match archives.open(&file).and_then(|folder| checkout::walk(&folder)) {
            Ok(inner) => {
                unpacked += inner
                    .files
                    .iter()
                    .flat_map(|file| file.metadata())
                    .map(|file| file.len())
                    .sum::<u64>();
                walk.files.extend(inner.files);
            }
            Err(error) => walk.unusable.push((file, error.root_cause().to_string())),
        }
    }
    Ok(walk)
}

/// A note for each file below `folder` but the `used` ones. A subfolder with no used file gets just one.
pub fn leftovers<'a>(
    folder: &Path,
    walk: &Walk,
    used: impl IntoIterator<Item = &'a PathBuf>,
    why: &str,
) -> Vec<Note> {
    let (folder, used) = (origin(folder), used.into_iter().map(|file| origin(file)).collect_vec());
    let touched: HashSet<&Path> =
        used.iter().chain([&folder]).flat_map(|file| file.ancestors()).collect();
    let note = |file: PathBuf| {
        let outermost = file.ancestors().take_while(|path| !touched.contains(path)).last()?;
        Some(match () {
            _ if outermost != file => left_out(&outermost.join(""), why),
            _ if is_packed(&file) => left_out(&file, "unpack it first"),
            _ => left_out(&file, why),
        })
    };
    let unused = walk.files.iter().filter_map(|file| note(origin(file))).unique();
    unused.chain(walk.unusable.iter().map(|(path, why)| left_out(path, why))).collect()
}

pub fn is_packed(file: &Path) -> bool {
    has_ending(file, &["zip", "gz", "tgz", "7z", "rar", "tar"])
}

/// In any letter case.
pub fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}
