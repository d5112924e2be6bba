//! The judge's command line, read and written.

use crate::bundle::Language;
use crate::problem::Problem;
use crate::run::{Io, LimitOptions};
use crate::workspace;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub struct Options {
    /// All three if none is named
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<Problem>,
    /// Judges your own program, such as './a.out' or 'python3 sol.py'
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["submission", "runner"])]
    pub cmd: Option<String>,
    /// How the input arrives [default: stdin with --cmd, otherwise both stdin and file]
    #[arg(long)]
    pub io: Option<Io>,
    /// Runs only this folder's cases: laid out like fixtures/, or flat if one problem is named
    #[arg(long, value_name = "DIR")]
    pub fixtures: Option<PathBuf>,
    /// Runs only the case of this name, such as sample-1
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub case: Option<String>,
    #[command(flatten)]
    pub limits: LimitOptions,
    /// Judges the single-file submissions instead of the workspace binaries
    #[arg(long, value_name = "LANGUAGE")]
    pub submission: Option<Language>,
    /// Compiles the submissions, as in 'rustc --edition=2018 -O' or 'g++ -O2'
    #[arg(long, value_name = "COMMAND", requires = "submission")]
    pub compiler: Option<String>,
    /// Starts the executables, as in 'wine' or 'qemu-aarch64'
    #[arg(long, value_name = "COMMAND")]
    pub runner: Option<String>,
}

impl Options {
    pub fn modes(&self) -> Vec<Io> {
        match (self.io, &self.cmd) {
            (Some(io), _) => vec![io],
            (None, Some(_)) => vec![Io::Stdin],
            (None, None) => vec![Io::Stdin, Io::File],
        }
    }

    /// The command that runs just this case again.
    pub fn repeating(&self, problem: Problem, case: &str, io: Io) -> Result<String> {
        let mut words =
            vec![workspace::script("judge.sh").display().to_string(), problem.to_string()];
        for (flag, value) in [
            ("--cmd", self.cmd.clone()),
            (
                "--submission",
                self.submission.map(|language| format!("{language:?}").to_lowercase()),
            ),
            ("--compiler", self.compiler.clone()),
            ("--runner", self.runner.clone()),
            ("--fixtures", self.fixtures.as_ref().map(|folder| folder.display().to_string())),
            ("--case", Some(case.into())),
            ("--io", (self.cmd.is_none() || io != Io::Stdin).then(|| io.name())),
            ("--time-limit", self.limits.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.limits.memory_limit.map(|memory| memory.to_string())),
        ] {
            words.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
        }
        Ok(shlex::try_join(words.iter().map(String::as_str))?)
    }
}
