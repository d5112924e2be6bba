//! Calling a language's compiler, under the limits and the rules of a build.

use super::finding::SourceFile;
use super::toolchain::{BuildSettings, arguments_of};
use crate::compile::source::{Owner, distance};
use crate::compile::table::{Language, LanguageId};
use crate::model::{Limits, MEGABYTE};
use crate::run::monitor::{self, NotStarted};
use crate::run::{Partner, Places, Rights, Runtime, Usage};
use anyhow::{Result, anyhow};
use common::installation::{Inquiry, Installation};
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::cell::Cell;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;
use std::time::Duration;

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    memory: 2048 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output: 1024 * MEGABYTE,
};

/// The folder in which a program is built, and what its build may use outside that.
pub struct Site {
    /// The folder that holds the copied sources, and a subfolder for each step of the build.
    pub folder: PathBuf,
    pub owner: Owner,
    /// The path of the user's own file, if the program is that one file. It may use the files beside
    /// it.
    pub original: Option<PathBuf>,
    /// Where the compiler looks for a header that is not the system's.
    pub header_folders: Vec<PathBuf>,
}

impl Site {
    /// A site in this folder, for sources that use no other files.
    pub fn bare(folder: &Path, owner: Owner) -> Self {
        Self { folder: folder.into(), owner, original: None, header_folders: Vec::new() }
    }

    /// The user's own file, if a compiler can take it in place of its copy. One in UTF-16 will not do.
    pub fn original_of(&self, source: &SourceFile) -> Option<&Path> {
        let has_same_text =
            |file: &&Path| std::fs::read(file).is_ok_and(|bytes| bytes.ends_with(&source.text));
        self.original.as_deref().filter(has_same_text)
    }

    /// The header folders, with those nearest to a source first, since a hand-in may hold two versions.
    pub fn header_folders_for(&self, source: &SourceFile) -> impl Iterator<Item = &PathBuf> {
        let distance_to = |folder: &&PathBuf| distance(&source.copy, &folder.join("header"));
        self.header_folders.iter().sorted_by_key(distance_to)
    }

    /// The folder of a source's copy, and those above it in the hand-in.
    pub fn folders_around<'a>(&self, source: &'a SourceFile) -> impl Iterator<Item = &'a Path> {
        source.copy.ancestors().skip(1).take_while(|&folder| folder != self.folder)
    }
}

/// A language's compiler, for the files of one site.
pub struct Compiler<'a> {
    pub language: &'static Language,
    pub settings: BuildSettings<'a>,
    pub site: &'a Site,
    /// The compiler or the interpreter, with the options that `--compiler` would replace.
    pub installation: Arc<Installation>,
    pub rights: Rights,
    /// Whether a step has failed for lack of time or memory.
    pub hit_limit: Cell<bool>,
}

impl<'a> Compiler<'a> {
    pub fn new(
        language: &'static Language,
        settings: BuildSettings<'a>,
        site: &'a Site,
    ) -> Result<Self> {
        let toolchain = settings.toolchain;
        let arguments = arguments_of(toolchain.compiler.as_deref().unwrap_or(language.compiler))?;
        let installation = Installation::of(&arguments, language.inquiry);
        let rights = match site.owner {
            Owner::User => toolchain.confinement.for_user().using(&installation),
            Owner::HandIn => {
                let runner = Installation::of(&toolchain.runner_arguments()?, Inquiry::ByPath);
                toolchain.confinement.for_hand_in(&[installation.clone(), runner])
            }
        };
        Ok(Self { language, settings, site, installation, rights, hit_limit: Cell::new(false) })
    }

    /// Makes a folder for a new step of the build. The step may write nowhere else.
    pub fn places(&self) -> Result<Places> {
        let temporary =
            tempfile::Builder::new().prefix("build-").tempdir_in(&self.site.folder)?.keep();
        Ok(Places { temporary, writable: Vec::new(), readable: vec![self.site.folder.clone()] })
    }

    /// The compiler with its options and the judge's macros. The caller adds the files.
    pub fn command(&self) -> Command {
        let mut command = common::command(&self.installation.arguments);
        if self.is_sanitized() {
            command.args(self.language.sanitizing);
        }
        if let Some(define) = self.language.define {
            command.args(self.settings.macros.iter().map(|name| format!("{define}{name}")));
        }
        command
    }

    /// Runs one step of a build, and returns its messages.
    pub fn step(&self, command: &Command, places: &Places) -> Compiled<String> {
        let output = self.output(command, places)?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(said) } else { Err(BuildError::Rejected(said)) }
    }

    /// Runs a command under the limits of a build. If it exceeds one, the source gets the blame.
    pub fn output(&self, command: &Command, places: &Places) -> Compiled<Output> {
        let arguments =
            [command.get_program()].into_iter().chain(command.get_args()).map_into().collect_vec();
        let mut monitored = self.rights.command(&arguments, BUILD_LIMITS, Partner::Nobody, places);
        monitored.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        // A compiler's options may hold the user's relative paths. Pascal's looks for units where it starts.
        let is_moved =
            self.language.id == LanguageId::Pascal && self.settings.toolchain.compiler.is_none();
        if let Some(folder) = command.get_current_dir().or(is_moved.then_some(&places.temporary)) {
            monitored.current_dir(folder);
        }
        let mut file = tempfile::tempfile()?;
        monitored.env("CCACHE_DISABLE", "1").stdout(file.try_clone()?);
        let usage =
            monitor::finish(monitored.spawn()?, true).map_err(|error| self.with_remedy(error))?;
        if let Some(limit) = exceeded_limit(&usage).filter(|_| !usage.status.success()) {
            self.hit_limit.set(true);
            return Err(BuildError::Rejected(limit + &String::from_utf8_lossy(&usage.stderr)));
        }
        let mut stdout = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut stdout)?;
        Ok(Output { status: usage.status, stdout, stderr: usage.stderr })
    }

    fn with_remedy(&self, error: anyhow::Error) -> anyhow::Error {
        if !error.is::<NotStarted>() || self.settings.toolchain.compiler.is_some() {
            return error;
        }
        anyhow!("{error}; for {}, install {}", self.language.name, self.language.to_install)
    }

    pub fn runtime(&self) -> Runtime {
        if self.is_sanitized() { Runtime::Sanitized } else { self.language.runtime }
    }

    fn is_sanitized(&self) -> bool {
        self.settings.toolchain.sanitize && self.language.can_sanitize()
    }
}

/// Unwraps the result of a tool such as `nm`. Its failure is an error of the judge, and never a CE.
pub fn required<T>(tool: &str, answer: Compiled<T>) -> Result<T> {
    answer.map_err(|error| match error {
        BuildError::Rejected(said) => anyhow!("{tool} failed: {said:?}"),
        BuildError::Failed(error) => error,
    })
}

/// Returns a message if a build has exceeded its limit on time or memory.
fn exceeded_limit(usage: &Usage) -> Option<String> {
    if usage.hit_wall_clock_limit || usage.cpu > BUILD_LIMITS.cpu {
        return Some(format!("the build passed its time limit of {:?}\n", BUILD_LIMITS.cpu));
    }
    let megabytes = BUILD_LIMITS.memory / MEGABYTE;
    (usage.memory > BUILD_LIMITS.memory)
        .then(|| format!("the build used more than {megabytes} MB\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_passes_a_limit_is_told_which() {
        let slow = Usage { cpu: Duration::from_secs(21), ..Usage::default() };
        let large = Usage { memory: 2049 * MEGABYTE, ..Usage::default() };
        assert_eq!(exceeded_limit(&slow).unwrap(), "the build passed its time limit of 20s\n");
        assert_eq!(exceeded_limit(&large).unwrap(), "the build used more than 2048 MB\n");
        assert_eq!(exceeded_limit(&Usage::default()), None);
    }
}
