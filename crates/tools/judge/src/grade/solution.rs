//! What is judged, and how each kind becomes a program.

use crate::compile::{Source, Toolchain, typed};
use crate::files::{NamedPath, scratch};
use crate::run::{Contents, Program, Runtime};
use crate::task::Task;
use common::Compiled;
use std::process::Stdio;

#[derive(Clone)]
pub enum Solution {
    /// The project's solver.
    Solver,
    /// The project's single-file submission.
    Bundle(BundleLanguage),
    /// A user's command.
    Typed(String),
    Source(Source),
}

#[derive(Clone, Copy, PartialEq)]
pub enum BundleLanguage {
    Rust,
    C,
}

impl Solution {
    pub fn is_users(&self) -> bool {
        matches!(self, Self::Typed(_) | Self::Source(_))
    }

    pub fn build(&self, task: &Task, toolchain: &Toolchain) -> Compiled<Program> {
        match self {
            Self::Solver => {
                let mut arguments = toolchain.runner_arguments()?;
                arguments.push(common::solver(&task.name)?.into());
                Ok(Program::new(
                    arguments,
                    Runtime::Native,
                    Contents::default(),
                    toolchain.confinement.for_user(),
                )?)
            }
            Self::Bundle(language) => build_bundle(*language, task, toolchain),
            Self::Typed(line) => Ok(typed::program(line, task.build_settings(toolchain))?),
            Self::Source(source) => source.build(task.build_settings(toolchain)),
        }
    }
}

fn build_bundle(language: BundleLanguage, task: &Task, toolchain: &Toolchain) -> Compiled<Program> {
    let (language, ending) = match language {
        BundleLanguage::Rust => ("rust", "rs"),
        BundleLanguage::C => ("c", "c"),
    };
    let folder = scratch()?;
    let file = folder.path().join(&task.name).with_extension(ending);
    let mut bundler = common::command(&common::tool("bundle")?);
    bundler.args([&task.name, "--unchecked", "--lang", language, "-o"]).arg(&file);
    common::succeed(bundler.stdout(Stdio::null()))?;
    Source::named(NamedPath::new(file)).build(task.build_settings(toolchain))
}
