//! The files of one program: a source file, or those of folders and zips.

use super::build::Build;
use super::cargo;
use super::languages::{Language, language_of};
use super::main_file::{Files, SourceFile, Tests, is_code, is_test};
use super::no_program::{NoProgram, may_hide_program};
use super::toolchain::Toolchain;
use crate::files::{LEADS_OUT, Listing, NamedPath, has_ending, scratch};
use crate::model::show;
use crate::run::Program;
use anyhow::{Result, bail};
use common::cargo::CargoProgram;
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Editors and build tools fill these with sources that are not the author's.
const GENERATED: [&str; 6] =
    ["CMakeFiles", "venv", "site-packages", "node_modules", "target", "backup"];
/// Marks a Python environment, whatever its folder is called.
const ENVIRONMENT_MARK: &str = "pyvenv.cfg";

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
}

/// Whose program it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The user has named it, so it may use the files beside it, and its Cargo package.
    User,
    /// It is a hand-in, so it sees only its own files.
    Stranger,
}

/// A file, a folder or a zip.
#[derive(Clone)]
pub struct Part {
    pub path: NamedPath,
    /// Its place in the program's folder.
    pub name: PathBuf,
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
        }
    }

    pub fn build(&self, macros: &[&str], toolchain: &Toolchain) -> Compiled<Program> {
        let may_use_cargo = self.owner == Owner::User && self.is_one_file();
        let in_package = if may_use_cargo { CargoProgram::of(&self.path.real)? } else { None };
        let Some(program) = in_package else { return self.build_without_cargo(macros, toolchain) };
        if toolchain.compiler.is_none() {
            return cargo::program(&program, macros, toolchain);
        }
        let folder = scratch()?;
        let bundle = folder.path().join("bundle.rs");
        cargo::bundle(&self.path.real, &bundle, toolchain)?;
        let bundled = Self { shown: self.shown.clone(), ..Self::named(NamedPath::new(bundle)) };
        bundled.build_without_cargo(macros, toolchain)
    }

    fn build_without_cargo(&self, macros: &[&str], toolchain: &Toolchain) -> Compiled<Program> {
        let all = self.code_files()?;
        let files = self.choose(all.clone(), Tests::SetAside)?;
        let build = Build {
            shown: &self.shown,
            is_one_file: self.is_one_file(),
            owner: self.owner,
            headers: &self.headers,
            macros,
            toolchain,
        };
        let built = build.program(&files);
        if !matches!(built, Err(BuildError::Rejected(_))) {
            return built;
        }
        files.check_rivals()?;
        // The named file may be a whole program, whatever drafts lie beside it.
        if let Some(alone) = files.named_alone()
            && let Ok(program) = build.program(&alone)
        {
            return Ok(program);
        }
        // A file such as `prime_test.c` may be no test at all.
        if all.iter().any(|file| is_test(&file.name))
            && let Ok(more) = self.choose(all, Tests::Included)
            && more.roots().count() > files.roots().count()
            && let Ok(program) = build.program(&more)
        {
            return Ok(program);
        }
        built
    }

    fn choose(&self, all: Vec<SourceFile>, tests: Tests) -> Result<Files, NoProgram> {
        match &self.main {
            Some(main) => Files::around(main, all, tests),
            None => Files::choose(all, tests),
        }
    }

    /// The files that could be the program, and are no part of what is built.
    pub fn unjudged_files(&self) -> Vec<PathBuf> {
        // Whatever stops these has stopped the build too, and is reported there.
        let Ok(files) = self.files() else { return Vec::new() };
        let Ok(code) = code_among(files.clone()) else { return Vec::new() };
        let mut names =
            self.choose(code, Tests::SetAside).map_or(Vec::new(), |chosen| chosen.passed_over());
        names.extend(files.into_iter().map(|file| file.name).filter(|name| may_hide_program(name)));
        names
    }

    /// Whether a folder looks like one program, and not like a class.
    pub fn is_one_program(&self) -> bool {
        let Ok(all) = self.code_files() else { return false };
        Files::choose(all, Tests::SetAside).and_then(|files| files.check_rivals()).is_ok()
    }

    pub fn is_one_file(&self) -> bool {
        self.parts.is_empty() && !self.path.real.is_dir() && !self.path.is_zip()
    }

    /// The program's language, or `None` if these files are not one program.
    pub fn language(&self) -> Option<&'static Language> {
        Some(self.choose(self.code_files().ok()?, Tests::SetAside).ok()?.language)
    }

    /// Its files, without those that tools have made.
    pub fn files(&self) -> Result<Vec<Part>> {
        if !self.parts.is_empty() {
            return self.parts.iter().map(Part::files).flatten_ok().collect();
        }
        let name = if self.is_one_file() { self.path.name.file_name() } else { None };
        Part { path: self.path.clone(), name: name.unwrap_or_default().into() }.files()
    }

    /// Its sources and headers. There is at least one source.
    fn code_files(&self) -> Result<Vec<SourceFile>> {
        code_among(self.files()?)
    }
}

/// Reads the sources and headers among a program's files.
fn code_among(files: Vec<Part>) -> Result<Vec<SourceFile>> {
    if !files.iter().any(|file| language_of(&file.name).is_some()) {
        bail!(NoProgram::no_source(&files.iter().map(|file| file.name.as_path()).collect_vec()));
    }
    if let Some(twice) = files.iter().map(|file| &file.name).duplicates().find(|name| is_code(name))
    {
        bail!(NoProgram(format!("there is more than one {}", show::path(twice))));
    }
    let read = |Part { path, name }| Ok(SourceFile::new(path.read()?, path, name));
    files.into_iter().filter(|file| is_code(&file.name)).map(read).collect()
}

impl Part {
    /// The regular files that it is or holds.
    fn files(&self) -> Result<Vec<Self>> {
        if !self.path.real.is_dir() && !self.path.is_zip() {
            if let Some(flaw) = self.path.flaw() {
                self.do_without(&flaw)?;
                return Ok(Vec::new());
            }
            return Ok(vec![self.clone()]);
        }
        let listing = Listing::with_zips(&self.path)
            .map_err(|error| NoProgram(format!("it cannot be opened: {}", error.root_cause())))?;
        let marks = listing.files.iter().filter(|file| file.name.ends_with(ENVIRONMENT_MARK));
        let mut environments = marks.filter_map(|mark| mark.name.parent()).collect_vec();
        // Some make the environment in their project's own folder.
        environments.retain(|&folder| folder != self.path.name);
        let authors_own = |path: &NamedPath| {
            let name = self.name.join(path.name_in(&self.path.name));
            let is_made = is_generated(&name)
                || environments.iter().any(|folder| path.name.starts_with(folder));
            (!is_made).then(|| Self { path: path.clone(), name })
        };
        let (strays, files): (Vec<_>, Vec<_>) =
            listing.files.iter().partition(|file| file.leaves(&self.path));
        for path in strays {
            authors_own(path).map(|part| part.do_without(LEADS_OUT)).transpose()?;
        }
        for (path, why) in &listing.unusable {
            authors_own(path).map(|part| part.do_without(why)).transpose()?;
        }
        Ok(files.into_iter().filter_map(authors_own).collect())
    }

    /// Passes over a part that cannot be opened. That fails if the program might need it.
    fn do_without(&self, why: &str) -> Result<()> {
        let may_hold_code = self.name.extension().is_none() || has_ending(&self.name, &["zip"]);
        if is_code(&self.name) || may_hold_code {
            bail!(NoProgram(format!("{} cannot be opened: {why}", show::path(&self.name))));
        }
        Ok(())
    }
}

fn is_generated(name: &Path) -> bool {
    name.iter().any(|part| GENERATED.iter().any(|&made| part == made))
}
