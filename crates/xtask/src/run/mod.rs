//! Running a program on one input, under limits, in a scratch folder.

mod command_line;
pub mod interrupt;
pub mod monitor;

use crate::compare::Trial;
use crate::problem::{MEGABYTE, Problem};
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use monitor::{Job, Usage};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

const LEAST_OUTPUT_LIMIT: u64 = 16 * MEGABYTE;
/// Sources and classes are small; data beside them may not be.
const LARGEST_COPIED: u64 = MEGABYTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Io {
    /// Standard input is a file
    Stdin,
    /// Standard input is a pipe
    Pipe,
    /// The program reads PROBLEM.in and writes PROBLEM.out
    File,
}

impl Io {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

#[derive(Args, Clone, Copy, Default)]
pub struct LimitOptions {
    /// Replaces the problem's time limit: seconds, or milliseconds as in 500ms
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    pub time_limit: Option<Duration>,
    /// Replaces the problem's memory limit
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: Option<u32>,
}

fn parse_time(text: &str) -> Result<Duration> {
    let seconds = match text.strip_suffix("ms") {
        Some(milliseconds) => milliseconds.parse::<f64>()? / 1000.0,
        None => text.strip_suffix('s').unwrap_or(text).parse()?,
    };
    ensure!(seconds > 0.0, "a time limit is above zero");
    Ok(Duration::try_from_secs_f64(seconds)?)
}

pub struct Outcome {
    pub usage: Usage,
    /// `None` if a program in file mode wrote no file.
    pub output: Option<Vec<u8>>,
    pub stderr: Vec<u8>,
    pub has_flooded: bool,
}

/// A solution to one problem.
pub struct Program {
    problem: Problem,
    arguments: Vec<String>,
    /// Holds the program's streams, and in `work` the folder that it runs in.
    scratch: TempDir,
}

impl Program {
    /// An executable, started through the words of `runner` if there are any.
    pub fn executable(problem: Problem, runner: &[String], path: &Path) -> Result<Self> {
        let path = path.to_str().context("the executable's path is not UTF-8")?;
        Self::new(problem, [runner, &[path.into()]].concat())
    }

    /// A command line as typed in the caller's folder.
    pub fn typed(problem: Problem, line: &str) -> Result<Self> {
        let here = env::current_dir()?;
        let own_files = ["in", "out"].map(|extension| format!("{problem}.{extension}"));
        let program = Self::new(problem, command_line::anchor(line, &here, &own_files)?)?;
        // Copies, for commands such as `java Main` that name no path. Links could be written through.
        for entry in fs::read_dir(&here)?.flatten() {
            let is_small_file = entry
                .path()
                .metadata()
                .is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPIED);
            if is_small_file && !entry.file_name().as_encoded_bytes().starts_with(b".") {
                // A file that we cannot read is one that the program could not read either.
                let _ = fs::copy(
                    entry.path(),
                    program.scratch.path().join("work").join(entry.file_name()),
                );
            }
        }
        Ok(program)
    }

    pub fn new(problem: Problem, arguments: Vec<String>) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("topk-").tempdir()?;
        let only_ours = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        fs::set_permissions(scratch.path(), only_ours)?;
        fs::create_dir(scratch.path().join("work"))?;
        Ok(Self { problem, arguments, scratch })
    }

    pub fn try_on(
        &self,
        input: Vec<u8>,
        expected: Vec<u8>,
        io: Io,
        options: LimitOptions,
    ) -> Result<Trial> {
        let problem = self.problem;
        let limits = Limits {
            time: options.time_limit.unwrap_or(problem.rules().time_limit),
            memory: options
                .memory_limit
                .map_or(problem.rules().memory_limit, |limit| u64::from(limit) * MEGABYTE),
            output: LEAST_OUTPUT_LIMIT.max(2 * expected.len() as u64),
        };
        let path = |name: &str| self.scratch.path().join(name);
        let [own_input, own_output] =
            ["in", "out"].map(|extension| path(&format!("work/{problem}.{extension}")));
        for stale in
            [&own_input, &own_output].into_iter().filter(|file| file.symlink_metadata().is_ok())
        {
            fs::remove_file(stale).or_else(|_| fs::remove_dir_all(stale))?;
        }
        let job = Job {
            arguments: self.arguments.clone(),
            folder: path("work"),
            io,
            input: if io == Io::File { own_input } else { path("stdin") },
            stdout: path("stdout"),
            stderr: path("stderr"),
            limits,
        };
        fs::write(&job.input, &input)?;
        let usage = monitor::delegate(&job)?;

        let is_too_long =
            |file: &Path| file.metadata().is_ok_and(|file| file.len() > limits.output);
        let answer = if io == Io::File { &own_output } else { &job.stdout };
        let outcome = Outcome {
            usage,
            output: answer.is_file().then(|| fs::read(answer)).transpose()?,
            stderr: fs::read(&job.stderr)?,
            has_flooded: [&job.stdout, &job.stderr, &own_output]
                .into_iter()
                .any(|file| is_too_long(file)),
        };
        Ok(Trial { problem, input, expected, limits, outcome })
    }
}
