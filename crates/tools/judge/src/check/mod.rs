//! The user's programs that take part in judging: checkers, interactors, and those of a stress test.

mod interaction;

pub use interaction::Exchange;

use crate::build::{Source, Toolchain};
use crate::report::crash;
use crate::run::monitor::{Limits, Usage};
use crate::run::{Io, Outcome, Program, Runtime};
use crate::show::{self, MEGABYTE, WIDE};
use crate::trial::Question;
use crate::verdict::Verdict;
use anyhow::{Result, anyhow};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    memory: 2048 * MEGABYTE,
    stack: 512 * MEGABYTE,
    output: 256 * MEGABYTE,
};
const MESSAGE_LINES: usize = 10;

/// One such program, built once.
pub struct Juror {
    pub role: &'static str,
    pub limits: Limits,
    source: PathBuf,
    program: Program,
    convention: Convention,
}

/// How a checker or an interactor is called, and what its exit code means.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Testlib,
    Icpc,
}

/// What a checker or an interactor made of a run.
pub struct Ruling {
    pub role: &'static str,
    pub verdict: Verdict,
    pub message: Vec<u8>,
}

/// A juror has failed. That is never the solution's verdict.
#[derive(Debug)]
pub struct JuryFault(String);

impl fmt::Display for JuryFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for JuryFault {}

impl Juror {
    pub fn new(role: &'static str, source: &Path, convention: Convention) -> Result<Self> {
        let name = format!("the {role} {}", show::path(source));
        let built = Source::named(source).build(&[], &Toolchain::default());
        let mut program = built
            .map_err(|error| error.context(format!("cannot build {name}")))?
            .map_err(|errors| {
                anyhow!("{name} does not compile\n{}", crate::report::compile_error(&errors).full)
            })?;
        if program.runtime == Runtime::Python && source.is_file() {
            // It finds the modules beside it, as it does at home.
            let mut setting = OsString::from("PYTHONPATH=");
            setting.push(std::path::absolute(source)?.with_file_name(""));
            program.words.splice(0..0, ["env".into(), setting]);
        }
        Ok(Self { role, limits: LIMITS, source: source.into(), program, convention })
    }

    /// Runs it with these arguments and this input. Breaking a limit is its fault.
    pub fn call(&self, arguments: &[OsString], input: &[u8]) -> Result<Outcome> {
        let mut program = self.program.another()?;
        program.words.extend_from_slice(arguments);
        let outcome = program.run("", input, Io::Stdin, self.limits)?;
        self.check_limits(&outcome).map(|()| outcome)
    }

    /// The same, and it must succeed.
    pub fn output(&self, arguments: &[OsString], input: &[u8]) -> Result<Vec<u8>> {
        let Outcome { usage, stdout, .. } = self.call(arguments, input)?;
        match usage.status.success() {
            true => Ok(stdout),
            false => Err(self.fault(format!("failed ({})", usage.status), &usage.stderr)),
        }
    }

    /// As a checker, rules on a solution's output.
    pub fn check(&self, question: &Question, output: &[u8]) -> Result<Ruling> {
        let program = self.prepared(question, output)?;
        let stdin = if self.convention == Convention::Icpc { output } else { b"" };
        self.ruling(&program.run("", stdin, Io::Stdin, self.limits)?, program.scratch.path())
    }

    pub fn fault(&self, what: impl fmt::Display, message: &[u8]) -> anyhow::Error {
        let said =
            format!("\n{}", show::block("message", crash::report(message), MESSAGE_LINES, WIDE));
        let said = if message.is_empty() { "" } else { &said };
        JuryFault(format!("the {} {} {what}{said}", self.role, show::path(&self.source))).into()
    }

    fn check_limits(&self, Outcome { usage, limits, .. }: &Outcome) -> Result<()> {
        let broken = match () {
            _ if usage.hit_wall_clock_limit => {
                format!("hangs: it was still waiting after {:?}", limits.wall())
            }
            _ if usage.cpu > limits.cpu => {
                format!("hangs: it used more than {:?} of CPU time", limits.cpu)
            }
            _ if usage.memory > limits.memory => {
                format!("used more than {} MB", limits.memory / MEGABYTE)
            }
            _ => return Ok(()),
        };
        Err(self.fault(broken, &usage.stderr))
    }

    /// The program in a folder of its own, with the files of a case as its arguments.
    fn prepared(&self, question: &Question, output: &[u8]) -> Result<Program> {
        let mut program = self.program.another()?;
        let [input, written, answer, feedback] = ["input", "output", "answer", "feedback/"]
            .map(|name| program.scratch.path().join(name));
        checkout::publish(&input, &question.input)?;
        checkout::publish(&answer, question.answer.as_deref().unwrap_or_default())?;
        let files = match self.convention {
            Convention::Testlib => {
                checkout::publish(&written, output).map(|()| [input, written, answer])?
            }
            Convention::Icpc => fs::create_dir(&feedback).map(|()| [input, answer, feedback])?,
        };
        let flags = question.flags.iter().filter(|_| self.convention == Convention::Icpc);
        program
            .words
            .extend(files.map(OsString::from).into_iter().chain(flags.map(OsString::from)));
        Ok(program)
    }

    /// What an exit code means, unless it is a fault.
    fn verdict(&self, usage: &Usage) -> Option<Verdict> {
        match (self.convention, usage.status.code()?) {
            (Convention::Testlib, 0) | (Convention::Icpc, 42) => Some(Verdict::Accepted),
            // An uncaught exception also exits with 1.
            (Convention::Testlib, _) if crash::headline(&usage.stderr).is_some() => None,
            (Convention::Testlib, 1 | 8) | (Convention::Icpc, 43) => Some(Verdict::WrongAnswer),
            (Convention::Testlib, 2 | 4) => Some(Verdict::PresentationError),
            _ => None,
        }
    }

    fn ruling(&self, outcome: &Outcome, folder: &Path) -> Result<Ruling> {
        self.check_limits(outcome)?;
        let (usage, status) = (&outcome.usage, outcome.usage.status);
        let written = fs::read(folder.join("feedback/judgemessage.txt")).unwrap_or_default();
        let message = [&written[..], &outcome.stdout, &usage.stderr].concat();
        let what = match (self.verdict(usage), self.convention) {
            (Some(verdict), _) => return Ok(Ruling { role: self.role, verdict, message }),
            (_, Convention::Testlib) if status.code() == Some(3) => {
                "says that the jury is at fault".into()
            }
            _ if status.code().is_none() || crash::headline(&usage.stderr).is_some() => {
                format!("crashed ({status})")
            }
            (_, Convention::Testlib) => {
                format!("gave no verdict ({status}); 0 accepts and 1 rejects")
            }
            (_, Convention::Icpc) => {
                format!("gave no verdict ({status}); 42 accepts and 43 rejects")
            }
        };
        Err(self.fault(what, &message))
    }
}
