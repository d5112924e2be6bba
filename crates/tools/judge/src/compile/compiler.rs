//! Calling a language's compiler, under the limits of a build.

use super::languages::{Language, PASCAL};
use super::source::Owner;
use super::toolchain::{Toolchain, words_of};
use crate::model::{Limits, MEGABYTE};
use crate::run::monitor::{self, NotStarted};
use crate::run::{Bundle, Inquiry, Installation, Partner, Places, Rights, Runtime, Usage};
use anyhow::{Result, anyhow};
use common::{BuildError, Compiled};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    memory: 2048 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output: 1024 * MEGABYTE,
};

/// A compiler, and the files of one attempt at a program.
pub struct Compiler<'a> {
    pub language: &'a Language,
    macros: &'a [&'a str],
    pub toolchain: &'a Toolchain,
    /// The compiler or the interpreter, with the options that `--compiler` would replace.
    pub words: Vec<OsString>,
    pub rights: Rights,
    /// The judge's own files that a step needs.
    pub tools: Vec<PathBuf>,
    /// The folder to build in.
    pub folder: PathBuf,
    /// The files that the compiler is given.
    pub sources: Vec<PathBuf>,
    /// Where the compiler looks for a header that is not the system's.
    pub header_folders: Vec<PathBuf>,
    /// The bundle that has taken the place of the main file, if any has.
    pub bundle: Option<Bundle>,
    /// Whether the last step failed for lack of time or memory.
    pub hit_limit: bool,
}

/// How to start a built program.
pub struct Start {
    pub words: Vec<OsString>,
    /// The file that the words expect in the program's folder.
    pub executable: Option<PathBuf>,
    /// The warnings that the compiler printed.
    pub warnings: String,
    /// The index of the source that the program starts in, where the compiler has told.
    pub main: Option<usize>,
}

impl<'a> Compiler<'a> {
    pub fn new(
        language: &'a Language,
        macros: &'a [&'a str],
        toolchain: &'a Toolchain,
        owner: Owner,
    ) -> Result<Self> {
        let mut words = words_of(toolchain.compiler.as_deref().unwrap_or(language.compiler))?;
        let mut rights = toolchain.confinement.for_user();
        // Python starts again in each run's folder, where a shim would choose another version.
        if owner == Owner::Stranger || language.inquiry == Inquiry::Python {
            let installation = Installation::of(&words, language.inquiry);
            words = installation.words.clone();
            if owner == Owner::Stranger {
                let runner = Installation::of(&toolchain.runner_words()?, Inquiry::ByPath);
                rights = toolchain.confinement.for_hand_in(&[installation, runner]);
            }
        }
        Ok(Self {
            words,
            rights,
            tools: Vec::new(),
            language,
            macros,
            toolchain,
            folder: PathBuf::new(),
            sources: Vec::new(),
            header_folders: Vec::new(),
            bundle: None,
            hit_limit: false,
        })
    }

    /// How to start the executable that has just been compiled.
    pub fn start_of_executable(&self, warnings: String) -> Compiled<Start> {
        let executable = self.folder.join("solution.exe");
        if !executable.is_file() {
            return Err(BuildError::Rejected("the compiler made no program".into()));
        }
        let words = vec!["./solution.exe".into()];
        Ok(Start { words, executable: Some(executable), warnings, main: None })
    }

    /// Calls the compiler, with these further options, and returns its warnings.
    pub fn compile(&mut self, options: &[&str]) -> Compiled<String> {
        let words = self.command_line(options)?;
        match self.step(&words) {
            Err(BuildError::Failed(error))
                if error.is::<NotStarted>() && self.toolchain.compiler.is_none() =>
            {
                let Language { name, to_install, .. } = self.language;
                Err(anyhow!("{error}; for {name}, install {to_install}").into())
            }
            compiled => compiled,
        }
    }

    fn command_line(&self, options: &[&str]) -> Result<Vec<OsString>> {
        let mut words = self.words.clone();
        if self.is_sanitized() {
            words.extend(self.language.sanitizing.iter().map_into());
        }
        words.extend(options.iter().map_into());
        if let Some(define) = self.language.define {
            let macros = ["ONLINE_JUDGE"].iter().chain(self.macros);
            words.extend(macros.map(|name| format!("{define}{name}").into()));
        }
        if self.language.has_headers {
            for folder in self.header_folders.iter().unique() {
                words.extend(["-idirafter".into(), folder.into()]);
            }
        }
        for word in self.language.arguments.split(' ') {
            if word == "{source}" {
                words.extend(self.sources.iter().map_into());
            } else {
                let parts = word.split("{build}").map(OsStr::new).collect_vec();
                words.push(parts.join(self.folder.as_os_str()));
            }
        }
        Ok(words)
    }

    /// Runs one step under the limits of a build, and returns what it says.
    pub fn step(&mut self, words: &[OsString]) -> Compiled<String> {
        // The file lies outside the folder, where the step cannot put a link in its place.
        let stdout = self.folder.with_file_name("said");
        let places = Places {
            temporary: self.folder.clone(),
            writable: Vec::new(),
            readable: self.tools.clone(),
        };
        let mut command = self.rights.command(words, BUILD_LIMITS, Partner::Nobody, &places);
        command.env("CCACHE_DISABLE", "1").stdout(File::create(&stdout)?);
        // A compiler's options may hold the user's relative paths. Pascal's looks for units where it starts.
        if self.language.name == PASCAL && self.toolchain.compiler.is_none() {
            command.current_dir(&self.folder);
        }
        let usage = monitor::finish(command.spawn()?)?;
        let said = [&fs::read(stdout)?[..], &usage.stderr].concat();
        let said = String::from_utf8_lossy(&said).into_owned();
        if usage.status.success() {
            return Ok(said);
        }
        let limit = broken_limit(&usage);
        self.hit_limit = limit.is_some();
        Err(BuildError::Rejected(limit.unwrap_or_default() + &said))
    }

    pub fn runtime(&self) -> Runtime {
        if self.is_sanitized() { Runtime::Sanitized } else { self.language.runtime }
    }

    fn is_sanitized(&self) -> bool {
        self.toolchain.sanitize && self.language.can_sanitize()
    }
}

/// A line on the limit that a failed build has passed, if any.
fn broken_limit(usage: &Usage) -> Option<String> {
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
        assert_eq!(broken_limit(&slow).unwrap(), "the build passed its time limit of 20s\n");
        assert_eq!(broken_limit(&large).unwrap(), "the build used more than 2048 MB\n");
        assert_eq!(broken_limit(&Usage::default()), None);
    }
}
