//! Noticing that a download in an unknown form has split a student over several rows.

use super::Row;
use crate::model::{Note, show};
use itertools::Itertools;
use std::collections::HashSet;

/// What compilers and interpreters say in the line that names a missing file, module or class.
const MISSING: [&str; 7] = [
    "No module named",
    "No such file",
    "file not found",
    "symbol:",
    "Can't find unit",
    "undefined reference",
    "couldn't read",
];

/// A warning for each row that lacks something which another row is called after.
pub fn warnings(rows: &[Row]) -> Vec<Note> {
    let mut warnings = Vec::new();
    for row in rows {
        let Some(failure) = &row.assessment.failure else { continue };
        let complaints =
            failure.full.lines().filter(|line| MISSING.iter().any(|mark| line.contains(mark)));
        let missing: HashSet<String> = complaints.flat_map(words).collect();
        let own = words_of_name(row);
        for other in rows.iter().filter(|_| !missing.is_empty()) {
            let different =
                words_of_name(other).into_iter().filter(|word| !own.contains(word)).collect_vec();
            if !different.is_empty() && different.iter().all(|word| missing.contains(word)) {
                warnings.push(Note::Warning(format!(
                    "{} lacks a file that seems to be another row's, {}; put each student's \
                     files in a folder of their own, under the names that the student gave them",
                    row.hand_in.source.path,
                    show::path(&other.hand_in.source.shown),
                )));
            }
        }
    }
    warnings
}

fn words_of_name(row: &Row) -> Vec<String> {
    words(&row.hand_in.source.shown.to_string_lossy())
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
