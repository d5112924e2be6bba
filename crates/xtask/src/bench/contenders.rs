//! Building the programs that race.

use crate::bundle::{self, Language, rust};
use crate::problem::Problem;
use crate::workspace::{self, succeed};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Contender {
    Baseline,
    Release,
    Static,
    RustSubmission,
    CSubmission,
    Portable,
    Ordinary,
    Scanf,
    Floor,
}

impl Contender {
    pub const ALL: [Self; 9] = [
        Self::Baseline,
        Self::Release,
        Self::Static,
        Self::RustSubmission,
        Self::CSubmission,
        Self::Portable,
        Self::Ordinary,
        Self::Scanf,
        Self::Floor,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Baseline => "tuned C",
            Self::Release => "release",
            Self::Static => "static",
            Self::RustSubmission => "Rust file",
            Self::CSubmission => "C file",
            Self::Portable => "portable",
            Self::Ordinary => "ordinary Rust",
            Self::Scanf => "scanf",
            Self::Floor => "floor",
        }
    }

    pub fn arguments(self, problem: Problem) -> Vec<String> {
        if self == Self::Ordinary { vec![problem.to_string()] } else { Vec::new() }
    }

    /// Builds in a new subfolder of `folder` and returns the executable.
    pub fn build(self, problem: Problem, folder: &Path) -> Result<PathBuf> {
        let folder = folder.join(format!("{problem} {}", self.name()));
        fs::create_dir(&folder)?;
        let submission =
            |language, source: String| bundle::compile(problem, language, &source, None, &folder);
        let reference = |compiler: &str, source: &str| {
            let (mut command, executable) = (workspace::command(compiler)?, folder.join("program"));
            succeed(
                command
                    .arg(workspace::root().join("crates/xtask/programs").join(source))
                    .arg("-o")
                    .arg(&executable),
            )?;
            Ok(executable)
        };
        let cc = format!("cc -O2 -static -D{}", problem.to_string().to_uppercase());
        match self {
            Self::Baseline => reference(&cc, "baseline.c"),
            Self::Release => Ok(workspace::build_release()?.join(problem.rules().name)),
            Self::Static => {
                succeed(&mut Command::new(workspace::root().join("scripts/build-static.sh")))?;
                Ok(workspace::target().join("static").join(problem.rules().name))
            }
            Self::RustSubmission => {
                submission(Language::Rust, bundle::source(problem, Language::Rust)?)
            }
            Self::CSubmission => submission(Language::C, bundle::source(problem, Language::C)?),
            Self::Portable => submission(Language::Rust, rust::submission(problem, &[])?),
            Self::Ordinary => reference("rustc --edition=2024 -O", "ordinary.rs"),
            Self::Scanf => reference(&cc, "scanf.c"),
            Self::Floor => reference(&cc, "floor.c"),
        }
    }
}
