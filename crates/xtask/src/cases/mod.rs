//! Test cases: found in folders, or generated from a seed.

pub mod dmoj;
pub mod fixtures;
pub mod full_size;
pub mod model;
pub mod random;

use crate::problem::Problem;
use crate::workspace;
use anyhow::Result;
use std::path::PathBuf;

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
    pub answer: Option<PathBuf>,
}

/// The project's fixtures, then the full-size cases.
pub fn standard(problem: Problem) -> Result<Vec<Case>> {
    let mut cases = fixtures::find(&own_fixtures(problem))?;
    cases.extend(full_size::write(problem)?);
    Ok(cases)
}

pub fn own_fixtures(problem: Problem) -> PathBuf {
    workspace::root().join("fixtures").join(problem.rules().name)
}
