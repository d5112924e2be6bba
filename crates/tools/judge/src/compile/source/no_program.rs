//! Why a hand-in is not one program.

use crate::compile::table::known_endings;
use crate::files::is_packed;
use crate::model::show;
use itertools::Itertools;
use std::fmt;
use std::path::Path;

const MOST_NAMED: usize = 4;

/// It names nothing outside the hand-in, so its author may read it.
#[derive(Debug)]
pub struct NoProgram(pub String);

impl fmt::Display for NoProgram {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for NoProgram {}

impl NoProgram {
    pub fn rivals<P: AsRef<Path>>(names: impl IntoIterator<Item = P>) -> Self {
        Self(format!("there is more than one program: {}", listed(names)))
    }

    /// The reason for a hand-in that has only these files, none of them a source.
    pub fn no_source(names: &[&Path]) -> Self {
        if names.is_empty() {
            return Self("there is no program: it is empty".into());
        }
        let verb = if names.len() == 1 { "is" } else { "are" };
        let advice =
            if names.iter().any(|name| is_packed(name)) { "; unpack it first" } else { "" };
        let endings = known_endings();
        Self(format!(
            "there is no program: {} {verb} in no known language ({endings}){advice}",
            listed(names)
        ))
    }
}

fn listed<P: AsRef<Path>>(names: impl IntoIterator<Item = P>) -> String {
    let mut names = names.into_iter().map(|name| show::path(name.as_ref()));
    let first = names.by_ref().take(MOST_NAMED).join(", ");
    first + if names.next().is_some() { " and more" } else { "" }
}
