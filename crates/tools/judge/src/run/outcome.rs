//! The result of one run of a program.

use super::Usage;
use crate::model::Limits;
use std::ffi::OsString;

pub struct Outcome {
    pub usage: Usage,
    /// The limits on the whole process.
    pub limits: Limits,
    pub stdout: Vec<u8>,
    /// The names and contents of files that it wrote.
    pub written: Vec<(OsString, Vec<u8>)>,
    pub has_read_file: bool,
    /// Whether the program has read standard input. A pipe counts as read, since there is no way to
    /// tell.
    pub has_read_stdin: bool,
}

impl Outcome {
    pub fn has_read_input(&self) -> bool {
        self.has_read_file || self.has_read_stdin
    }

    /// What it wrote to the file of this name, if anything.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.written.iter().find(|(written, _)| written == name).map(|(_, bytes)| &bytes[..])
    }

    /// Returns the output file of this name, unless the program has plainly answered on standard
    /// output.
    pub fn answer_file(&self, name: &str) -> Option<&[u8]> {
        let has_printed = !self.stdout.trim_ascii().is_empty();
        self.file(name).filter(|bytes| !(has_printed && (self.has_read_stdin || bytes.is_empty())))
    }
}
