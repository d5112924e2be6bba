//! The files of one program: a source file, or those of folders and zips.

use super::candidates::Candidates;
use super::cargo;
use super::no_program::NoProgram;
use super::parts::Part;
use super::toolchain::Terms;
use super::workshop::Data;
use crate::files::{NamedPath, scratch};
use crate::run::Program;
use anyhow::Result;
use common::Compiled;
use common::cargo::CargoProgram;
use itertools::Itertools;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Source {
    pub path: NamedPath,
    /// What messages call it.
    pub shown: PathBuf,
    pub owner: Owner,
    /// The headers beside a hand-in of one file, which are nobody's program.
    pub headers: Vec<NamedPath>,
    /// If there are any, they make up the program, and `path` is only a name.
    pub parts: Vec<Part>,
    /// The name of the file to run, if that is not left to the judge.
    pub main: Option<PathBuf>,
    /// Why the site's names leave open which files the student meant, if they do.
    pub doubt: Option<String>,
}

/// Whose program it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The user has named it, so it may use the files beside it, and its Cargo package.
    User,
    /// It is a hand-in, so it sees only its own files.
    Stranger,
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

    /// Builds the one program that it is or holds.
    pub fn build(&self, terms: Terms) -> Compiled<Program> {
        let may_use_cargo = self.owner == Owner::User && self.is_one_file();
        let in_package = if may_use_cargo { CargoProgram::of(&self.path.real)? } else { None };
        let Some(program) = in_package else {
            terms.toolchain.features.refuse_for_lone_file()?;
            return self.build_chosen(terms);
        };
        if terms.toolchain.compiler.is_none() {
            return cargo::program(&program, terms);
        }
        let folder = scratch()?;
        let bundle = folder.path().join("bundle.rs");
        cargo::bundle(&self.path.real, &bundle, terms.toolchain)?;
        Self { shown: self.shown.clone(), ..Self::named(NamedPath::new(bundle)) }
            .build_chosen(terms)
    }

    fn build_chosen(&self, terms: Terms) -> Compiled<Program> {
        let candidates = Candidates::of(self, terms)?;
        match &candidates.chosen[..] {
            [only] => candidates.program(only, Data::Included),
            several => Err(NoProgram::rivals(several.iter().map(|one| &one.name)).into()),
        }
    }

    pub fn is_one_file(&self) -> bool {
        self.parts.is_empty() && !self.path.real.is_dir() && !self.path.is_zip()
    }

    /// Its files, without those that tools have made.
    pub fn files(&self) -> Result<Vec<Part>> {
        if !self.parts.is_empty() {
            return self.parts.iter().map(Part::files).flatten_ok().collect();
        }
        let name = if self.is_one_file() { self.path.name.file_name() } else { None };
        Part::new(self.path.clone(), name.unwrap_or_default().into()).files()
    }
}
