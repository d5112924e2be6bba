//! What the words of a call name: problems, a package, and solutions.

use crate::archive::Archives;
use crate::build::language_of;
use crate::cases::Package;
use crate::note::Note;
use crate::show;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Subjects {
    pub names: Vec<String>,
    /// As it was named, and its folder.
    pub package: Option<(PathBuf, PathBuf)>,
    /// Source files, and folders of them.
    pub sources: Vec<PathBuf>,
    pub notes: Vec<Note>,
}

/// What else the call says.
pub struct Context<'a> {
    /// The user has cases, or a way to make them, so a problem need not be one of the project's.
    pub has_cases: bool,
    pub fixtures: Option<&'a Path>,
    /// An option gives the solution.
    pub has_solution: bool,
}

/// A problem's name wins over a file of that name, the first time that it comes.
pub fn sort_out(words: &[&PathBuf], context: Context, archives: &mut Archives) -> Result<Subjects> {
    let is_known = |word: &Path| word.to_str().is_some_and(|word| problems::find(word).is_some());
    let mut subjects = Subjects::default();
    for (index, &word) in words.iter().enumerate() {
        let (shown, exists) = (show::path(word), word.symlink_metadata().is_ok());
        let is_bare =
            language_of(word).is_none() && !crate::archive::is_zip(word) && !shown.contains('/');
        let may_be_new =
            context.has_cases && index == 0 && is_bare && !words.iter().any(|word| is_known(word));
        if is_known(word) && !(exists && subjects.names.contains(&shown))
            || may_be_new && is_new_name(word, &words[1..], &context)?
        {
            subjects.names.push(shown);
        } else if exists {
            let path = archives.open(word)?;
            match Package::locate(&path) {
                Some(folder) => ensure!(
                    subjects.package.replace((word.clone(), folder)).is_none(),
                    "name one package"
                ),
                None => subjects.sources.push(path),
            }
        } else if is_bare {
            let names = problems::names();
            bail!(
                "invalid value '{shown}': it is no file, and the problems are {names}; another problem needs its cases, from --fixtures or, in a stress test, from --generator"
            );
        } else {
            bail!("cannot find {shown}");
        }
    }
    subjects.names = subjects.names.into_iter().unique().collect();
    ensure!(
        subjects.names.is_empty() || subjects.package.is_none(),
        "name a problem or a package, but not both"
    );

    if subjects.sources.is_empty() && !context.has_solution {
        for name in subjects.names.iter().filter(|name| has_sources(name.as_ref())) {
            let advice = format!("{name} is also a folder here; write ./{name} for that");
            ensure!(
                subjects.names.len() == 1 && Package::locate(name.as_ref()).is_none(),
                "{advice}, or call from another folder for the project's own solver"
            );
            subjects
                .notes
                .push(Note::Warning(format!("this is the project's own solver. {advice}")));
        }
    }
    Ok(subjects)
}

/// Whether a first word that is no known problem names a new one, and not a folder to judge.
fn is_new_name(word: &Path, others: &[&PathBuf], context: &Context) -> Result<bool> {
    if Package::locate(word).is_some()
        || word.is_dir() && others.is_empty() && !context.has_solution
    {
        return Ok(false);
    }
    let is_home = others
        .iter()
        .map(|other| other.as_path())
        .chain(context.fixtures)
        .any(|path| path.starts_with(word));
    let is_alike = !others.is_empty() && others.iter().all(|other| other.is_dir());
    let shown = show::path(word);
    ensure!(
        is_home || !is_alike || !has_sources(word),
        "{shown} could be the problem's name or a folder of solutions; leave it out, or write ./{shown}"
    );
    Ok(true)
}

fn has_sources(folder: &Path) -> bool {
    checkout::walk(folder)
        .is_ok_and(|walk| walk.files.iter().any(|file| language_of(file).is_some()))
}
