//! One program of the jury: how it is built and called.

use super::ruling::{self, Convention, GAVE_SCORE, Ruling};
use crate::compile::{BuildSettings, Source, Toolchain};
use crate::files::NamedPath;
use crate::model::show::{self, WIDE};
use crate::model::{Limits, MEGABYTE, TestData, Verdict};
use crate::run::{Io, IoFiles, Outcome, Program, UNCONFINED, Usage, crash};
use anyhow::{Result, bail};
use common::BuildError;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fmt, fs};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    memory: 2048 * MEGABYTE,
    stack: 512 * MEGABYTE,
    output: 256 * MEGABYTE,
};
/// Where an ICPC validator puts a score.
const SCORE_FILES: [&str; 2] = ["score.txt", "score_multiplier.txt"];
const MESSAGE_LINES: usize = 10;

/// A checker, an interactor, a generator, a reference or a validator, built once.
pub struct JuryProgram {
    /// What it is, such as "checker".
    pub role: &'static str,
    pub limits: Limits,
    source: NamedPath,
    program: Program,
    pub(super) convention: Convention,
}

/// A program of the jury has failed. That is never the solution's verdict.
#[derive(Debug)]
pub struct JuryFault(String);

impl fmt::Display for JuryFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for JuryFault {}

impl JuryProgram {
    pub fn build(
        role: &'static str,
        source: NamedPath,
        convention: Convention,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        // The tools of the package format define no macro.
        let macros: &[&str] =
            if convention == Convention::Icpc { &[] } else { &[common::ONLINE_JUDGE] };
        let settings =
            BuildSettings { toolchain: &toolchain.usual(), macros, files: &IoFiles::default() };
        let program = match Source::named(source.clone()).build(settings) {
            Ok(program) => program,
            Err(BuildError::Rejected(errors)) => {
                bail!("the {role} {source} does not compile\n{}", show::compiler_errors(&errors))
            }
            Err(BuildError::Failed(error)) => {
                return Err(error.context(format!("cannot build the {role} {source}")));
            }
        };
        Ok(Self { role, limits: LIMITS, source, program, convention })
    }

    /// Runs the program with these arguments and this input. Exceeding a limit is a `JuryFault`.
    pub fn call(&self, arguments: &[OsString], input: &[u8]) -> Result<Outcome> {
        let mut program = self.program.another()?;
        program.arguments.extend_from_slice(arguments);
        let outcome = program.run(&IoFiles::default(), input, Io::Stdin, self.limits)?;
        self.check_limits(&outcome)?;
        Ok(outcome)
    }

    /// Calls the program, which must succeed, and returns its output.
    pub fn output(&self, arguments: &[OsString], input: &[u8]) -> Result<Vec<u8>> {
        let outcome = self.call(arguments, input)?;
        self.check_success(&outcome.usage)?;
        Ok(outcome.stdout)
    }

    /// As a reference, solves an input. Like any solution, it may use the streams or these `files`.
    pub fn solve(&self, files: &IoFiles, input: &[u8]) -> Result<Vec<u8>> {
        let outcome = self.program.run(files, input, Io::Either, self.limits)?;
        self.check_limits(&outcome)?;
        self.check_success(&outcome.usage)?;
        Ok(outcome.answer_file(&files.output).unwrap_or(&outcome.stdout).into())
    }

    fn check_success(&self, usage: &Usage) -> Result<()> {
        if !usage.status.success() {
            return Err(self.fault(format!("failed ({})", usage.status), &usage.stderr));
        }
        Ok(())
    }

    /// As a checker, rules on a solution's output.
    pub fn check(&self, test: &TestData, output: &[u8]) -> Result<Ruling> {
        let program = self.prepared(test, output)?;
        let stdin = if self.convention == Convention::Icpc { output } else { b"" };
        let outcome = program.run(&IoFiles::default(), stdin, Io::Stdin, self.limits)?;
        self.ruling(&outcome, program.scratch.path(), test, output)
    }

    /// The error that blames this program for `what` it did, with its own `message`.
    pub fn fault(&self, what: impl fmt::Display, message: &[u8]) -> anyhow::Error {
        let mut text = format!("the {} {} {what}", self.role, self.source);
        if !message.is_empty() {
            text += "\n";
            text += &show::block("message", crash::report(message), MESSAGE_LINES, WIDE);
        }
        if self.program.rights.are_enforced()
            && confine::denial(&String::from_utf8_lossy(message)).is_some()
        {
            text += "\n";
            text += &show::labelled("note", UNCONFINED);
        }
        JuryFault(text).into()
    }

    fn check_limits(&self, outcome: &Outcome) -> Result<()> {
        match ruling::exceeded_limit(&outcome.usage, outcome.limits) {
            Some(broken) => Err(self.fault(broken, &outcome.usage.stderr)),
            None => Ok(()),
        }
    }

    /// Prepares a copy of the program in a fresh folder, with the files of a case as its arguments.
    pub(super) fn prepared(&self, test: &TestData, output: &[u8]) -> Result<Program> {
        let mut program = self.program.another()?;
        let [input, written, answer, feedback] = ["input", "output", "answer", "feedback/"]
            .map(|name| program.scratch.path().join(name));
        common::write_atomically(&input, &test.input)?;
        common::write_atomically(&answer, test.answer.as_deref().unwrap_or_default())?;
        match self.convention {
            Convention::Testlib => {
                common::write_atomically(&written, output)?;
                program.writable.push(written.clone());
                program.arguments.extend([input, written, answer].map(OsString::from));
            }
            Convention::Icpc => {
                fs::create_dir(&feedback)?;
                program.writable.push(feedback.clone());
                program.arguments.extend([input, answer, feedback].map(OsString::from));
                program.arguments.extend(test.flags.iter().map(OsString::from));
            }
        }
        Ok(program)
    }

    /// The ruling on a solution's `output`, from a run whose files are in `folder`.
    pub(super) fn ruling(
        &self,
        outcome: &Outcome,
        folder: &Path,
        test: &TestData,
        output: &[u8],
    ) -> Result<Ruling> {
        self.check_limits(outcome)?;
        let feedback = folder.join("feedback");
        let reason = fs::read(feedback.join("judgemessage.txt")).unwrap_or_default();
        // Whatever it logged comes before its reason.
        let parts =
            [&outcome.stdout, &outcome.usage.stderr, &reason].map(|part| part.trim_ascii_end());
        let message = parts.into_iter().filter(|part| !part.is_empty()).collect_vec().join(&b'\n');
        let quoted = [output, &test.input, test.answer.as_deref().unwrap_or_default()];
        let has_score = SCORE_FILES.iter().any(|name| feedback.join(name).exists());
        match self.convention.verdict(&outcome.usage, &quoted) {
            Ok(Verdict::Accepted) if has_score => Err(self.fault(GAVE_SCORE, &message)),
            Ok(verdict) => Ok(Ruling { role: self.role, verdict, message }),
            Err(what) => Err(self.fault(what, &message)),
        }
    }
}
