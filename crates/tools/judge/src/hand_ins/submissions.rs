//! A package's own submissions.

use super::expectation::{Expectation, expectations};
use super::{Class, HandIn, source, student_of};
use crate::cases::Package;
use crate::compile::{MainFile, Part, Source, known_endings, language_of};
use crate::files::{NamedPath, has_ending};
use crate::model::Note;
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

/// Setters keep these beside their submissions.
const DOCUMENTS: [&str; 7] = ["md", "txt", "pdf", "png", "jpg", "jpeg", "svg"];
const ENTRY_POINTS: [&str; 3] = ["__main__.py", "main.py", "Main.java"];

impl Class {
    /// Each file or folder in one of a package's folders of submissions.
    pub fn add_submissions(&mut self, package: &Package) -> Result<()> {
        let submissions = package.folder.join("submissions");
        if !submissions.real.exists() {
            return Ok(());
        }
        let known = expectations(package.settings.version);
        for folder in submissions.inside()? {
            let expectation =
                known.iter().find(|expectation| folder.real.ends_with(expectation.folder));
            let Some(expectation) = expectation else {
                self.note_unfiled(&folder, known);
                continue;
            };
            // The format passes over an editor's backup.
            let is_backup = |entry: &NamedPath| entry.name.to_string_lossy().ends_with('~');
            for entry in folder.inside()?.into_iter().filter(|entry| !is_backup(entry)) {
                if has_ending(&entry.name, &DOCUMENTS) {
                    self.notes.push(Note::left_out(entry, "it is no program"));
                    continue;
                }
                if entry.name_in(&folder.name).to_string_lossy().starts_with('-') {
                    self.notes.push(Note::left_out(
                        entry,
                        "the format ignores a name that starts with -",
                    ));
                    continue;
                }
                let mut source = source(&entry, &submissions.name);
                source.main =
                    entry_point(&source).map(|name| MainFile { name, is_individual: false });
                let foreign = foreign_language(&source);
                self.hand_ins.push(HandIn {
                    source,
                    student: student_of(&entry),
                    feedback_stem: None,
                    expectation,
                    foreign,
                });
            }
        }
        Ok(())
    }

    fn note_unfiled(&mut self, entry: &NamedPath, known: &[Expectation]) {
        if entry.real.is_dir() || language_of(&entry.name).is_some() {
            let folders = known.iter().map(|expectation| expectation.folder).join(", ");
            self.notes.push(Note::Warning(format!(
                "left out {entry}: it is none of the folders {folders}"
            )));
        } else if !entry.name.ends_with("submissions.yaml") {
            self.notes.push(Note::left_out(entry, "it is no program"));
        }
    }
}

/// The file in which the format starts a submission, if it has one of that name.
fn entry_point(source: &Source) -> Option<PathBuf> {
    let files = source.files().ok()?;
    let is_there = |name: &PathBuf| files.iter().any(|file| file.name == *name);
    ENTRY_POINTS.into_iter().map(PathBuf::from).find(is_there)
}

/// Why a submission cannot be judged here, if that is for its language.
fn foreign_language(source: &Source) -> Option<String> {
    let files = source.files().ok()?;
    if files.iter().any(is_python_2) {
        return Some("it is in Python 2, and only Python 3 is supported".into());
    }
    let is_foreign =
        !files.is_empty() && files.iter().all(|file| language_of(&file.name).is_none());
    is_foreign.then(|| format!("it is in no known language ({})", known_endings()))
}

fn is_python_2(file: &Part) -> bool {
    let asks_for_it = || {
        let text = file.path.read().unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        text.lines().next().is_some_and(|line| line.starts_with("#!") && line.contains("python2"))
    };
    has_ending(&file.name, &["py2"]) || has_ending(&file.name, &["py"]) && asks_for_it()
}
