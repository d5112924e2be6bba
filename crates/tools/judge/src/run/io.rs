//! How an input reaches a program, and where its answer is looked for.

/// How the input arrives, and where the answer is looked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Io {
    Stdin,
    Pipe,
    File,
    /// Both `Stdin` and `File`: the program chooses.
    Either,
}

impl Io {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn has_files(self) -> bool {
        matches!(self, Self::File | Self::Either)
    }
}

/// The files that a problem may use in place of the standard streams.
#[derive(Clone, Default, PartialEq)]
pub struct IoFiles {
    pub input: String,
    pub output: String,
}

impl IoFiles {
    /// The usual names for the problem of this name.
    pub fn of(problem: &str) -> Self {
        Self { input: format!("{problem}.in"), output: format!("{problem}.out") }
    }

    /// Whether a path ends in one of the two names.
    pub fn include(&self, path: &std::path::Path) -> bool {
        [&self.input, &self.output].iter().any(|name| path.file_name() == Some(name.as_ref()))
    }
}
