//! Building a source file as a judge would, outside the user's folder.

use super::java;
use super::languages::{Language, RUST};
use crate::run::monitor::{self, Limits};
use crate::run::{self, Program, Runtime};
use crate::show::MEGABYTE;
use crate::task::Task;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    memory: 2048 * MEGABYTE,
    stack: 64 * MEGABYTE,
    file_size: 1024 * MEGABYTE,
};
/// Without optimisation, the line reported is the line at fault.
const SANITIZING: [&str; 5] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-no-pie"];

/// The compiler's words.
pub struct CompileError(pub String);

/// Only a fault of the source is a `CompileError`; a missing compiler is the outer error.
pub type Built = Result<Result<Program, CompileError>>;

/// The options that change how a solution is built and started.
#[derive(Clone, Default)]
pub struct Toolchain {
    pub compiler: Option<String>,
    pub runner: Option<String>,
    pub sanitize: bool,
}

/// One source file on its way to being a program.
struct Build<'a> {
    task: &'a Task,
    source: &'a Path,
    language: &'a Language,
    toolchain: &'a Toolchain,
    folder: PathBuf,
}

/// The words that start a built program, and the file that they expect in its folder.
type Start = Result<(Vec<OsString>, Option<PathBuf>), CompileError>;

pub fn build(task: &Task, source: &Path, language: &Language, toolchain: &Toolchain) -> Built {
    let scratch = run::scratch()?;
    let build = Build { task, source, language, toolchain, folder: scratch.path().join("build") };
    fs::create_dir(&build.folder)?;
    let start = match language.runtime {
        Runtime::Java => build.java()?,
        Runtime::Python => build.script()?,
        Runtime::Native | Runtime::Sanitized => build.executable()?,
    };
    let (words, file) = match start {
        Ok(start) => start,
        Err(error) => return Ok(Err(error)),
    };
    let words = [toolchain.runner_words()?, words].concat();
    let runtime = if build.is_sanitized() { Runtime::Sanitized } else { language.runtime };
    Program::built(scratch, words, runtime, file.as_deref(), Some(source)).map(Ok)
}

impl Build<'_> {
    fn executable(&self) -> Result<Start> {
        let mut source = self.source.to_path_buf();
        if self.language.name == RUST && needs_the_library(&source)? {
            source = self.folder.join("bundle.rs");
            let words = [bundler()?, Path::new(".").join(self.source), "-o".into(), source.clone()];
            if let Err(error) = step(&words.map(OsString::from), &self.folder, BUILD_LIMITS)? {
                return Ok(Err(error));
            }
        }
        let executable = self.folder.join("solution.exe");
        Ok(self.compile(&source)?.and_then(|()| match executable.is_file() {
            true => Ok((vec!["./solution.exe".into()], Some(executable))),
            false => Err(CompileError("the compiler made no program".into())),
        }))
    }

    fn script(&self) -> Result<Start> {
        // Under its own name, a file called `heapq.py` would import itself.
        let copy = self.folder.join("solution.py");
        fs::write(&copy, checkout::read(self.source)?)?;
        let words = [self.compiler()?, vec!["solution.py".into()]].concat();
        Ok(self.compile(&copy)?.map(|()| (words, Some(copy))))
    }

    fn java(&self) -> Result<Start> {
        let mut class = String::from("Main");
        let mut compiled = self.compile(&java::copy_as(self.source, &self.folder, &class)?)?;
        if let Some(name) = compiled.as_ref().err().and_then(|error| java::wanted_name(&error.0)) {
            fs::remove_file(self.folder.join("Main.java"))?;
            compiled = self.compile(&java::copy_as(self.source, &self.folder, &name)?)?;
            class = name;
        }
        let own_name = self.source.file_stem().unwrap_or_default().to_string_lossy();
        let main = java::main_class(&self.folder, &[&class, &own_name])?;
        Ok(compiled.and_then(|()| {
            let main = main.ok_or(CompileError("no class has a method main(String[])".into()))?;
            let words = ["java", "-DONLINE_JUDGE=true", "-cp"].map(OsString::from);
            Ok(([&words[..], &[self.folder.clone().into(), main.into()]].concat(), None))
        }))
    }

    /// Compiles the source, or a `file` that stands for it line by line.
    fn compile(&self, file: &Path) -> Result<Result<(), CompileError>> {
        // A name that starts with `-` or `@` must not be taken for an option.
        let (file, language) = (Path::new(".").join(file), self.language);
        let mut words = self.compiler()?;
        words.extend(SANITIZING.iter().filter(|_| self.is_sanitized()).map_into());
        let macros = ["ONLINE_JUDGE"].iter().chain(self.task.rules.macros);
        words.extend(macros.filter_map(|name| Some(format!("{}{name}", language.define?).into())));
        words.extend(language.arguments.split(' ').map(|word| match word.split_once("{build}") {
            Some((before, after)) => {
                [OsStr::new(before), OsStr::new(after)].join(self.folder.as_os_str())
            }
            None if word == "{source}" => file.clone().into(),
            None => word.into(),
        }));
        match step(&words, &self.folder, BUILD_LIMITS) {
            Err(error) if self.toolchain.compiler.is_none() => {
                bail!("{error}; for {}, install {}", language.name, language.to_install)
            }
            compiled => Ok(compiled?.map_err(|CompileError(words)| {
                CompileError(
                    words.replace(&*file.to_string_lossy(), &self.source.to_string_lossy()),
                )
            })),
        }
    }

    fn compiler(&self) -> Result<Vec<OsString>> {
        words_of(self.toolchain.compiler.as_deref().unwrap_or(self.language.compiler))
    }

    fn is_sanitized(&self) -> bool {
        self.toolchain.sanitize && self.language.can_sanitize
    }
}

impl Toolchain {
    pub fn runner_words(&self) -> Result<Vec<OsString>> {
        self.runner.as_deref().map_or(Ok(Vec::new()), words_of)
    }
}

/// The bundler's executable, built once however many solutions need it.
pub fn bundler() -> Result<PathBuf> {
    static BUNDLER: OnceLock<Result<PathBuf, String>> = OnceLock::new();
    let built = BUNDLER.get_or_init(|| {
        checkout::tool("bundle")
            .map(|words| words[0].clone().into())
            .map_err(|error| error.to_string())
    });
    built.clone().map_err(anyhow::Error::msg)
}

/// Whether a Rust file uses `topk-core` and is not yet a bundle.
fn needs_the_library(source: &Path) -> Result<bool> {
    let text = String::from_utf8_lossy(&checkout::read(source)?).into_owned();
    Ok(text.contains("topk_core") && !text.contains("mod topk_core"))
}

/// A command line split as a shell would, with a path to its program that holds in any folder.
fn words_of(line: &str) -> Result<Vec<OsString>> {
    let mut words: Vec<OsString> = shlex::split(line)
        .with_context(|| format!("{line:?} has an unclosed quote"))?
        .into_iter()
        .map_into()
        .collect();
    if let Some(program) =
        words.first_mut().filter(|program| program.as_encoded_bytes().contains(&b'/'))
    {
        *program = env::current_dir()?.join(&program).into();
    }
    Ok(words)
}

/// Runs one step of a build, in the caller's folder and with its temporary files in `folder`.
fn step(words: &[OsString], folder: &Path, limits: Limits) -> Result<Result<(), CompileError>> {
    let stdout = folder.join("stdout");
    let usage =
        monitor::finish(monitor::command(words, limits, &stdout).env("TMPDIR", folder).spawn()?)?;
    let stopped = if usage.status.success() {
        return Ok(Ok(()));
    } else if usage.has_overslept || usage.cpu > limits.cpu {
        format!("the build passed its time limit of {:?}\n", limits.cpu)
    } else if usage.memory > limits.memory {
        format!("the build used more than {} MB\n", limits.memory / MEGABYTE)
    } else {
        String::new()
    };
    Ok(Err(CompileError(
        stopped + &String::from_utf8_lossy(&[fs::read(stdout)?, usage.stderr].concat()),
    )))
}
