//! The solutions that get a row each: a class's source files, its students, or a package's submissions.

mod downloads;
mod filing;
mod submissions;

pub use filing::Standing;

use crate::compile::{Part, Source, Surroundings, known_endings, language_of};
use crate::files::{Listing, NamedPath};
use crate::model::Note;
use anyhow::Result;
use downloads::{Delivery, deliveries, is_moodles};
use filing::{ACCEPTED, Filing};
use itertools::Itertools;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;

pub struct HandIn {
    pub source: Source,
    pub filing: &'static Filing,
    /// Why it is not judged, if it is a package's submission in another language.
    pub foreign: Option<String>,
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
                surroundings: Surroundings::Neighbours,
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
            let surroundings =
                if has_neighbours { Surroundings::Neighbours } else { Surroundings::Nothing };
            self.add(Source { surroundings, ..source(file, &path.name) });
        }
        if deliveries(&file_names(&listing.files)).iter().any(Option::is_some) {
            let advice =
                "these names are Moodle's or Canvas's; --students gives each student one row";
            self.notes.push(Note::Remark(advice.into()));
        } else if has_uneven_folders(path, &listing) {
            let advice =
                "if each folder here is one student's, --students gives each exactly one row";
            self.notes.push(Note::Remark(advice.into()));
        }
        Ok(())
    }

    /// Each file or folder directly inside `path` is one student, or a part of one. Those that are
    /// the teacher's own are left out.
    pub fn add_students(&mut self, path: &NamedPath, is_own: impl Fn(&Path) -> bool) -> Result<()> {
        if !path.real.is_dir() {
            self.add(source(path, &path.name.with_file_name("")));
            return Ok(());
        }
        let is_class = |folder: &NamedPath| {
            let is_student = folder.name.file_name().is_some_and(is_moodles);
            let has_zips_name = folder.name.file_name() == path.name.file_stem();
            !is_student && (has_zips_name || !Source::named(folder.clone()).is_one_program())
        };
        let folder = path.sole_folder().filter(is_class).unwrap_or(path.clone());
        let entries = folder.inside()?;
        for (entry, delivery) in entries.iter().zip(deliveries(&file_names(&entries))) {
            if is_own(&entry.real) {
                self.notes.push(Note::left_out(entry, "it holds cases, marks or feedback"));
            } else if let Some(delivery) = delivery {
                self.add_delivery(&folder, entry, delivery);
            } else {
                self.add(source(entry, &folder.name));
            }
        }
        Ok(())
    }

    /// Adds an entry of a download to its student's row.
    fn add_delivery(&mut self, download: &NamedPath, entry: &NamedPath, delivery: Delivery) {
        let student = download.join(delivery.student);
        let part = Part { path: entry.clone(), name: delivery.file.into() };
        let mut sources = self.hand_ins.iter_mut().map(|hand_in| &mut hand_in.source);
        match sources.find(|source| source.path.name == student.name && !source.parts.is_empty()) {
            Some(source) => source.parts.push(part),
            None => self.add(Source { parts: vec![part], ..source(&student, &download.name) }),
        }
    }

    fn add(&mut self, source: Source) {
        self.hand_ins.push(HandIn { source, filing: &ACCEPTED, foreign: None });
    }
}

fn file_names(paths: &[NamedPath]) -> Vec<&OsStr> {
    paths.iter().map(|path| path.name.file_name().unwrap_or_default()).collect()
}

/// A hand-in that is known by its name in `folder`, and is built from its own files alone.
fn source(path: &NamedPath, folder: &Path) -> Source {
    Source {
        shown: path.name_in(folder),
        surroundings: Surroundings::Nothing,
        ..Source::named(path.clone())
    }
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
