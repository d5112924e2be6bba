//! A package's own submissions.

use super::filing::FILINGS;
use super::{Class, HandIn, source};
use crate::compile::{Part, Source, known_endings, language_of};
use crate::files::{NamedPath, has_ending};
use crate::model::Note;
use anyhow::Result;
use itertools::Itertools;

/// Setters keep these beside their submissions.
const DOCUMENTS: [&str; 7] = ["md", "txt", "pdf", "png", "jpg", "jpeg", "svg"];

impl Class {
    /// Each file or folder in one of a package's folders of submissions.
    pub fn add_submissions(&mut self, package: &NamedPath) -> Result<()> {
        let submissions = package.join("submissions");
        if !submissions.real.exists() {
            return Ok(());
        }
        for folder in submissions.inside()? {
            let filing = FILINGS.iter().find(|filing| folder.real.ends_with(filing.folder));
            let Some(filing) = filing else {
                self.note_unfiled(&folder);
                continue;
            };
            // The format passes over an editor's backup.
            let is_backup = |entry: &NamedPath| entry.name.to_string_lossy().ends_with('~');
            for entry in folder.inside()?.into_iter().filter(|entry| !is_backup(entry)) {
                if has_ending(&entry.name, &DOCUMENTS) {
                    self.notes.push(Note::left_out(entry, "it is no program"));
                    continue;
                }
                let source = source(&entry, &submissions.name);
                self.hand_ins.push(HandIn { foreign: foreign_language(&source), source, filing });
            }
        }
        Ok(())
    }

    fn note_unfiled(&mut self, entry: &NamedPath) {
        if entry.real.is_dir() || language_of(&entry.name).is_some() {
            let folders = FILINGS.iter().map(|filing| filing.folder).join(", ");
            self.notes.push(Note::Warning(format!(
                "left out {entry}: it is none of the folders {folders}"
            )));
        } else if !entry.name.ends_with("submissions.yaml") {
            self.notes.push(Note::left_out(entry, "it is no program"));
        }
    }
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
