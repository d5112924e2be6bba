//! The solutions that get a row each: a class's source files, its students, or a package's submissions.

mod filing;

use crate::compile::{Source, known_endings, language_of};
use crate::files::{Listing, NamedPath};
use crate::model::Note;
use anyhow::Result;
use filing::{ACCEPTED, FILINGS, Filing};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct HandIn {
    pub source: Source,
    pub filing: &'static Filing,
}

#[derive(Default)]
pub struct Class {
    pub hand_ins: Vec<HandIn>,
    pub notes: Vec<Note>,
}

impl Class {
    /// Each source file below `path` is one solution.
    pub fn add_files(&mut self, path: &NamedPath) -> Result<()> {
        let why = format!("it is no solution ({})", known_endings());
        if path.real.is_file() && language_of(&path.real).is_some() {
            self.add(Source {
                has_neighbours: true,
                ..source(path, &path.name.with_file_name(""))
            });
            return Ok(());
        }
        if !path.real.is_dir() {
            self.notes.push(Note::left_out(path, &why));
            return Ok(());
        }
        let listing = Listing::with_zips(path)?;
        let found = listing.files.iter().filter(|file| language_of(&file.real).is_some());
        self.notes.extend(listing.leftovers(path, found.clone(), &why));
        for file in found {
            // At the top, the neighbours are classmates. Only a header among them is nobody's program.
            let has_headers = language_of(&file.real).is_some_and(|language| language.has_headers);
            let has_neighbours = has_headers || file.real.parent() != Some(&path.real);
            self.add(Source { has_neighbours, ..source(file, &path.name) });
        }
        if has_uneven_folders(path, &listing) {
            let advice =
                "if each folder here is one student's, --students gives each exactly one row";
            self.notes.push(Note::Remark(advice.into()));
        }
        Ok(())
    }

    /// Each file or folder directly inside `path` is one student, unless it is one of the call's `own`.
    pub fn add_students(&mut self, path: &NamedPath, own: &[&PathBuf]) -> Result<()> {
        if !path.real.is_dir() {
            self.add(source(path, &path.name.with_file_name("")));
            return Ok(());
        }
        let is_class = |folder: &NamedPath| {
            folder.name.file_name() == path.name.file_stem()
                || !Source::named(folder.clone()).is_one_program()
        };
        let folder = path.sole_folder().filter(is_class).unwrap_or(path.clone());
        for entry in folder.inside()? {
            if own.iter().any(|own| checkout::is_same_file(own, &entry.real)) {
                self.notes.push(Note::left_out(entry, "an option names it"));
            } else {
                self.add(source(&entry, &folder.name));
            }
        }
        Ok(())
    }

    /// Each file or folder in one of a package's folders of submissions.
    pub fn add_submissions(&mut self, package: &NamedPath) -> Result<()> {
        let submissions = package.join("submissions");
        if !submissions.real.exists() {
            return Ok(());
        }
        for folder in submissions.inside()? {
            let Some(filing) = FILINGS.iter().find(|filing| folder.real.ends_with(filing.folder))
            else {
                self.notes.push(Note::left_out(folder, "it is named for no verdict"));
                continue;
            };
            for entry in folder.inside()? {
                self.hand_ins.push(HandIn { source: source(&entry, &submissions.name), filing });
            }
        }
        Ok(())
    }

    fn add(&mut self, source: Source) {
        self.hand_ins.push(HandIn { source, filing: &ACCEPTED });
    }
}

/// A hand-in that is known by its name in `folder`, and is built from its own files alone.
fn source(path: &NamedPath, folder: &Path) -> Source {
    Source { shown: path.name_in(folder), has_neighbours: false, ..Source::named(path.clone()) }
}

/// Whether some subfolder holds no source file, or several.
fn has_uneven_folders(class: &NamedPath, listing: &Listing) -> bool {
    let top = class.sole_folder().unwrap_or(class.clone());
    let mut sources = HashMap::new();
    for file in &listing.files {
        if let Some((subfolder, _)) = file.name_in(&top.name).iter().next_tuple() {
            let is_source = language_of(&file.real).is_some();
            *sources.entry(subfolder.to_owned()).or_insert(0) += usize::from(is_source);
        }
    }
    sources.values().any(|&count| count != 1)
}
