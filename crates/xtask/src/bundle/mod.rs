//! Single-file submissions, generated from the same source as the binaries.

mod c;
mod expand;
mod flatten;
mod prune;
pub mod rust;
mod shorten;
mod squeeze;

use crate::cases::{self, fixtures};
use crate::compare::Verdict;
use crate::problem::{C_SOURCE_LIMIT, Problem};
use crate::run::{Io, LimitOptions, Program, interrupt};
use crate::show::say;
use crate::workspace::{self, read};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    /// The same Rust, compiled for x86-64 Linux and carried in a C file
    C,
}

impl Language {
    fn file_name(self, problem: Problem) -> String {
        format!("{problem}.{}", if self == Self::Rust { "rs" } else { "c" })
    }

    fn usual_compiler(self) -> &'static str {
        match self {
            Self::Rust => "rustc --edition=2021 -O --cfg ONLINE_JUDGE",
            Self::C => "cc -O2",
        }
    }

    fn limit(self, problem: Problem) -> usize {
        if self == Self::Rust { problem.rules().rust_source_limit } else { C_SOURCE_LIMIT }
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// All three if none is named
    #[arg(value_name = "PROBLEM")]
    problems: Vec<Problem>,
    #[arg(long, default_value = "rust")]
    lang: Language,
    /// Opens a C file with the contest's USER, LANG and TASK comment
    #[arg(long, value_name = "NAME", value_parser = c::parse_user)]
    user: Option<String>,
}

pub fn run(options: Options) -> Result<bool> {
    interrupt::catch()?;
    let language = options.lang;
    ensure!(options.user.is_none() || language == Language::C, "--user goes with --lang c");
    let builds = tempfile::tempdir()?;
    for problem in Problem::chosen(&options.problems) {
        let path = workspace::target().join("submit").join(language.file_name(problem));
        let header = options.user.as_ref().map(|user| c::contest_header(problem, user));
        let source = header.unwrap_or_default() + &source(problem, language)?;
        let (size, limit) = (source.len(), language.limit(problem));
        ensure!(
            size <= limit,
            "{} would be {size} bytes, over its limit of {limit}",
            language.file_name(problem)
        );
        let samples =
            run_samples(problem, &compile(problem, language, &source, None, builds.path())?)?;
        workspace::publish(&path, source.as_bytes())?;
        let rules = problem.rules();
        let judge = if language == Language::Rust { rules.rust_goes_to } else { rules.c_goes_to };
        say!(
            "{}: {size} of {limit} bytes, {samples} of {samples} samples right",
            workspace::relative(&path).display()
        );
        say!("    submit it to {judge}");
    }
    Ok(true)
}

pub fn source(problem: Problem, language: Language) -> Result<String> {
    match language {
        Language::Rust => rust::submission(problem, rust::kernels(problem)),
        Language::C => c::submission(problem),
    }
}

/// Compiles `source` in `folder` as a judge would, and returns the executable.
pub fn compile(
    problem: Problem,
    language: Language,
    source: &str,
    compiler: Option<&str>,
    folder: &Path,
) -> Result<PathBuf> {
    let file = folder.join(language.file_name(problem));
    // Linkers for Windows add this ending anyway, and elsewhere it does no harm.
    let executable = file.with_extension("exe");
    fs::write(&file, source)?;
    let mut command = workspace::command(compiler.unwrap_or(language.usual_compiler()))?;
    workspace::succeed(command.arg(file).arg("-o").arg(&executable))?;
    Ok(executable)
}

/// Returns how many samples there are.
fn run_samples(problem: Problem, executable: &Path) -> Result<usize> {
    let program = Program::executable(problem, &[], executable)?;
    let mut samples = fixtures::find(&cases::own_fixtures(problem))?;
    samples.retain(|case| case.name.starts_with("sample"));
    ensure!(!samples.is_empty(), "{problem} has no samples to run");
    let patient = LimitOptions { time_limit: Some(Duration::from_secs(10)), memory_limit: None };
    for sample in &samples {
        let answer =
            sample.answer.as_ref().with_context(|| format!("{} has no answer", sample.name))?;
        for io in [Io::Stdin, Io::File] {
            let trial = program.try_on(read(&sample.input)?, read(answer)?, io, patient)?;
            let is_right = trial.verdict() == Verdict::Accepted && trial.actual() == trial.expected;
            ensure!(
                is_right,
                "the submission fails {problem}/{}:\n{}",
                sample.name,
                trial.explanation()
            );
        }
    }
    Ok(samples.len())
}
