//! The options of the command line, parsed.

use crate::compile::Toolchain;
use crate::grade::BundleLanguage;
use crate::run::{Io, IoFiles};
use crate::task::Leniency;
use encoding_rs::Encoding;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// The options that `judge` and `stress` share.
pub struct Options {
    /// Problems, a package and solutions, not yet told apart.
    pub arguments: Vec<PathBuf>,
    pub typed_command: Option<String>,
    pub toolchain: Toolchain,
    pub io: Option<Io>,
    /// The problem's input and output files, if the user has named them.
    pub files: Option<IoFiles>,
    pub time_limit: Option<Duration>,
    /// The memory limit, in MB.
    pub memory_limit: Option<u32>,
    pub leniency: Leniency,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// The options that bear on a verdict, as the user typed them.
    pub to_repeat: Vec<OsString>,
}

/// The options of `judge` alone.
pub struct JudgeOptions {
    pub bundle: Option<BundleLanguage>,
    pub fixtures: Option<PathBuf>,
    /// The encoding of the names in zips that are not UTF-8.
    pub zip_encoding: Option<&'static Encoding>,
    pub case: Option<String>,
    pub is_verbose: bool,
    pub class: ClassOptions,
}

/// The options for a table of many solutions.
pub struct ClassOptions {
    pub csv: Option<PathBuf>,
    pub feedback: Option<PathBuf>,
    /// Whether feedback shows a secret case as it does a public one.
    pub shows_secret: bool,
    pub by_student: bool,
    /// The values of `--main`, each a `FILE` or a `STUDENT=FILE`.
    pub main_files: Vec<PathBuf>,
    pub jobs: Option<u16>,
}

/// The options of `stress` alone.
pub struct StressOptions {
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub runs: u32,
    pub seed: Option<u64>,
}
