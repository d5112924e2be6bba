//! The files of one program: a source file, or those of folders and zips.

mod cannot_judge;
mod names;
mod parts;
mod products;

pub use cannot_judge::CannotJudge;
pub use names::{
    distance, is_called, is_code, is_header, is_plain_text, is_test, may_hide_program,
};
pub use parts::Part;

use super::table::language_of;
use crate::files::NamedPath;
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Source {
    pub path: NamedPath,
    /// The name by which messages call this source.
    pub shown: PathBuf,
    pub owner: Owner,
    /// The headers beside a hand-in of one file, which are nobody's program.
    pub headers: Vec<NamedPath>,
    /// The entries of a download that make up the program. If there are any, `path` is only the row's
    /// name.
    pub parts: Vec<Part>,
    /// The file to run, if that is not left to the judge.
    pub main: Option<MainFile>,
    /// Set if a course site's file names leave open which upload the student meant.
    pub doubt: Option<String>,
}

/// The file that a hand-in's program starts in, as the user has named it.
#[derive(Clone)]
pub struct MainFile {
    /// The end of the file's path, in any letter case.
    pub name: PathBuf,
    /// Whether it was named for this hand-in alone. A file with exactly this path then has no rival.
    pub is_individual: bool,
}

/// Whose program it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The user has named it, so it may use the files beside it, and its Cargo package.
    User,
    /// It is a hand-in, so it sees only its own files.
    HandIn,
}

impl Source {
    /// A source that the user has named, among files of their own.
    pub fn named(path: NamedPath) -> Self {
        Self {
            shown: path.name.clone(),
            path,
            owner: Owner::User,
            headers: Vec::new(),
            parts: Vec::new(),
            main: None,
            doubt: None,
        }
    }

    pub fn is_one_file(&self) -> bool {
        self.parts.is_empty() && !self.path.real.is_dir() && !self.path.is_zip()
    }

    /// Lists the source's files, without those that editors and build tools have made.
    pub fn files(&self) -> Result<Vec<Part>> {
        let all = self.all_files()?;
        let names = all.iter().map(|file| file.name.as_path()).collect_vec();
        let is_named = |file: &Part| {
            self.main.as_ref().is_some_and(|main| main.is_individual && main.name == file.name)
        };
        let is_own = |file: &&Part| is_named(file) || !products::is_product(&file.name, &names);
        let own = all.iter().filter(is_own).cloned().collect_vec();
        let has_own_source = own.iter().any(|file| language_of(&file.name).is_some());
        Ok(if has_own_source { own } else { all })
    }

    fn all_files(&self) -> Result<Vec<Part>> {
        if !self.parts.is_empty() {
            return self.parts.iter().map(Part::files).flatten_ok().collect();
        }
        let name = if self.is_one_file() { self.path.name.file_name() } else { None };
        Part::new(self.path.clone(), name.unwrap_or_default().into()).files()
    }
}
