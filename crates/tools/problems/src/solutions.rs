//! The solutions kept in a problem's folder, each filed under the verdict that it must get.

use crate::Problem;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// The subfolders of `solutions/`, named as in the ICPC package format, with their verdicts.
const FOLDERS: [(&str, &str); 3] =
    [("accepted", "AC"), ("wrong_answer", "WA"), ("run_time_error", "RE")];

/// One source file.
pub struct Solution {
    /// As in `wrong_answer`.
    pub folder: &'static str,
    /// As in `WA`.
    pub verdict: &'static str,
    /// Where it is.
    pub path: PathBuf,
}

/// All of a problem's solutions.
pub fn of(problem: &Problem) -> Result<Vec<Solution>> {
    let mut solutions = Vec::new();
    for entry in problem.folder().join("solutions").read_dir()? {
        let path = entry?.path();
        let known = FOLDERS.into_iter().find(|(folder, _)| path.ends_with(folder));
        let (folder, verdict) =
            known.with_context(|| format!("{path:?} is named for no verdict"))?;
        for entry in path.read_dir()? {
            solutions.push(Solution { folder, verdict, path: entry?.path() });
        }
    }
    solutions.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(solutions)
}

/// The path of an accepted solution, such as `port.c`.
pub fn accepted(problem: &Problem, file: &str) -> PathBuf {
    problem.folder().join("solutions/accepted").join(file)
}

/// A solution as one file: each `#include "..."` line gives way to the text that it names.
pub fn standalone(path: &Path) -> Result<String> {
    let expand =
        |line: &str| match line.strip_prefix("#include \"").and_then(|rest| rest.strip_suffix('"'))
        {
            Some(header) => standalone(&path.with_file_name(header)),
            None => Ok(format!("{line}\n")),
        };
    checkout::read_text(path)?.lines().map(expand).collect()
}
