//! What the arguments of a call name: problems, a package, and solutions.

use crate::cases::{Package, Suite, foreign};
use crate::compile::language_of;
use crate::files::NamedPath;
use crate::model::{Note, show};
use anyhow::{Result, bail, ensure};
use common::fixtures::USUAL_FOLDERS;
use encoding_rs::Encoding;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The arguments of a call, and what its options say that helps to tell them apart.
pub struct Call<'a> {
    pub arguments: &'a [PathBuf],
    pub cases: CaseSource<'a>,
    /// Whether an option gives the solution.
    pub gives_solution: bool,
    pub zip_encoding: Option<&'static Encoding>,
}

/// Where the cases of a problem that is not the project's would come from.
#[derive(Clone, Copy, PartialEq)]
pub enum CaseSource<'a> {
    Fixtures(&'a Path),
    UsualFolders,
    Generator,
}

/// The solutions that a call names, and the problems that they are for.
#[derive(Default)]
pub struct Solutions {
    pub names: Vec<String>,
    pub package: Option<NamedPackage>,
    /// Source files, and folders of them.
    pub sources: Vec<NamedPath>,
    pub notes: Vec<Note>,
}

pub struct NamedPackage {
    /// The package's path as the call has it.
    pub word: PathBuf,
    pub folder: NamedPath,
}

impl Solutions {
    /// Decides for each argument whether it is a problem, a package or a solution. An unknown word may
    /// name a problem only if the user has cases or a generator. A problem's name wins over a file of
    /// that name, the first time that it comes.
    pub fn classify(call: &Call) -> Result<Self> {
        let arguments = call.arguments;
        let has_usual_folder = USUAL_FOLDERS.iter().any(|folder| Path::new(folder).is_dir());
        let has_cases = call.cases != CaseSource::UsualFolders || has_usual_folder;
        let may_name_new_problem = has_cases && !arguments.iter().any(|word| is_ours(word));
        let mut solutions = Self::default();
        for (index, word) in arguments.iter().enumerate() {
            let shown = show::path(word);
            let exists = word.symlink_metadata().is_ok();
            let is_name = if is_ours(word) {
                !(exists && solutions.names.contains(&shown))
            } else {
                index == 0 && may_name_new_problem && is_bare(word) && is_new_name(word, call)?
            };
            if is_name {
                solutions.add_name(word, call)?;
            } else if exists {
                solutions.add_path(word, call)?;
            } else if is_bare(word) {
                let names = problems::names();
                bail!(
                    "invalid value '{shown}': it is no file, and the problems are {names}; \
                     another problem needs its cases, from --fixtures or, in a stress test, from --generator"
                );
            } else {
                bail!("cannot find {shown}");
            }
        }
        solutions.names = solutions.names.into_iter().unique().collect();
        let has_both = !solutions.names.is_empty() && solutions.package.is_some();
        ensure!(!has_both, "name a problem or a package, but not both");
        if solutions.sources.is_empty() && !call.gives_solution {
            solutions.warn_of_namesakes()?;
        }
        Ok(solutions)
    }

    fn add_name(&mut self, word: &Path, call: &Call) -> Result<()> {
        let folder = NamedPath::new(word);
        self.names.push(folder.to_string());
        if is_ours(word) || !word.is_dir() || !takes_usual_cases(call) {
            return Ok(());
        }
        refuse_foreign(&folder)?;
        let is_usual = USUAL_FOLDERS.iter().any(|usual| word == Path::new(usual));
        if !is_usual && !Suite::find(&folder)?.cases.is_empty() {
            self.notes.push(Note::Warning(format!(
                "{folder} is taken for the problem's name, and the cases in that folder are not used; \
                 --fixtures {folder} uses them"
            )));
        }
        Ok(())
    }

    fn add_path(&mut self, word: &Path, call: &Call) -> Result<()> {
        let path = NamedPath::new(word).with_zip_encoding(call.zip_encoding).opened()?;
        self.notes.extend(path.note_on_names());
        let Some(folder) = Package::locate(&path) else {
            if takes_usual_cases(call) && !common::is_same_file(word, ".".as_ref()) {
                refuse_foreign(&path)?;
            }
            self.sources.push(path);
            return Ok(());
        };
        ensure!(self.package.is_none(), "name one package");
        self.package = Some(NamedPackage { word: word.into(), folder });
        Ok(())
    }

    /// Warns if the project's solver is about to be judged, while a folder of the problem's name holds
    /// sources.
    fn warn_of_namesakes(&mut self) -> Result<()> {
        for name in self.names.iter().filter(|name| has_sources(name.as_ref())) {
            let advice = format!("{name} is also a folder here; write ./{name} for that");
            let is_package = Package::locate(&NamedPath::new(name)).is_some();
            ensure!(
                self.names.len() == 1 && !is_package,
                "{advice}, or call from another folder for the project's own solver"
            );
            self.notes.push(Note::Warning(format!("this is the project's own solver. {advice}")));
        }
        Ok(())
    }
}

/// Whether nothing in the call says where the cases are.
fn takes_usual_cases(call: &Call) -> bool {
    let names_ours = call.arguments.iter().any(|word| is_ours(word));
    call.cases == CaseSource::UsualFolders && !names_ours
}

fn refuse_foreign(folder: &NamedPath) -> Result<()> {
    match foreign::advice(folder) {
        Some(advice) => bail!(advice),
        None => Ok(()),
    }
}

fn is_ours(word: &Path) -> bool {
    word.to_str().and_then(problems::find).is_some()
}

/// Whether a word could be a problem's name.
fn is_bare(word: &Path) -> bool {
    language_of(word).is_none() && !NamedPath::new(word).is_zip() && !show::path(word).contains('/')
}

/// Whether a first word that is no known problem names a new one, and not a folder to judge.
fn is_new_name(word: &Path, call: &Call) -> Result<bool> {
    let others = &call.arguments[1..];
    let is_alone = others.is_empty() && !call.gives_solution;
    if Package::locate(&NamedPath::new(word)).is_some() || word.is_dir() && is_alone {
        return Ok(false);
    }
    let is_home = others.iter().any(|path| path.starts_with(word))
        || matches!(call.cases, CaseSource::Fixtures(folder) if folder.starts_with(word));
    let is_among_folders = !others.is_empty() && others.iter().all(|other| other.is_dir());
    let shown = show::path(word);
    ensure!(
        is_home || !is_among_folders || !has_sources(word),
        "{shown} could be the problem's name or a folder of solutions; leave it out, or write ./{shown}"
    );
    Ok(true)
}

fn has_sources(folder: &Path) -> bool {
    let walk = common::walk(folder).unwrap_or_default();
    walk.files.iter().any(|file| language_of(file).is_some())
}
