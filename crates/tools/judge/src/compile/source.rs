//! The files of one program: a source file, or those of a folder or a zip.

use super::build::{self, Toolchain};
use super::languages::{Language, known_endings, language_of};
use crate::files::{Listing, NamedPath, has_ending, is_packed};
use crate::model::show;
use crate::run::Program;
use anyhow::{Result, ensure};
use checkout::{BuildError, Compiled};
use itertools::Itertools;
use std::fmt;
use std::path::{Path, PathBuf};

const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];
/// Editors and build tools fill these with sources that are not the author's.
const GENERATED: [&str; 6] =
    ["CMakeFiles", "venv", "site-packages", "node_modules", "target", "backup"];
const MOST_NAMED: usize = 4;

#[derive(Clone)]
pub struct Source {
    pub path: NamedPath,
    /// What messages call it.
    pub shown: PathBuf,
    /// Whether a file that does not build alone may use those beside it.
    pub has_neighbours: bool,
}

pub struct Files {
    pub language: &'static Language,
    pub all: Vec<SourceFile>,
}

pub struct SourceFile {
    pub path: NamedPath,
    /// From the program's folder.
    pub name: PathBuf,
    pub text: Vec<u8>,
    /// Whether it is a source file that no other brings in.
    pub is_root: bool,
}

/// Why a hand-in is not one program. It names nothing outside the hand-in.
#[derive(Debug)]
pub struct NoProgram(String);

impl fmt::Display for NoProgram {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for NoProgram {}

impl Source {
    /// One that the user has named, among files of their own.
    pub fn named(path: NamedPath) -> Self {
        Self { shown: path.name.clone(), path, has_neighbours: true }
    }

    pub fn build(&self, macros: &[&str], toolchain: &Toolchain) -> Compiled<Program> {
        let files = self.files()?;
        let built = build::program(self, &files, macros, toolchain);
        if let Err(BuildError::Rejected(_)) = built {
            files.check_rivals()?;
        }
        built
    }

    /// Whether a folder looks like one program, and not like a class.
    pub fn is_one_program(&self) -> bool {
        self.files().and_then(|files| files.check_rivals()).is_ok()
    }

    pub fn is_one_file(&self) -> bool {
        !self.path.real.is_dir() && !self.path.is_zip()
    }

    /// Its files, without those that tools have made.
    fn paths(&self) -> Result<Vec<NamedPath>> {
        if self.is_one_file() {
            ensure!(self.path.real.is_file(), NoProgram("it is no regular file".into()));
            return Ok(vec![self.path.clone()]);
        }
        let mut listing = Listing::with_zips(&self.path)
            .map_err(|error| NoProgram(format!("it cannot be opened: {}", error.root_cause())))?;
        // It may be a part of the program.
        if let Some((path, why)) = listing.unusable.first() {
            let name = show::path(&self.name_of(path));
            return Err(NoProgram(format!("{name} cannot be opened: {why}")).into());
        }
        let is_generated = |part: &std::ffi::OsStr| GENERATED.iter().any(|&made| part == made);
        listing.files.retain(|path| !self.name_of(path).iter().any(is_generated));
        Ok(listing.files)
    }

    fn name_of(&self, file: &NamedPath) -> PathBuf {
        if self.is_one_file() {
            return file.name_in(&self.path.name.with_file_name(""));
        }
        file.name_in(&self.path.name)
    }

    fn files(&self) -> Result<Files> {
        let paths = self.paths()?;
        let names = paths.iter().map(|path| self.name_of(path)).collect_vec();
        let sources = names.iter().filter_map(|name| Some((name, language_of(name)?)));
        let (firsts, languages): (Vec<_>, Vec<_>) =
            sources.unique_by(|(_, language)| language.name).unzip();
        let language = match languages[..] {
            [language] => language,
            [] => return Err(no_source(&names)),
            _ => return Err(rivals(&firsts)),
        };
        let mut all = Vec::new();
        for (path, name) in paths.into_iter().zip(names) {
            if language_of(&name).is_some() || has_ending(&name, &HEADERS) {
                all.push(SourceFile { name, text: path.read()?, path, is_root: false });
            }
        }
        let imports = all.iter().map(|file| file.imports(language)).collect_vec();
        for index in 0..all.len() {
            let file = &all[index];
            let earlier = &all[..index];
            let is_imported = |(other, words): (usize, &Vec<String>)| {
                other != index && words.contains(&file.import_name(language))
            };
            // A zip and its unpacked copy are one program.
            let is_copy = earlier.iter().any(|other| other.is_root && other.text == file.text);
            all[index].is_root = all.len() == 1
                || language_of(&file.name).is_some()
                    && !(is_copy
                        || file.name.ends_with("__init__.py")
                        || imports.iter().enumerate().any(is_imported));
        }
        let files = Files { language, all };
        match files.roots().count() {
            0 => {
                Err(NoProgram("its files all import each other, so none is the main one".into())
                    .into())
            }
            2.. if !language.links => Err(rivals(files.roots().map(|file| &file.name))),
            _ => Ok(files),
        }
    }
}

impl Files {
    pub fn roots(&self) -> impl Iterator<Item = &SourceFile> {
        self.all.iter().filter(|file| file.is_root)
    }

    /// Fails if several files seem to define `main`.
    fn check_rivals(&self) -> Result<()> {
        let has_main = |file: &&SourceFile| {
            String::from_utf8_lossy(&file.text).lines().any(|line| {
                let code = line.split("//").next().unwrap_or_default().replace(" (", "(");
                code.contains(" main(") || code.starts_with("main(")
            })
        };
        let mains = self.roots().filter(has_main).map(|file| &file.name).collect_vec();
        if mains.len() > 1 { Err(rivals(mains)) } else { Ok(()) }
    }
}

impl SourceFile {
    /// The names in the lines that bring in other files, in lower case.
    fn imports(&self, language: &Language) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.text).to_lowercase();
        let lines = text.lines().map(|line| line.trim_start_matches([' ', '\t', '\u{FEFF}']));
        let lines =
            lines.filter(|line| language.imports.iter().any(|start| line.starts_with(start)));
        let is_in_name = |symbol: char| {
            symbol.is_alphanumeric() || symbol == '_' || language.links && ".-+".contains(symbol)
        };
        lines.flat_map(|line| line.split(|symbol| !is_in_name(symbol))).map_into().collect()
    }

    fn import_name(&self, language: &Language) -> String {
        let name = if language.links { self.name.file_name() } else { self.name.file_stem() };
        name.unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

pub fn rivals<P: AsRef<Path>>(names: impl IntoIterator<Item = P>) -> anyhow::Error {
    NoProgram(format!("there is more than one program: {}", listed(names))).into()
}

fn no_source(names: &[PathBuf]) -> anyhow::Error {
    let endings = known_endings();
    let verb = if names.len() == 1 { "is" } else { "are" };
    let advice = if names.iter().any(|name| is_packed(name)) { "; unpack it first" } else { "" };
    let unknown = format!(
        "there is no program: {} {verb} in no known language ({endings}){advice}",
        listed(names)
    );
    NoProgram(if names.is_empty() { "there is no program: it is empty".into() } else { unknown })
        .into()
}

fn listed<P: AsRef<Path>>(names: impl IntoIterator<Item = P>) -> String {
    let mut names = names.into_iter().map(|name| show::path(name.as_ref()));
    let first = names.by_ref().take(MOST_NAMED).join(", ");
    first + if names.next().is_some() { " and more" } else { "" }
}
