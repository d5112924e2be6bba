//! What is said after the verdicts.

use crate::show;
use itertools::Itertools;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

const MOST_LEFT_OUT_NAMED: usize = 30;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Note {
    /// A file or a folder, and why it is not used.
    LeftOut(PathBuf, String),
    Remark(String),
    Warning(String),
}

pub fn left_out(path: &Path, why: &str) -> Note {
    Note::LeftOut(path.into(), why.into())
}

/// Each note once on a line, and not so many left-out files that they bury the verdicts.
pub fn lines(notes: Vec<Note>, is_verbose: bool) -> String {
    let (mut left_out, others): (Vec<_>, Vec<_>) =
        notes.into_iter().unique().partition(|note| matches!(note, Note::LeftOut(..)));
    if left_out.len() > MOST_LEFT_OUT_NAMED + 1 && !is_verbose {
        let more = left_out.split_off(MOST_LEFT_OUT_NAMED).len();
        left_out.push(Note::Remark(format!("left out {more} more, which --verbose names")));
    }
    left_out.iter().chain(&others).map(|note| format!("{note}\n")).collect()
}

impl Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LeftOut(path, why) => write!(out, "note: left out {}: {why}", show::path(path)),
            Self::Remark(text) => write!(out, "note: {text}"),
            Self::Warning(text) => write!(out, "warning: {text}"),
        }
    }
}
