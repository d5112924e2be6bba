//! From what the user names to a program that can be run.

mod java;
mod languages;
mod source;
mod typed;

pub use languages::{known_endings, language_of};
pub use source::{Built, CompileError, Toolchain};

use crate::run::{self, Program, Runtime};
use crate::show;
use crate::task::Task;
use anyhow::Context;
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[derive(Clone)]
pub enum Solution {
    /// The project's solver.
    Solver,
    /// Its single-file submission, in `rust` or `c`.
    Submission(String),
    /// A user's command.
    Typed(String),
    /// A user's source file.
    Source(PathBuf),
}

impl Solution {
    pub fn is_users(&self) -> bool {
        matches!(self, Self::Typed(_) | Self::Source(_))
    }

    pub fn build(&self, task: &Task, toolchain: &Toolchain) -> Built {
        match self {
            Self::Solver => {
                let words = [toolchain.runner_words()?, vec![checkout::solver(&task.name)?.into()]]
                    .concat();
                Program::built(run::scratch()?, words, Runtime::Native, None, None).map(Ok)
            }
            Self::Submission(language) => {
                let folder = run::scratch()?;
                let file = folder.path().join(&task.name).with_extension(if language == "c" {
                    "c"
                } else {
                    "rs"
                });
                let mut bundler = Command::new(source::bundler()?);
                checkout::succeed(
                    bundler
                        .args([&task.name, "--lang", language, "-o"])
                        .arg(&file)
                        .stdout(Stdio::null()),
                )?;
                Self::Source(file).build(task, toolchain)
            }
            Self::Typed(line) => typed::program(task, line, toolchain.sanitize).map(Ok),
            Self::Source(file) => {
                let unknown = || {
                    format!(
                        "{} is in no known language ({}); use --cmd",
                        show::path(file),
                        known_endings()
                    )
                };
                source::build(task, file, language_of(file).with_context(unknown)?, toolchain)
            }
        }
    }
}
