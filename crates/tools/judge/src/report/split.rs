//! Noticing that a download in an unknown form has split a student over several rows.

use super::Row;
use crate::diagnose::Missing;
use crate::model::{Note, show};

/// A warning for each row that lacks a file whose name ends another row's.
pub fn warnings(rows: &[Row]) -> Vec<Note> {
    let mut warnings = Vec::new();
    for row in rows {
        let Some(failure) = &row.assessment.failure else { continue };
        let has_it =
            |other: &&Row| failure.missing.iter().any(|missing| is_part_of(row, other, missing));
        for other in rows.iter().filter(has_it) {
            warnings.push(Note::Warning(format!(
                "{} lacks a file that seems to be another row's, {}; put each student's \
                 files in a folder of their own, under the names that the student gave them",
                row.hand_in.source.path,
                show::path(&other.hand_in.source.shown),
            )));
        }
    }
    warnings
}

/// Whether the `other` row is called as the missing file is, after words that this row's name has too.
fn is_part_of(row: &Row, other: &Row, missing: &Missing) -> bool {
    let [own, others] = [row, other].map(|row| &row.hand_in.source.shown);
    let Some(name) = missing.counterpart(others).filter(|_| own != others) else { return false };
    let Some(prefix) = name.strip_suffix(&missing.name()) else { return false };
    let prefix = others.with_file_name(prefix).to_string_lossy().into_owned();
    let own_words = words(&own.to_string_lossy());
    !prefix.ends_with(char::is_alphanumeric)
        && words(&prefix).iter().all(|word| own_words.contains(word))
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
