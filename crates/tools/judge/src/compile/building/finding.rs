//! What a language's tools have found out about one source file.

use crate::compile::source::CannotJudge;
use crate::compile::table::Language;
use crate::run::{Bundle, EXECUTABLE};
use anyhow::Result;
use common::{BuildError, Compiled};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct SourceFile {
    /// The file's path in the hand-in.
    pub name: PathBuf,
    pub language: &'static Language,
    /// The copy that the compiler is given.
    pub copy: PathBuf,
    pub text: Vec<u8>,
}

/// The result of building one source file.
pub struct Finding {
    /// The source's path in the hand-in.
    pub name: PathBuf,
    pub copy: PathBuf,
    pub language: &'static Language,
    pub outcome: Outcome,
    /// Whether the source has no entry point, as a module or a unit has none.
    pub is_helper: bool,
    /// The files that it includes or imports.
    pub uses: Vec<PathBuf>,
    /// Set if the judge had to guess how to build the source. A failure then becomes `??`.
    pub doubt: Option<CannotJudge>,
}

pub enum Outcome {
    Built(Box<Start>),
    /// The source does not compile, and these are the compiler's errors.
    Rejected(String),
    /// Something other than the source is at fault, such as a missing compiler.
    NotBuilt(CannotJudge),
}

/// How to start a built program.
#[derive(Default)]
pub struct Start {
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    /// The file that the arguments expect in the program's folder.
    pub executable: Option<PathBuf>,
    /// The warnings that the compiler printed.
    pub warnings: String,
    /// The bundle that was built in place of the source, if any was.
    pub bundle: Option<Bundle>,
}

impl Start {
    pub fn of_executable(executable: PathBuf, warnings: String) -> Compiled<Self> {
        if !executable.is_file() {
            return Err(BuildError::Rejected("the compiler made no program".into()));
        }
        let arguments = vec![Path::new(".").join(EXECUTABLE).into()];
        Ok(Self { arguments, executable: Some(executable), warnings, ..Self::default() })
    }
}

impl Finding {
    /// Fails if the build has failed for a cause other than the source.
    pub fn new(source: &SourceFile, built: Compiled<Start>) -> Result<Self> {
        let outcome = match built {
            Ok(start) => Outcome::Built(start.into()),
            Err(BuildError::Rejected(errors)) => Outcome::Rejected(errors),
            Err(BuildError::Failed(error)) => return Err(error),
        };
        Ok(Self::with(source, outcome))
    }

    pub fn with(source: &SourceFile, outcome: Outcome) -> Self {
        Self {
            name: source.name.clone(),
            copy: source.copy.clone(),
            language: source.language,
            outcome,
            is_helper: false,
            uses: Vec::new(),
            doubt: None,
        }
    }

    /// The finding for a source without an entry point. If no source has one, `error` is reported.
    pub fn helper(source: &SourceFile, error: &str) -> Self {
        Self { is_helper: true, ..Self::with(source, Outcome::Rejected(error.into())) }
    }

    pub fn is_built(&self) -> bool {
        matches!(self.outcome, Outcome::Built(_))
    }

    /// Whether this source includes or imports the other.
    pub fn includes(&self, other: &Self) -> bool {
        self.name != other.name
            && self.uses.iter().any(|used| common::is_same_file(used, &other.copy))
    }
}
