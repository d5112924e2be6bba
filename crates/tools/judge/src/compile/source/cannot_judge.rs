//! Why a hand-in cannot be judged.

use crate::compile::table::known_endings;
use crate::files::is_packed;
use crate::model::show;
use std::fmt;
use std::path::{Path, PathBuf};

const MOST_NAMED: usize = 4;

/// An error that leaves a hand-in without a mark.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CannotJudge {
    /// The cause. It names nothing outside the hand-in, so the student may read it.
    pub why: String,
    /// Whether `--unconfined` would remove the cause. Only the teacher is told that.
    pub is_due_to_confinement: bool,
    /// A file whose naming with `--main` would remove the cause. Only the teacher is told that.
    pub settled_by: Option<PathBuf>,
}

impl fmt::Display for CannotJudge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let remedy = if self.is_due_to_confinement { " (--unconfined lifts that)" } else { "" };
        write!(out, "{}{remedy}", self.why)
    }
}

impl std::error::Error for CannotJudge {}

impl CannotJudge {
    pub fn because(why: impl Into<String>) -> Self {
        Self { why: why.into(), is_due_to_confinement: false, settled_by: None }
    }

    pub fn under_confinement(why: impl Into<String>) -> Self {
        Self { is_due_to_confinement: true, ..Self::because(why) }
    }

    pub fn rivals<P: AsRef<Path>>(names: impl IntoIterator<Item = P>) -> Self {
        Self::because(format!("there is more than one program: {}", listed(names)))
    }

    /// The reason for a hand-in that has only these files, none of them a source.
    pub fn no_source(names: &[&Path]) -> Self {
        if names.is_empty() {
            return Self::because("there is no program: it is empty");
        }
        let verb = if names.len() == 1 { "is" } else { "are" };
        let advice =
            if names.iter().any(|name| is_packed(name)) { "; unpack it first" } else { "" };
        let endings = known_endings();
        Self::because(format!(
            "there is no program: {} {verb} in no known language ({endings}){advice}",
            listed(names)
        ))
    }
}

fn listed<P: AsRef<Path>>(names: impl IntoIterator<Item = P>) -> String {
    show::listed(names.into_iter().map(|name| show::path(name.as_ref())), MOST_NAMED)
}
