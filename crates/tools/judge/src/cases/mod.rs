//! Test cases: the project's own, or those in a user's folder.

mod answer_file;
mod pairing;

pub use answer_file::read_answer;
pub use pairing::UNDERSTOOD_NAMES;

use crate::listing::{Listing, is_hidden, left_out};
use crate::show;
use crate::task::Task;
use anyhow::{Result, ensure};
use problems::Problem;
use std::path::{Path, PathBuf};

const NO_CASE: &str = "it makes no pair of an input and an answer";

/// Which programs can be asked to answer a case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Any right solution.
    Statement,
    /// Ours, submissions included.
    Beyond,
    /// Only the workspace binaries.
    Cli,
}

pub struct Case {
    /// As in `beyond/crlf`.
    pub name: String,
    pub scope: Scope,
    pub input: PathBuf,
    /// The first is the one used.
    pub answers: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// What was left out, and what is in doubt.
    pub notes: Vec<String>,
}

/// The project's fixtures, then the generated cases, which are written out so that someone who
/// fails one can look at it.
pub fn standard(problem: &Problem) -> Result<Suite> {
    let mut suite = find(&problem.fixtures())?;
    let folder = checkout::build_folder().join("cases").join(problem.name);
    for case in problem.generated_cases() {
        let [input, answer] =
            ["in", "out"].map(|ending| folder.join(format!("{}.{ending}", case.name)));
        checkout::publish(&input, &case.input)?;
        checkout::publish(&answer, &case.answer)?;
        let name = format!("generated/{}", case.name);
        suite.cases.push(Case { name, scope: Scope::Statement, input, answers: vec![answer] });
    }
    Ok(suite)
}

/// The cases in `folder/PROBLEM`; or, if no problem has a subfolder there and this is the only
/// task, those in `folder` itself.
pub fn in_folder(folder: &Path, task: &Task, is_only_task: bool) -> Result<Suite> {
    ensure!(folder.is_dir(), "{} is not a folder", show::path(folder));
    let (mut has_subfolders, mut others) = (false, Vec::new());
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        if path.is_dir()
            && name.to_str().is_some_and(|name| name == task.name || problems::find(name).is_some())
        {
            has_subfolders = true;
        } else if !is_hidden(&name) {
            others.push(path);
        }
    }
    if !has_subfolders {
        let (shown, names) = (show::path(folder), problems::names());
        ensure!(
            is_only_task,
            "{shown} has no folder for any of {names}; name the one problem that it is for"
        );
        return find(folder);
    }
    let own = folder.join(&task.name);
    let mut suite = if own.is_dir() { find(&own)? } else { Suite::default() };
    others.sort();
    for path in others {
        let is_input = path.is_file() && pairing::is_plainly_input(&path);
        ensure!(
            !is_input,
            "{} would not be run; move it into its problem's folder",
            show::path(&path)
        );
        suite.notes.push(left_out(&path, "it is not in a problem's folder"));
    }
    Ok(suite)
}

/// Every case below `folder`, the samples first.
fn find(folder: &Path) -> Result<Suite> {
    let listing = Listing::of(folder)?;
    let mut cases = Vec::new();
    for (input, answers) in pairing::pair(folder, &listing.files) {
        let inner = input.strip_prefix(folder)?;
        let scope = match inner {
            _ if inner.starts_with("beyond/cli") => Scope::Cli,
            _ if inner.starts_with("beyond") => Scope::Beyond,
            _ => Scope::Statement,
        };
        let is_bare = inner.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
        let name = if is_bare { inner.with_extension("") } else { inner.into() };
        cases.push(Case { name: name.display().to_string(), scope, input, answers });
    }
    cases.sort_by_cached_key(|case| {
        let name = case.name.to_lowercase();
        (case.scope, !name.contains("sample") && !name.contains("example"))
    });

    let mut notes = listing.leftovers(cases.iter().flat_map(Case::files), NO_CASE);
    for answers in cases.iter().map(|case| &case.answers) {
        for other in answers.iter().skip(1) {
            if read_answer(other)? != read_answer(&answers[0])? {
                let (used, other) = (show::path(&answers[0]), show::path(other));
                notes.push(format!("warning: {used} and {other} disagree; {used} is used"));
            }
        }
    }
    Ok(Suite { cases, notes })
}

impl Case {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input].into_iter().chain(&self.answers)
    }
}
