//! What a user's folder holds, with a note for whatever is not used.

use super::NamedPath;
use crate::model::{MEGABYTE, Note, show};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::Path;

/// The most bytes for all the zips in one folder together.
const MOST_UNPACKED: u64 = 1024 * MEGABYTE;

/// What lies below a folder, apart from what is hidden.
#[derive(Default)]
pub struct Listing {
    /// Every regular file, with `2` before `10`.
    pub files: Vec<NamedPath>,
    /// Each thing that is no readable file or folder, and why.
    pub unusable: Vec<(NamedPath, String)>,
}

impl Listing {
    /// Walks a folder or a zip, and the zips that it holds, though not those in them.
    pub fn with_zips(path: &NamedPath) -> Result<Self> {
        let mut listing = path.opened()?.walk()?;
        let mut unpacked = 0;
        for file in std::mem::take(&mut listing.files) {
            if !file.is_zip() || unpacked > MOST_UNPACKED {
                listing.files.push(file);
                continue;
            }
            match file.opened().and_then(|folder| folder.walk()) {
                Ok(inner) => {
                    unpacked += inner.size();
                    listing.files.extend(inner.files);
                    listing.unusable.extend(inner.unusable);
                }
                Err(error) => listing.unusable.push((file, error.root_cause().to_string())),
            }
        }
        Ok(listing)
    }

    fn size(&self) -> u64 {
        self.files.iter().flat_map(|file| file.real.metadata()).map(|file| file.len()).sum()
    }

    /// A note for each file of this `folder` but the `used` ones. A subfolder with no used file gets
    /// just one.
    pub fn leftovers<'a>(
        &self,
        folder: &'a NamedPath,
        used: impl IntoIterator<Item = &'a NamedPath>,
        why: &str,
    ) -> Vec<Note> {
        let touched: HashSet<&Path> =
            used.into_iter().chain([folder]).flat_map(|file| file.name.ancestors()).collect();
        let note = |file: &NamedPath| {
            let outermost =
                file.name.ancestors().take_while(|path| !touched.contains(path)).last()?;
            if outermost != file.name {
                return Some(Note::left_out(show::path(&outermost.join("")), why));
            }
            Some(Note::left_out(file, if is_packed(&file.name) { "unpack it first" } else { why }))
        };
        let unused = self.files.iter().filter_map(note).unique();
        // An unusable entry might have been used, so it gets a warning.
        let warning =
            |(path, why): &(NamedPath, String)| Note::Warning(format!("left out {path}: {why}"));
        unused.chain(self.unusable.iter().map(warning)).collect()
    }
}

pub fn is_packed(file: &Path) -> bool {
    has_ending(file, &["zip", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar", "tar"])
}

/// Whether a file has one of these endings, in any letter case.
pub fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}
