//! Finding the cases in a folder.

use super::{Case, Scope};
use crate::problem::Problem;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Where a user's `folder` keeps a problem's cases, if anywhere: in `folder/PROBLEM`, or, when it
/// has no such subfolders and `problem` is the only one named, in the folder itself.
pub fn locate(folder: &Path, problem: Problem, is_only_problem: bool) -> Result<Option<PathBuf>> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let subfolder =
        |problem: Problem| Some(folder.join(problem.rules().name)).filter(|path| path.is_dir());
    if Problem::ALL.into_iter().all(|any| subfolder(any).is_none()) {
        ensure!(
            is_only_problem,
            "{} has no sch, praise or bronze folder; name the one problem that it is for",
            folder.display()
        );
        return Ok(Some(folder.into()));
    }
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_file() && number_of_input(&path).is_some() {
            bail!("{} would not be run; move it into its problem's folder", path.display());
        }
    }
    Ok(subfolder(problem))
}

/// Every input below `folder`, with its answer if it has one, in a stable order.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry.with_context(|| format!("cannot list {}", folder.display()))?;
        let input = entry.path();
        let Some(number) = number_of_input(input).filter(|_| input.is_file()) else { continue };
        let mut answers = ["out", "ans", "OUT", "ANS"]
            .into_iter()
            .map(|extension| input.with_extension(format!("{extension}{number}")));
        let inner = input.strip_prefix(folder)?;
        let scope = match inner {
            _ if inner.starts_with("beyond/cli") => Scope::Cli,
            _ if inner.starts_with("beyond") => Scope::Beyond,
            _ => Scope::Statement,
        };
        let name = if number.is_empty() { inner.with_extension("") } else { inner.into() };
        let answer = answers.find(|answer| answer.is_file());
        cases.push(Case { name: name.display().to_string(), scope, input: input.into(), answer });
    }
    // `sch.in2` goes before `sch.in10`.
    cases.sort_by_cached_key(|case| {
        let stem = case.name.trim_end_matches(|last: char| last.is_ascii_digit());
        (case.scope, stem.to_string(), case.name.len(), case.name.clone())
    });
    Ok(cases)
}

/// For `X.in` the empty string, and for the Greek archive's `X.in7` the `7`.
fn number_of_input(path: &Path) -> Option<&str> {
    let (extension, number) = path.extension()?.to_str()?.split_at_checked(2)?;
    (extension.eq_ignore_ascii_case("in") && number.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some(number)
}
