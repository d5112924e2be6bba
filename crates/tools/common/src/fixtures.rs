//! Finding the cases in a folder, the project's own or a user's.

pub use crate::pairing::{UNDERSTOOD_NAMES, is_input_word, is_plainly_input};

use crate::pairing::pair;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

/// Where a solution's cases are looked for if the call does not say.
pub const USUAL_FOLDERS: [&str; 2] = ["test", "tests"];

/// Which programs must be able to answer a case.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Any right solution.
    #[default]
    Statement,
    /// The project's own solvers, and their submissions.
    Beyond,
    /// Only the workspace binaries, which have a command line.
    Cli,
}

/// The files of one case.
#[derive(Default)]
pub struct Fixture {
    /// The case's name, as in `beyond/crlf`.
    pub name: String,
    /// Who must answer it, by the folder that it lies in.
    pub scope: Scope,
    /// The input.
    pub input: PathBuf,
    /// The answer files. The first is the one used.
    pub answers: Vec<PathBuf>,
}

/// The one usual folder of cases in `parent`, if it has any.
pub fn usual_folder(parent: &Path) -> Result<Option<PathBuf>> {
    let mut usual = Vec::from(USUAL_FOLDERS.map(|name| parent.join(name)));
    usual.retain(|folder| folder.is_dir());
    ensure!(usual.len() < 2, "there are both test and tests here; choose one with --fixtures");
    Ok(usual.pop())
}

/// The cases among the `files` below `folder`, the samples first.
pub fn find(folder: &Path, files: &[PathBuf]) -> Vec<Fixture> {
    let fixture = |(input, answers): (PathBuf, _)| {
        let inner = input.strip_prefix(folder).unwrap_or(&input);
        let scope = if inner.starts_with("beyond/cli") {
            Scope::Cli
        } else if inner.starts_with("beyond") {
            Scope::Beyond
        } else {
            Scope::Statement
        };
        let is_bare = inner.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
        let name = if is_bare { inner.with_extension("") } else { inner.into() };
        Fixture { name: name.display().to_string(), scope, input, answers }
    };
    let mut fixtures: Vec<_> = pair(folder, files).into_iter().map(fixture).collect();
    fixtures.sort_by_cached_key(|fixture| {
        let name = fixture.name.to_lowercase();
        (fixture.scope, !name.contains("sample") && !name.contains("example"))
    });
    fixtures
}
