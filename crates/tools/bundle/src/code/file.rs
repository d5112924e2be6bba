//! One source file of a crate.

use super::conditional::Conditional;
use super::place::Place;
use std::path::PathBuf;

pub struct File {
    pub path: PathBuf,
    /// Its path from the folder of the crate's root file, which shows none of the user's own folders.
    pub name: PathBuf,
    pub text: String,
    /// The place of the whole text.
    pub whole: Place,
    pub conditionals: Vec<Conditional>,
}

impl File {
    /// The number of the line that has this byte.
    pub fn line_at(&self, offset: usize) -> usize {
        compare::line_at(self.text.as_bytes(), offset)
    }
}
