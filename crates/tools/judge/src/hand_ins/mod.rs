//! The solutions that get a row each: a class's source files, its students, or a package's submissions.

mod downloads;
mod expectation;
mod main_files;
mod students;
mod submissions;

pub use expectation::Standing;
pub use main_files::{main_value, name_main_files};

use crate::compile::{Owner, Source, is_header, known_endings, language_of};
use crate::files::{LEADS_OUT, Listing, NamedPath, ZIP_ENDINGS, has_ending};
use crate::model::Note;
use anyhow::Result;
use downloads::{Delivery, deliveries, moodle_feedback_stem};
use expectation::{ACCEPTED, Expectation};
use itertools::Itertools;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub struct HandIn {
    pub source: Source,
    /// The student's key, which is the same in every download.
    pub student: String,
    /// The stem that its feedback must have, if the course site asks for one.
    pub feedback_stem: Option<String>,
    pub expectation: &'static Expectation,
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
            let file = source(path, &path.name.with_file_name(""));
            self.add(Source { headers: headers_beside(path)?, ..file }, student_of(path));
            return Ok(());
        }
        if !path.real.is_dir() {
            self.notes.push(Note::left_out(path, &why));
            return Ok(());
        }
        let mut listing = Listing::with_zips(path)?;
        // A link at the top is the teacher's. Any other must stay among its student's files.
        let leaves = |file: &mut NamedPath| {
            let entry = file.name_in(&path.name).iter().next().map(|name| path.join(name));
            entry.is_some_and(|entry| file.leaves(&entry))
        };
        let strays = listing.files.extract_if(.., leaves);
        listing.unusable.extend(strays.map(|file| (file, LEADS_OUT.into())));
        let found = listing.files.iter().filter(|file| language_of(&file.real).is_some());
        self.notes.extend(listing.leftovers(path, found.clone(), &why));
        let students = students_in(&path.sole_folder().unwrap_or(path.clone()))?;
        for file in found {
            let student = file.name.ancestors().find_map(|entry| students.get(entry)).cloned();
            self.add(
                Source { headers: headers_beside(file)?, ..source(file, &path.name) },
                student.unwrap_or_default(),
            );
        }
        if deliveries(&file_names(&listing.files)).iter().any(Option::is_some) {
            let advice = "these names are a course site's; --students gives each student one row";
            self.notes.push(Note::Remark(advice.into()));
        } else if has_uneven_folders(path, &listing) {
            let advice =
                "if each folder here is one student's, --students gives each exactly one row";
            self.notes.push(Note::Remark(advice.into()));
        }
        Ok(())
    }

    fn add(&mut self, source: Source, student: String) {
        let feedback_stem = moodle_feedback_stem(&source.shown);
        self.hand_ins.push(HandIn {
            source,
            student,
            feedback_stem,
            expectation: &ACCEPTED,
            foreign: None,
        });
    }
}

/// Lists the headers beside a file. It may use those, but not the other sources, which are classmates'.
fn headers_beside(file: &NamedPath) -> Result<Vec<NamedPath>> {
    if !language_of(&file.name).is_some_and(|language| language.has_headers) {
        return Ok(Vec::new());
    }
    let folder = file.folder();
    let mut headers = folder.inside()?;
    headers.retain(|path| is_header(&path.name) && path.real.is_file() && !path.leaves(&folder));
    Ok(headers)
}

/// Takes a student's key from the name of a file or a folder.
fn student_of(entry: &NamedPath) -> String {
    let is_folder = entry.real.is_dir() && !has_ending(&entry.name, &ZIP_ENDINGS);
    let name = if is_folder { entry.name.file_name() } else { entry.name.file_stem() };
    name.unwrap_or_default().to_string_lossy().into()
}

/// The student of each entry directly inside a folder, by the entry's name.
fn students_in(folder: &NamedPath) -> Result<HashMap<PathBuf, String>> {
    let entries = folder.inside()?;
    let student = |(entry, delivery): (&NamedPath, Option<Delivery>)| {
        (entry.name.clone(), delivery.map_or_else(|| student_of(entry), |one| one.student))
    };
    Ok(entries.iter().zip(deliveries(&file_names(&entries))).map(student).collect())
}

fn file_names(paths: &[NamedPath]) -> Vec<&OsStr> {
    paths.iter().map(|path| path.name.file_name().unwrap_or_default()).collect()
}

/// A hand-in that is known by its name in `folder`, and is built from its own files alone.
fn source(path: &NamedPath, folder: &Path) -> Source {
    Source { shown: path.name_in(folder), owner: Owner::HandIn, ..Source::named(path.clone()) }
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
