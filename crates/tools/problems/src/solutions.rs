//! The solutions kept in a problem's folder, each filed under the verdict that it must get.

use crate::Problem;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// All of a problem's solutions. The name of each one's folder is its verdict, as in the ICPC format.
pub fn of(problem: &Problem) -> Result<Vec<PathBuf>> {
    let folder = problem.folder().join("solutions");
    Ok(if folder.exists() { common::walk(&folder)?.files } else { Vec::new() })
}

/// The path of an accepted solution, such as `port.c`.
pub fn accepted(problem: &Problem, file: &str) -> PathBuf {
    problem.folder().join("solutions/accepted").join(file)
}

/// A solution as one file: each `#include "..."` line gives way to the text that it names.
pub fn standalone(path: &Path) -> Result<String> {
    let mut text = String::new();
    for line in common::read_text(path)?.lines() {
        match line.strip_prefix("#include \"").and_then(|rest| rest.strip_suffix('"')) {
            Some(header) => text += &standalone(&path.with_file_name(header))?,
            None => text += &format!("{line}\n"),
        }
    }
    Ok(text)
}
