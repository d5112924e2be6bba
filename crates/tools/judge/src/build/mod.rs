//! From what the user names to a program that can be run.

mod compile;
mod java;
mod languages;
mod source;
mod typed;

pub use compile::Toolchain;
pub use languages::{known_endings, language_of};
pub use source::{NoProgram, Source};

use crate::run::{self, Program, Runtime};
use crate::task::Task;
use checkout::Compiled;
use std::process::Stdio;

#[derive(Clone)]
pub enum Solution {
    /// The project's solver.
    Solver,
    /// Its single-file submission, in `rust` or `c`.
    Submission(String),
    /// A user's command.
    Typed(String),
    Source(Source),
}

impl Solution {
    pub fn is_users(&self) -> bool {
        matches!(self, Self::Typed(_) | Self::Source(_))
    }

    pub fn build(&self, task: &Task, toolchain: &Toolchain) -> Compiled<Program> {
        match self {
            Self::Solver => {
                let words = [toolchain.runner_words()?, vec![checkout::solver(&task.name)?.into()]];
                Program::new(run::scratch()?, words.concat(), Runtime::Native, None).map(Ok)
            }
            Self::Submission(language) => {
                let (folder, ending) = (run::scratch()?, if language == "c" { "c" } else { "rs" });
                let file = folder.path().join(&task.name).with_extension(ending);
                let mut bundler = checkout::command(&checkout::tool("bundle")?);
                bundler.args([&task.name, "--unchecked", "--lang", language, "-o"]).arg(&file);
                checkout::succeed(bundler.stdout(Stdio::null()))?;
                Source::named(&file).build(task.rules.macros, toolchain)
            }
            Self::Typed(line) => typed::program(task, line, toolchain.sanitize).map(Ok),
            Self::Source(source) => source.build(task.rules.macros, toolchain),
        }
    }
}
