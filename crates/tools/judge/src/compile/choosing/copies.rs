//! Telling whether two sources of a hand-in are the same program, as a zip and its unpacked copy are.
//!
//! The same text is not enough: `draft/main.py` and `final/main.py` may import different helpers.

use super::working_copy::WorkingCopy;
use crate::compile::source::{distance, is_code};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;

/// Whether two sources have the same text, and would find the same text under every file name.
pub fn are_copies(working_copy: &WorkingCopy, one: &Path, other: &Path) -> bool {
    let text = |name: &Path| {
        let source = working_copy.sources.iter().find(|source| source.name == name)?;
        Some((source.language.id, &source.text))
    };
    text(one) == text(other) && surroundings(working_copy, one) == surroundings(working_copy, other)
}

/// For each name of a file of code, the texts of the files of that name which lie nearest to a source.
fn surroundings<'a>(
    working_copy: &'a WorkingCopy,
    source: &Path,
) -> BTreeMap<&'a OsStr, Vec<Vec<u8>>> {
    let is_built_with = |name: &Path| is_code(name) || name.ends_with(common::cargo::MANIFEST);
    let code = working_copy.files.iter().filter(|file| is_built_with(&file.name));
    let by_name = code.into_group_map_by(|file| file.name.file_name().unwrap_or_default());
    let mut texts = BTreeMap::new();
    for (name, files) in by_name {
        let nearest = files.into_iter().min_set_by_key(|file| distance(source, &file.name));
        let nearest = nearest.iter().flat_map(|file| file.path.read_decoded());
        texts.insert(name, nearest.sorted().dedup().collect());
    }
    texts
}
