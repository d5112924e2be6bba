//! The solutions that get a row each: a class's source files, its students, or a package's submissions.

use crate::archive::{Archives, is_zip, origin, sole_folder};
use crate::build::{Source, known_endings, language_of};
use crate::listing::{leftovers, with_zips};
use crate::note::{Note, left_out};
use crate::verdict::Verdict::{self, *};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A package's folders of submissions. Each wants one of its verdicts on some case; `accepted` wants none.
const FILINGS: [(&str, &[Verdict]); 6] = [
    ("accepted", &[]),
    ("wrong_answer", &[WrongAnswer, PresentationError]),
    ("time_limit_exceeded", &[TimeLimit]),
    ("run_time_error", &[RuntimeError, MemoryLimit]),
    ("brute_force", &[TimeLimit, RuntimeError, MemoryLimit]),
    (
        "rejected",
        &[WrongAnswer, PresentationError, TimeLimit, RuntimeError, MemoryLimit, OutputLimit],
    ),
];

pub struct HandIn {
    pub source: Source,
    /// It passes with any of these on some case or, if there are none, with AC on all.
    pub wanted: &'static [Verdict],
}

#[derive(Default)]
pub struct Class {
    pub hand_ins: Vec<HandIn>,
    pub notes: Vec<Note>,
    archives: Archives,
}

impl Class {
    /// Each source file below `path` is one solution.
    pub fn add_files(&mut self, path: &Path) -> Result<()> {
        let why = format!("it is no solution ({})", known_endings());
        if path.is_file() && language_of(path).is_some() {
            self.add(path, &path.with_file_name(""), true, &[]);
        } else if path.is_dir() {
            let walk = with_zips(path, &mut self.archives)?;
            let found = walk.files.iter().filter(|file| language_of(file).is_some());
            self.notes.extend(leftovers(path, &walk, found.clone(), &why));
            for file in found {
                // At the top, the neighbours are classmates. Only a header among them is nobody's program.
                let has_headers = language_of(file).is_some_and(|language| language.can_sanitize);
                self.add(file, path, has_headers || file.parent() != Some(path), &[]);
            }
            let in_subfolder = |file: &PathBuf| {
                let inner = origin(file)
                    .strip_prefix(origin(sole_folder(path).as_deref().unwrap_or(path)))
                    .ok()?
                    .to_owned();
                let (first, _) = inner.iter().next_tuple()?;
                Some((first.to_owned(), usize::from(language_of(file).is_some())))
            };
            if walk
                .files
                .iter()
                .filter_map(in_subfolder)
                .into_grouping_map()
                .sum()
                .values()
                .any(|&sources| sources != 1)
            {
                let advice =
                    "if each folder here is one student's, --students gives each exactly one row";
                self.notes.push(Note::Remark(advice.into()));
            }
        } else {
            self.notes.push(left_out(path, &why));
        }
        Ok(())
    }

    /// Each file or folder directly inside `path` is one student, unless it is one of the call's `own`.
    pub fn add_students(&mut self, path: &Path, own: &[&PathBuf]) -> Result<()> {
        if !path.is_dir() {
            self.add(path, &path.with_file_name(""), false, &[]);
            return Ok(());
        }
        let is_class = |folder: &PathBuf| {
            folder.file_name() == origin(path).file_stem()
                || !Source::named(folder).is_one_program()
        };
        let folder = sole_folder(path).filter(is_class).unwrap_or(path.into());
        for entry in checkout::inside(&folder)? {
            match own.iter().any(|own| checkout::is_same_file(own, &entry)) {
                true => self.notes.push(left_out(&entry, "an option names it")),
                false => self.add(&entry, &folder, false, &[]),
            }
        }
        Ok(())
    }

    /// Each file or folder in one of a package's folders of submissions.
    pub fn add_submissions(&mut self, package: &Path) -> Result<()> {
        let submissions = package.join("submissions");
        for folder in
            if submissions.exists() { checkout::inside(&submissions)? } else { Vec::new() }
        {
            match FILINGS.iter().find(|(name, _)| folder.ends_with(name) && !is_zip(&folder)) {
                Some((_, wanted)) => checkout::inside(&folder)?
                    .iter()
                    .for_each(|entry| self.add(entry, &submissions, false, wanted)),
                None => self.notes.push(left_out(&folder, "it is named for no verdict")),
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        path: &Path,
        folder: &Path,
        has_neighbours: bool,
        wanted: &'static [Verdict],
    ) {
        let whole = origin(path);
        let shown = whole.strip_prefix(origin(folder)).unwrap_or(&whole).into();
        self.hand_ins
            .push(HandIn { source: Source { path: path.into(), shown, has_neighbours }, wanted });
    }
}
