//! What the command line says, in types.

use crate::compile::Toolchain;
use crate::files::NamedPath;
use crate::grade::BundleLanguage;
use crate::run::Io;
use crate::task::Leniency;
use anyhow::Result;
use encoding_rs::Encoding;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The options of `judge` and `stress`. Those that a command lacks are as if not given.
#[derive(Default)]
pub struct Options {
    /// Problems, a package and solutions, not yet told apart.
    pub subjects: Vec<PathBuf>,
    pub typed_command: Option<String>,
    pub bundle: Option<BundleLanguage>,
    pub toolchain: Toolchain,
    pub io: Option<Io>,
    pub time_limit: Option<Duration>,
    /// In MB.
    pub memory_limit: Option<u32>,
    pub leniency: Leniency,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub fixtures: Option<PathBuf>,
    /// For the names in zips that are not UTF-8.
    pub zip_encoding: Option<&'static Encoding>,
    pub case: Option<String>,
    pub is_verbose: bool,
    pub class: ClassOptions,
    /// `None` unless this is a stress test.
    pub stress: Option<StressOptions>,
    /// The options that bear on a verdict, as the user typed them.
    pub to_repeat: Vec<OsString>,
}

impl Options {
    /// A path of the call, as a folder if it is a zip.
    pub fn opened(&self, path: &Path) -> Result<NamedPath> {
        NamedPath::new(path).with_zip_encoding(self.zip_encoding).opened()
    }
}

#[derive(Default)]
pub struct ClassOptions {
    pub csv: Option<PathBuf>,
    pub feedback: Option<PathBuf>,
    pub by_student: bool,
    pub jobs: Option<u16>,
}

#[derive(Clone)]
pub struct StressOptions {
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub runs: u32,
    pub seed: Option<u64>,
}
