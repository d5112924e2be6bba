//! One run of a program beside the right answer, and its verdict.

use crate::compare::{Likeness, compare};
use crate::run::{Budget, Io, Outcome, Program};
use crate::show::MEGABYTE;
use crate::task::Task;
use anyhow::Result;
use console::{StyledObject, style};
use nix::sys::signal::Signal;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

const LEAST_OUTPUT_LIMIT: u64 = 16 * MEGABYTE;
const PASTED_SPACES: [char; 2] = ['\u{A0}', '\u{3000}'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The case has no answer, or the solution's compiler is missing.
    NotJudged,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::NotJudged => "??",
        }
    }

    pub fn coloured(self) -> StyledObject<&'static str> {
        match self {
            Self::Accepted => style(self.code()).green(),
            Self::PresentationError => style(self.code()).yellow(),
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit => style(self.code()).magenta(),
            _ => style(self.code()).red(),
        }
    }
}

/// The limits that the user has given in place of the problem's.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory: Option<u32>,
}

/// A program and the terms on which it is judged.
#[derive(Clone, Copy)]
pub struct Contestant<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub overrides: Overrides,
}

pub struct Trial<'a> {
    pub contestant: Contestant<'a>,
    pub io: Io,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub budget: Budget,
    pub outcome: Outcome,
    pub verdict: Verdict,
}

impl<'a> Contestant<'a> {
    /// The time that its runtime gets in place of the problem's, and the rule for that.
    pub fn allowance(self) -> Option<(Duration, &'static str)> {
        self.program
            .runtime
            .allowance(self.task.rules.time_limit)
            .filter(|_| self.overrides.time.is_none())
    }

    pub fn time_limit(self) -> Duration {
        self.overrides
            .time
            .or(self.allowance().map(|(time, _)| time))
            .unwrap_or(self.task.rules.time_limit)
    }

    pub fn memory_limit(self) -> u32 {
        self.overrides.memory.unwrap_or(self.task.rules.memory_limit)
    }

    pub fn try_on(self, input: Vec<u8>, expected: Vec<u8>, io: Io) -> Result<Trial<'a>> {
        let budget = Budget {
            cpu: self.time_limit(),
            memory: u64::from(self.memory_limit()) * MEGABYTE,
            output: LEAST_OUTPUT_LIMIT.max(2 * expected.len() as u64),
        };
        let outcome = self.program.run(self.task, &input, io, budget)?;
        let mut trial = Trial {
            contestant: self,
            io,
            input,
            expected,
            budget,
            outcome,
            verdict: Verdict::NotJudged,
        };
        // An answer copied from a web page may have odd spaces, which the program cannot know of.
        if !trial.expected.is_ascii()
            && let Ok(expected) = str::from_utf8(&trial.expected)
            && !String::from_utf8_lossy(trial.actual()).contains(PASTED_SPACES)
        {
            trial.expected = expected.replace(PASTED_SPACES, " ").into();
        }
        trial.verdict = trial.judge();
        Ok(trial)
    }
}

impl Trial<'_> {
    /// The problem's output file, if files count and the program wrote it.
    pub fn output_file(&self) -> Option<&[u8]> {
        let wanted = self.contestant.task.output_file();
        let found = self.outcome.written.iter().find(|(name, _)| *name == *wanted);
        found.filter(|_| self.io.has_files()).map(|(_, bytes)| &bytes[..])
    }

    /// What counts as the program's answer.
    pub fn actual(&self) -> &[u8] {
        self.output_file().unwrap_or(if self.io == Io::File { b"" } else { &self.outcome.stdout })
    }

    fn judge(&self) -> Verdict {
        let Outcome { usage, limits, stdout, .. } = &self.outcome;
        let longest = stdout.len().max(self.actual().len()) as u64;
        if longest > limits.file_size || usage.status.signal() == Some(Signal::SIGXFSZ as i32) {
            return Verdict::OutputLimit;
        } else if usage.memory > limits.memory {
            return Verdict::MemoryLimit;
        } else if usage.cpu > limits.cpu || usage.has_overslept {
            return Verdict::TimeLimit;
        }
        match (
            usage.status.success(),
            compare(self.contestant.task.rules.spacing, &self.expected, self.actual()),
        ) {
            (true, Likeness::Same) => Verdict::Accepted,
            _ if self.contestant.program.runtime.has_run_out_of_memory(&usage.stderr) => {
                Verdict::MemoryLimit
            }
            (false, _) => Verdict::RuntimeError,
            (true, Likeness::SameTokens) => Verdict::PresentationError,
            (true, Likeness::Different) => Verdict::WrongAnswer,
        }
    }
}
